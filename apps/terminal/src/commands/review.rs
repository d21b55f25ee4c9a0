//! `starhop review`.

use std::io::Write;

use anyhow::Result;
use starhop_ai::coach::{Review, Reviewer};
use starhop_format::Record;
use starhop_rules::Game;
use starhop_study::Study;
use starhop_words::{Language, Text, say, text};

use super::reading::read_record;
use super::writing::{progress_bar, write_to};
use crate::arguments::ReviewOptions;
use crate::columns::right_aligned;
use crate::sparkline::sparkline;

const GRAPH_WIDTH: usize = 60;
const MOST_GRAPHS: usize = 6;
const PERCENT_WIDTH: usize = 4;

pub(super) fn run(options: &ReviewOptions, out: &mut impl Write) -> Result<()> {
    let mut record = read_record(&options.file, options.number)?;
    let review = review_with_progress(record.game());
    if let Some(copy) = &options.output {
        if options.variations {
            let mut study = Study::new(record);
            study.add_review(&review).map_err(anyhow::Error::msg)?;
            record = study.record().clone();
        } else {
            add_comments(&mut record, &review);
        }
        write_to(copy, &record.to_text(0), out)?;
    }
    if options.json {
        writeln!(out, "{}", serde_json::to_string(&review)?)?;
        return Ok(());
    }
    print_heading(&record, out)?;
    print_graphs(&record, &review, out)?;
    print_accuracy(&record, &review, out)?;
    print_turning_points(&record, &review, out)
}

fn review_with_progress(game: &Game) -> Review {
    let mut reviewer = Reviewer::new(game);
    let (_, steps) = reviewer.progress();
    let bar = progress_bar(steps);
    loop {
        if let Some(review) = reviewer.step() {
            bar.finish_and_clear();
            return review;
        }
        bar.inc(1);
    }
}

fn add_comments(record: &mut Record, review: &Review) {
    for point in &review.turning_points {
        let comment = text!(
            "command-review-comment",
            reason = point.why().text(),
            better = point.better.to_string(),
            loss = Text::decimal(format!("{:.1}", point.loss)),
            unit = review.unit
        );
        let after = point.index + 1;
        // The record may be one that was reviewed before, in any language.
        let wordings: Vec<String> = Language::all()
            .map(|language| language.speak(|| comment.to_string()))
            .collect();
        let is_there = record
            .comments
            .iter()
            .any(|known| known.after == after && wordings.contains(&known.text));
        if !is_there {
            record.add_comment(after, comment.to_string());
        }
    }
}

fn print_heading(record: &Record, out: &mut impl Write) -> Result<()> {
    let title = record.heading();
    let heading = match record.outcome() {
        Some(outcome) => text!(
            "command-review-finished",
            title = title,
            outcome = outcome.text()
        ),
        None => text!("command-review-unfinished", title = title),
    };
    writeln!(out, "{heading}")?;
    Ok(())
}

fn print_graphs(record: &Record, review: &Review, out: &mut impl Write) -> Result<()> {
    writeln!(
        out,
        "\n{}",
        text!("command-review-leads", unit = review.unit)
    )?;
    let rules = record.game().rules();
    for side in rules.sides().take(MOST_GRAPHS) {
        let seat = side.first_seat();
        let name = if rules.has_teams() {
            record.side_name(side)
        } else {
            record.seat_name(seat)
        };
        let graph = sparkline(review, seat, GRAPH_WIDTH);
        let final_lead = review.leads.last().map_or(0.0, |leads| leads[seat.index()]);
        let lead = Text::decimal(format!("{final_lead:+.1}"));
        writeln!(out, "  {graph} {lead} {name}")?;
    }
    Ok(())
}

fn print_accuracy(record: &Record, review: &Review, out: &mut impl Write) -> Result<()> {
    writeln!(out, "\n{}", text!("command-review-accuracy"))?;
    for performance in &review.seats {
        let Some(accuracy) = performance.accuracy else {
            continue;
        };
        let percent = right_aligned(&say!("review-percent", percent = accuracy), PERCENT_WIDTH);
        writeln!(
            out,
            "  {percent} {}",
            record.distinct_name(performance.seat)
        )?;
        if let Some(habit) = &performance.habit {
            let words = text!(
                "command-review-habit",
                habit = habit.text(),
                lesson = habit.lesson.label()
            );
            writeln!(out, "  {:PERCENT_WIDTH$} {words}", "")?;
        }
    }
    Ok(())
}

fn print_turning_points(record: &Record, review: &Review, out: &mut impl Write) -> Result<()> {
    if review.turning_points.is_empty() {
        writeln!(out, "\n{}", text!("terminal-review-no-turning-points"))?;
        return Ok(());
    }
    writeln!(out, "\n{}", text!("command-review-turning-points"))?;
    for point in &review.turning_points {
        let line = text!(
            "command-review-turning-point",
            round = point.round,
            name = record.distinct_name(point.seat),
            played = point.played.to_string(),
            loss = Text::decimal(format!("{:.1}", point.loss)),
            unit = review.unit,
            better = point.better.to_string()
        );
        writeln!(out, "  {line}")?;
        writeln!(out, "     {}", point.why().text())?;
    }
    Ok(())
}
