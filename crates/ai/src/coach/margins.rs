//! By how much a game was won.

use starhop_rules::{Ending, Game, Seat, Side};

use super::leads::estimated_moves;
use crate::limits::Limits;
use crate::solver::{Crossing, improve};

/// Enough for the last dozen moves, and quick enough to wait for.
const SOLVER_NODES: u64 = 6_000;

/// By seat, how far its side ended behind the winner: the pieces in Capture, and in a race the turns that it went on
/// to have or would still have needed. A side that left has no figure, and nor has any in a game that was not played
/// out.
#[doc(hidden)]
pub fn margins(game: &Game) -> Vec<Option<u32>> {
    let rules = game.rules();
    let of_seat = |seat| match game.ending()? {
        Ending::NoHops if !has_left(game, seat) => Some(pieces_behind(game, seat)),
        Ending::Goal if !has_left(game, seat) => moves_behind(game, rules.side(seat)),
        _ => None,
    };
    rules.seats().map(of_seat).collect()
}

fn has_left(game: &Game, seat: Seat) -> bool {
    let placing = game.placing_entry(seat);
    let is_placed_by_leaving = placing.is_some_and(|entry| entry.as_move().is_none());
    is_placed_by_leaving || !game.rules().is_capture() && game.position().army(seat).is_empty()
}

fn winner(game: &Game) -> Option<Seat> {
    let mut seats = game.rules().seats();
    seats.find(|&seat| game.place(seat) == Some(1))
}

fn pieces_behind(game: &Game, seat: Seat) -> u32 {
    let position = game.position();
    let winning = winner(game).map_or(0, |winner| position.bin(winner));
    winning.saturating_sub(position.bin(seat))
}

/// A side is as far behind as its slowest seat.
fn moves_behind(game: &Game, side: Side) -> Option<u32> {
    if game.place(side.first_seat()) == Some(1) {
        return Some(0);
    }
    let winner = winner(game)?;
    let entries = game.entries().iter().enumerate();
    let since_the_win = entries.filter(|&(before, _)| !game.was_contending(winner, before));
    let turns_since: Vec<Seat> = since_the_win.map(|(_, entry)| entry.turn).collect();
    let behind = |seat| {
        let made = turns_since.iter().filter(|&&turn| turn == seat).count();
        (made + moves_to_finish(game, seat)) as u32
    };
    // One move can fill two targets, and the loser's is then a turn late.
    let slowest = game.rules().seats_of(side).map(behind).max()?;
    Some(slowest.max(1))
}

fn moves_to_finish(game: &Game, seat: Seat) -> usize {
    if game.is_home(seat) {
        return 0;
    }
    let position = game.position().with_turn(seat);
    let crossing = Crossing::with_target_cleared(&position);
    match improve(&crossing, None, 1, &Limits::nodes(SOLVER_NODES).begin()) {
        Some(finish) => finish.plan.len(),
        None => estimated_moves(&position, seat).ceil() as usize,
    }
}
