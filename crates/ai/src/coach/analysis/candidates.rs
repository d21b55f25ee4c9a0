//! The moves that an analysis chooses among.

use std::ops::ControlFlow;

use starhop_rules::{Action, Game, Move};

use crate::captures::{CHAINS_A_PIECE_AT_ROOT, Captures, board_of};

/// Capture can have millions, of which these are the biggest.
const MOST_CHAINS: usize = 200;

/// No two leave the same position.
pub(super) fn candidates(game: &Game) -> Vec<Move> {
    if game.rules().is_capture() && game.turn().is_some() {
        return biggest_chains(game);
    }
    let mut moves = Vec::new();
    let _ = game.visit_moves(|legal| {
        moves.push(legal);
        ControlFlow::<()>::Continue(())
    });
    moves
}

fn biggest_chains(game: &Game) -> Vec<Move> {
    let captures = Captures::new(game.rules());
    let board = board_of(game.position().occupied());
    let mut hauls = Vec::new();
    captures.list(board, CHAINS_A_PIECE_AT_ROOT, &mut hauls);
    let paths = hauls
        .iter()
        .take(MOST_CHAINS)
        .map(|haul| captures.path(board, haul));
    paths
        .filter_map(|path| game.check(&path[..].into()).ok())
        .collect()
}

/// The game after a move, unless that is not legal.
pub(super) fn after(game: &Game, played: &Move) -> Option<Game> {
    let mut later = game.clone();
    later.play(Action::Move(played.into())).ok()?;
    Some(later)
}
