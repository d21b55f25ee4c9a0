//! The commands that answer a question about one position.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};
use starhop_ai::{Computer, Limits};
use starhop_format::{Record, move_list, text_diagram};
use starhop_picture::Kind;
use starhop_protocol::GameReport;
use starhop_rules::{Game, Notation, Seat};
use starhop_words::{Text, say, text};

use super::writing::{draw_to, remark};
use crate::arguments::{BestOptions, Source};

pub(super) fn show(source: &Source, json: bool, out: &mut impl Write) -> Result<()> {
    let record = source.record()?;
    let game = record.game();
    if json {
        writeln!(out, "{}", serde_json::to_string(&report(&record))?)?;
        return Ok(());
    }
    writeln!(out, "{}\n", game.rules().label())?;
    writeln!(out, "{}", text_diagram(game.position()))?;
    for side in game.rules().sides() {
        let mut indent = "";
        if game.rules().has_teams() {
            writeln!(out, "{}", side.label())?;
            indent = "  ";
        }
        for seat in game.rules().seats_of(side) {
            writeln!(out, "{indent}{}", seat_line(&record, seat))?;
        }
    }
    writeln!(out, "\n{}{}", move_list(game), state(&record))?;
    Ok(())
}

fn report(record: &Record) -> GameReport {
    let mut report = GameReport::of(record.game());
    report.ended = record.ending().map(|ending| ending.name().to_owned());
    report
}

fn seat_line(record: &Record, seat: Seat) -> Text {
    let name = record.distinct_name(seat);
    let standing = standing(record.game(), seat);
    let place = record
        .game()
        .place(seat)
        .filter(|_| !record.is_called_off());
    match place {
        Some(place) => text!(
            "command-show-placed-seat",
            seat = seat.number(),
            name = name,
            standing = standing,
            place = place
        ),
        None => text!(
            "command-show-seat",
            seat = seat.number(),
            name = name,
            standing = standing
        ),
    }
}

fn standing(game: &Game, seat: Seat) -> Text {
    let position = game.position();
    if position.rules().is_capture() {
        text!("card-taken", count = position.bin(seat))
    } else if position.army(seat).is_empty() {
        text!("command-show-left")
    } else if game.is_home(seat) && game.rules().has_teams() {
        text!("card-home")
    } else {
        text!("card-to-go", distance = position.distance_left(seat))
    }
}

/// How the game ended, or whose turn it is.
fn state(record: &Record) -> Text {
    if let Some(outcome) = record.outcome() {
        return outcome.text();
    }
    let mover = record.game().position().turn();
    text!("status-to-move", name = record.distinct_name(mover))
}

/// Prints each move as it is found, since a Capture position can have millions.
pub(super) fn moves(source: &Source, out: &mut impl Write) -> Result<()> {
    let record = source.record()?;
    let visited = record
        .game()
        .visit_moves(|legal| match writeln!(out, "{legal}") {
            Ok(()) => ControlFlow::Continue(()),
            Err(error) => ControlFlow::Break(error),
        });
    if let ControlFlow::Break(error) = visited {
        return Err(error.into());
    }
    Ok(())
}

pub(super) fn perft(source: &Source, depth: u8, out: &mut impl Write) -> Result<()> {
    let count = source.record()?.game().perft(depth);
    writeln!(out, "{count}")?;
    Ok(())
}

pub(super) fn best(options: &BestOptions, out: &mut impl Write) -> Result<()> {
    let record = options.source.record()?;
    let limits = options.thinking.effort.limits();
    let mut computer = Computer::at(options.level).with_threads(options.threads.into());
    let Some(chosen) = computer.choose(record.game(), options.thinking.seed, &limits) else {
        bail!(say!("command-best-game-over"));
    };
    writeln!(out, "{chosen}")?;
    Ok(())
}

pub(super) fn solve(source: &Source, millis: u64, out: &mut impl Write) -> Result<()> {
    let record = source.record()?;
    let game = record.game();
    if game.turn().is_none() {
        bail!(say!("command-solve-game-over"));
    }
    let limits = Limits::time(Duration::from_millis(millis));
    let solution = starhop_ai::solve(game.position(), &limits)?;
    for path in &solution.moves {
        writeln!(out, "{}", Notation::from(&path[..]))?;
    }
    // In a terminal, the verdict should come after the moves.
    out.flush()?;
    let count = solution.moves.len();
    if solution.proved {
        remark(&say!("command-solve-proved", count = count))
    } else {
        remark(&say!("command-solve-unproved", count = count))
    }
}

pub(super) fn render(source: &Source, file: &Path, out: &mut impl Write) -> Result<()> {
    let kind = Kind::of(file).unwrap_or(Kind::Svg);
    draw_to(file, &kind.draw(&source.record()?)?, out)
}
