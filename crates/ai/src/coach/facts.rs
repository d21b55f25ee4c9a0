//! The plain facts about a position that the coach's words rest on.

use starhop_rules::{Action, Game, Hole, HoleSet, Move, Position, Seat};

use crate::captures::{Captures, board_of};

/// A chain that gains this many rows is worth remarking on.
pub(super) const LONG_CHAIN_ROWS: i32 = 4;
/// How many rows behind the middle of its army a piece must be to count as left behind.
const LEFT_BEHIND_ROWS: i32 = 5;
/// A piece this near its target is never left behind.
const NEARLY_HOME: u32 = 3;
/// An own piece this near can be hopped over, at most a step later.
const HELPING_DISTANCE: u32 = 2;
/// With more Capture chains than this for one piece, the coach makes no claim about the biggest.
const CHAINS_A_PIECE: usize = 20_000;

/// A chain of hops, and the rows that it gains.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Chain {
    pub(super) rows: i32,
    /// The piece, then each landing.
    pub(super) path: Vec<Hole>,
}

impl Chain {
    pub(super) fn is_long(&self) -> bool {
        self.rows >= LONG_CHAIN_ROWS
    }

    pub(super) fn start_name(&self) -> String {
        self.path.first().map(Hole::to_string).unwrap_or_default()
    }

    pub(super) fn end_name(&self) -> String {
        self.path.last().map(Hole::to_string).unwrap_or_default()
    }
}

/// A hole's row as a seat sees it, rising towards its target.
fn row_for(position: &Position, seat: Seat, hole: Hole) -> i32 {
    match position.rules().home(seat) {
        Some(home) => hole.turned(home.turn_to_bottom()).row(),
        None => hole.row(),
    }
}

fn rows_between(position: &Position, seat: Seat, from: Hole, to: Hole) -> i32 {
    row_for(position, seat, to) - row_for(position, seat, from)
}

/// The rows that a move gains for the seat to move.
pub(super) fn rows_gained(position: &Position, played: &Move) -> i32 {
    match played.ends() {
        Some((from, to)) => rows_between(position, position.turn(), from, to),
        None => 0,
    }
}

/// The chain that gains a seat the most rows. With none forwards, `rows` is 0.
pub(super) fn longest_chain(position: &Position, seat: Seat) -> Chain {
    longest_chain_of(position, seat, position.army(seat))
}

fn longest_chain_of(position: &Position, seat: Seat, movers: HoleSet) -> Chain {
    let course = position.rules().course(seat);
    let mut most_rows = 0;
    let mut ends = None;
    for reach in course.chains(movers, position.occupied()).iter() {
        let from = reach.from();
        for to in reach.ends() {
            let rows = rows_between(position, seat, from, to);
            if rows > 0 && rows >= most_rows {
                most_rows = rows;
                ends = Some((from, to));
            }
        }
    }
    let path = ends.and_then(|(from, to)| course.shortest_chain(from, to, position.occupied()));
    Chain {
        rows: most_rows,
        path: path.unwrap_or_default(),
    }
}

/// The most pieces that the seat to move can take in Capture, if every chain could be looked at.
pub(super) fn biggest_haul(position: &Position) -> Option<u8> {
    let captures = Captures::new(position.rules());
    let mut hauls = Vec::new();
    let is_complete = captures.list(board_of(position.occupied()), CHAINS_A_PIECE, &mut hauls);
    if !is_complete {
        return None;
    }
    Some(hauls.first().map_or(0, |haul| haul.taken))
}

/// The position after a move that is legal in it.
pub(super) fn after(position: &Position, played: &Move) -> Position {
    let mut game = Game::from_position(*position);
    match game.play(Action::Move(played.into())) {
        Ok(()) => *game.position(),
        Err(_) => *position,
    }
}

/// A seat's pieces that are far behind the rest, with no chain forwards and no own piece near
/// enough to make one.
pub fn stragglers(position: &Position, seat: Seat) -> Vec<Hole> {
    let army = position.army(seat);
    let mut rows: Vec<i32> = army
        .iter()
        .map(|hole| row_for(position, seat, hole))
        .collect();
    rows.sort_unstable();
    let Some(&middle_row) = rows.get(rows.len() / 2) else {
        return Vec::new();
    };
    let course = position.rules().course(seat);
    let mut stragglers = Vec::new();
    for piece in army.iter() {
        let rows_behind = middle_row - row_for(position, seat, piece);
        let is_far = rows_behind >= LEFT_BEHIND_ROWS && course.distance(piece) > NEARLY_HOME;
        if is_far && is_alone(army, piece) && is_stuck(position, seat, piece) {
            stragglers.push(piece);
        }
    }
    stragglers
}

fn is_alone(army: HoleSet, piece: Hole) -> bool {
    army.without(piece)
        .iter()
        .all(|other| other.distance(piece) > HELPING_DISTANCE)
}

fn is_stuck(position: &Position, seat: Seat, piece: Hole) -> bool {
    longest_chain_of(position, seat, piece.into()).rows == 0
}
