//! The plain facts about a position that the coach's words rest on.

use starhop_rules::{Action, Game, Hole, HoleSet, Move, Position, Seat};

use crate::captures::{Captures, board_of};

/// How many rows behind the middle of its army a piece must be to count as left behind.
const LEFT_BEHIND: i32 = 5;
/// An own piece this near can be hopped over, at most a step later.
const HELPING_DISTANCE: u32 = 2;

/// A hole's row as a seat sees it, rising towards its target.
fn row_for(position: &Position, seat: Seat, hole: Hole) -> i32 {
    hole.turned(
        position
            .rules()
            .home(seat)
            .map_or(0, |home| home.turn_to_bottom()),
    )
    .row()
}

pub(super) fn rows_gained(position: &Position, played: &Move) -> i32 {
    let row = |hole| row_for(position, position.turn(), hole);
    played.ends().map_or(0, |(from, to)| row(to) - row(from))
}

#[derive(Clone, Copy, Default)]
pub(super) struct Chain {
    pub(super) rows: i32,
    pub(super) from: Hole,
    pub(super) to: Hole,
}

fn longest_of(position: &Position, seat: Seat, movers: HoleSet) -> Chain {
    let chains = position
        .rules()
        .course(seat)
        .chains(movers, position.occupied());
    let chain = |from, to| Chain {
        rows: row_for(position, seat, to) - row_for(position, seat, from),
        from,
        to,
    };
    let all = chains
        .iter()
        .flat_map(|reach| reach.ends().map(|to| chain(reach.from(), to)));
    all.filter(|chain| chain.rows > 0)
        .max_by_key(|chain| chain.rows)
        .unwrap_or_default()
}

/// The chain that gains a seat the most rows. With none forwards, `rows` is 0.
pub(super) fn longest_chain(position: &Position, seat: Seat) -> Chain {
    longest_of(position, seat, position.army(seat))
}

/// The most pieces that the seat to move can take in Capture, if every chain could be looked at.
pub(super) fn biggest_haul(position: &Position) -> Option<u8> {
    let mut hauls = Vec::new();
    let complete =
        Captures::new(position.rules()).list(board_of(position.occupied()), 20_000, &mut hauls);
    complete.then(|| hauls.first().map_or(0, |haul| haul.taken))
}

/// The position after a move that is legal in it.
pub(super) fn after(position: &Position, played: &Move) -> Position {
    let mut game = Game::from_position(*position);
    game.play(Action::Move(played.into()))
        .map_or(*position, |()| *game.position())
}

/// A seat's pieces that are far behind the rest, with no chain forwards and no own piece near enough to make one.
pub fn stragglers(position: &Position, seat: Seat) -> Vec<Hole> {
    let (army, row) = (position.army(seat), |hole| row_for(position, seat, hole));
    let mut rows: Vec<i32> = army.iter().map(row).collect();
    rows.sort_unstable();
    let Some(&middle) = rows.get(rows.len() / 2) else {
        return Vec::new();
    };
    let is_alone = |piece: Hole| {
        army.without(piece)
            .iter()
            .all(|other| other.distance(piece) > HELPING_DISTANCE)
    };
    let is_stuck = |piece: Hole| longest_of(position, seat, piece.into()).rows == 0;
    let is_far = |piece: Hole| {
        middle - row(piece) >= LEFT_BEHIND && position.rules().course(seat).distance(piece) > 3
    };
    army.iter()
        .filter(|&piece| is_far(piece) && is_alone(piece) && is_stuck(piece))
        .collect()
}
