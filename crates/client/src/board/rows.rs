//! The move list.

use std::rc::Rc;

use starhop_format::Record;
use starhop_rules::{Action, Ending, Entry};
use starhop_words::say;

use crate::view::MoveRow;

pub(super) fn move_rows(record: &Record) -> Rc<[MoveRow]> {
    let game = record.game();
    let numbered = game.entries().iter().zip(game.rounds());
    numbered
        .map(|(entry, round)| row(record, entry, round))
        .collect()
}

fn row(record: &Record, entry: &Entry, round: usize) -> MoveRow {
    let (seat, text) = match &entry.action {
        Action::Move(played) if played.ends().is_none() => (entry.turn, say!("row-pass")),
        Action::Move(played) => (entry.turn, played.to_string()),
        Action::Resign(seat) => (*seat, say!("card-resigned")),
        Action::Timeout(seat) => (*seat, say!("card-timed-out")),
        Action::Draw if record.is_called_off() => (entry.turn, say!("row-called-off")),
        Action::Draw if record.ending() == Some(Ending::Limit) => (entry.turn, say!("row-limit")),
        Action::Draw => (entry.turn, say!("row-draw")),
    };
    MoveRow { round, seat, text }
}
