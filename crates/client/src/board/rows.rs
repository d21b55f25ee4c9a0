//! The move list.

use std::rc::Rc;

use starhop_format::{Record, entry_words};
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
    let (seat, words) = entry_words(entry);
    let text = match entry.action {
        Action::Draw if record.is_called_off() => say!("row-called-off"),
        Action::Draw if record.ending() == Some(Ending::Limit) => say!("row-limit"),
        _ => words,
    };
    MoveRow { round, seat, text }
}
