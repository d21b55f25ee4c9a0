//! The move list.

use std::rc::Rc;

use starhop_rules::{Action, Entry, Game};
use starhop_words::say;

use crate::view::MoveRow;

pub(super) fn move_rows(game: &Game) -> Rc<[MoveRow]> {
    let numbered = game.entries().iter().zip(game.rounds());
    numbered.map(|(entry, round)| row(entry, round)).collect()
}

fn row(entry: &Entry, round: usize) -> MoveRow {
    let (seat, text) = match &entry.action {
        Action::Move(played) if played.ends().is_none() => (entry.turn, say!("row-pass")),
        Action::Move(played) => (entry.turn, played.to_string()),
        Action::Resign(seat) => (*seat, say!("card-resigned")),
        Action::Timeout(seat) => (*seat, say!("card-timed-out")),
        Action::Draw => (entry.turn, say!("row-draw")),
    };
    MoveRow { round, seat, text }
}
