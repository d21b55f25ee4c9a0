//! An analysis as every app shows it.

use starhop_ai::coach::{Analysis, ExpectedLine, Forced};
use starhop_protocol::study::{AnalysisInfo, LineInfo};
use starhop_rules::{Game, Side};
use starhop_words::{Text, say};

/// The lead that fills about three quarters of the bar, in moves and in pieces.
const CLEAR_RACE_LEAD: f32 = 2.0;
const CLEAR_CAPTURE_LEAD: f32 = 6.0;

pub fn analysis_info(game: &Game, analysis: &Analysis, is_finished: bool) -> AnalysisInfo {
    let rules = game.rules();
    let mover = game.position().turn();
    let mut info = AnalysisInfo {
        unit: if rules.is_capture() {
            "pieces"
        } else {
            "moves"
        }
        .to_owned(),
        depth: analysis.depth,
        nodes: analysis.nodes,
        is_finished,
        lines: analysis.lines.iter().map(line_info).collect(),
        bar_seat: mover.number(),
        bar_share: analysis
            .lines
            .first()
            .map_or(0.5, |best| share_of_bar(best, rules.is_capture())),
        bar_rival: None,
    };
    // Between two sides the bar keeps its way up, whoever is to move.
    if let [first, second] = rules.sides().map(Side::first_seat).collect::<Vec<_>>()[..] {
        info.bar_seat = first.number();
        info.bar_rival = Some(second.number());
        if !rules.is_same_side(first, mover) {
            info.bar_share = 1.0 - info.bar_share;
        }
    }
    info
}

fn share_of_bar(best: &ExpectedLine, is_capture: bool) -> f32 {
    let clear_lead = if is_capture {
        CLEAR_CAPTURE_LEAD
    } else {
        CLEAR_RACE_LEAD
    };
    match best.forced {
        Some(Forced::Win) => 1.0,
        Some(_) => 0.0,
        None => 1.0 / (1.0 + (-best.lead / clear_lead).exp()),
    }
}

fn line_info(line: &ExpectedLine) -> LineInfo {
    LineInfo {
        moves: line.moves.iter().map(ToString::to_string).collect(),
        // Rounded again, or a tenth would be printed with a tail of noise.
        lead: (f64::from(line.lead) * 10.0).round() / 10.0,
        label: match line.forced {
            Some(Forced::Win) => say!("study-wins"),
            Some(_) => say!("study-loses"),
            None => Text::decimal(format!("{:+.1}", line.lead)).to_string(),
        },
    }
}
