use std::io::Write;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use starhop_ai::Limits;
use starhop_ai::coach::{Review, Reviewer};
use starhop_format::Record;
use starhop_rules::{Game, Notation};

use super::{progress_bar, write_to};
use crate::arguments::read_record;
use crate::sparkline::sparkline;

const GRAPH_WIDTH: usize = 60;

pub(super) fn review(
    file: &Path,
    json: bool,
    copy: Option<&Path>,
    out: &mut impl Write,
) -> Result<()> {
    let mut record = read_record(file)?;
    let mut reviewer = Reviewer::new(record.game());
    let bar = progress_bar(reviewer.progress().1);
    let review = loop {
        match reviewer.step() {
            Some(review) => break review,
            None => bar.inc(1),
        }
    };
    bar.finish_and_clear();
    if let Some(copy) = copy {
        for point in &review.turning_points {
            let comment = format!(
                "{} Better: {} (by {:.1} {}).",
                point.reason, point.better, point.loss, review.unit
            );
            record.add_comment(point.index + 1, comment);
        }
        write_to(copy, &record.to_text(0), out)?;
    }
    if json {
        Ok(writeln!(out, "{}", serde_json::to_string(&review)?)?)
    } else {
        print_review(&record, &review, out)
    }
}

fn print_review(record: &Record, review: &Review, out: &mut impl Write) -> Result<()> {
    let (game, unit) = (record.game(), review.unit);
    writeln!(
        out,
        "{}: {}\n\nAhead or behind, in {unit}:",
        record.title(),
        record.result().unwrap_or("not finished".into())
    )?;
    for seat in game.rules().seats().take(6) {
        let last = review.leads.last().map_or(0.0, |leads| leads[seat.index()]);
        writeln!(
            out,
            "  {} {last:+.1} {}",
            sparkline(review, seat, GRAPH_WIDTH),
            record.name(seat)
        )?;
    }
    writeln!(
        out,
        "\n{}",
        if review.turning_points.is_empty() {
            "No move cost much."
        } else {
            "Turning points:"
        }
    )?;
    for point in &review.turning_points {
        let (round, name) = (
            game.rounds().nth(point.index).unwrap_or(0),
            record.name(point.seat),
        );
        writeln!(
            out,
            "  {round}. {name} played {}, which cost {:.1} {unit}. Better: {}",
            point.played, point.loss, point.better
        )?;
        writeln!(out, "     {}", point.reason)?;
    }
    Ok(())
}

pub(super) fn solve(game: &Game, millis: u64, out: &mut impl Write) -> Result<()> {
    ensure!(
        game.turn().is_some(),
        "the game is over, so there is nothing to solve"
    );
    let solution = starhop_ai::solve(
        game.position(),
        &Limits::time(Duration::from_millis(millis)),
    )?;
    solution
        .moves
        .iter()
        .try_for_each(|path| writeln!(out, "{}", Notation::from(&path[..])))?;
    out.flush()?;
    let verdict = if solution.proved {
        "proved shortest"
    } else {
        "the best found, not proved shortest"
    };
    Ok(writeln!(
        std::io::stderr(),
        "Home in {}: {verdict}.",
        solution.moves.len()
    )?)
}
