//! A position as the API shows it, in games and exercises alike.

use starhop_ai::coach::stragglers;
use starhop_protocol::Board;
use starhop_rules::{Game, Hole, Position, Seat};

pub(crate) fn hole_names(holes: impl IntoIterator<Item = Hole>) -> Vec<String> {
    holes.into_iter().map(|hole| hole.to_string()).collect()
}

pub(crate) fn board(game: &Game) -> Board {
    let position = game.position();
    let seats = game.rules().seats();
    let mut board = Board {
        position: position.to_string(),
        scores: seats.map(|seat| score(position, seat)).collect(),
        ..Board::default()
    };
    if let Some(seat) = game.turn() {
        board.turn = Some(seat.number());
        board.movable = hole_names(position.movable().iter());
        board.stragglers = hole_names(stragglers(position, seat));
    }
    board
}

fn score(position: &Position, seat: Seat) -> u32 {
    if position.rules().is_capture() {
        position.bin(seat)
    } else {
        position.distance_left(seat)
    }
}
