//! The plain facts about a position that the coach's words rest on.

use starhop_rules::{Action, Game, Hole, HoleSet, Move, Position, Seat};

use super::claims::Chain;
use crate::captures::{Captures, board_of};
use crate::engine::runs_alone;

/// An own piece this near can be hopped over, at most a step later.
const HELPING_DISTANCE: u32 = 2;
/// With more Capture chains than this for one piece, the coach makes no claim about the biggest.
const CHAINS_A_PIECE: usize = 20_000;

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

/// Whether a hole is in the row of a seat's target that its pieces come to first.
pub(super) fn is_in_front_row(position: &Position, seat: Seat, hole: Hole) -> bool {
    let target = position.rules().course(seat).target();
    let is_hindmost = target
        .iter()
        .all(|other| rows_between(position, seat, hole, other) >= 0);
    target.contains(hole) && is_hindmost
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

/// Whether a seat can get from a chain's start to its end, by any way.
pub(super) fn has_chain(position: &Position, seat: Seat, chain: &Chain) -> bool {
    let [from, .., to] = chain.path[..] else {
        return false;
    };
    let course = position.rules().course(seat);
    let way = course.shortest_chain(from, to, position.occupied());
    position.army(seat).contains(from) && way.is_some()
}

/// The most pieces that the seat to move can take in Capture, if every chain could be looked at.
pub(super) fn biggest_haul(position: &Position) -> Option<u8> {
    let captures = Captures::new(position.rules());
    captures.biggest_of_all(board_of(position.occupied()), CHAINS_A_PIECE)
}

/// Whether other pieces may yet change how long a finish of the seat to move takes. They are out
/// of it in solitaire, and once a lone rival has been passed and is not hopped over.
pub(super) fn has_traffic(position: &Position, finish: &[Vec<Hole>]) -> bool {
    let others = position.occupied() - position.army(position.turn());
    let leans_on_others = finish
        .iter()
        .flat_map(|path| path.windows(2))
        .filter_map(|hop| hop[0].halfway_to(hop[1]))
        .any(|over| others.contains(over));
    position.rules().players() > 2 || !runs_alone(position) || leans_on_others
}

/// What a move leads to.
pub(super) struct Sequel {
    pub(super) position: Position,
    /// Who moves next, unless the game is over.
    pub(super) turn: Option<Seat>,
    /// The mover's partners that still have moves to make.
    pub(super) partners: Vec<Seat>,
}

impl Sequel {
    /// It takes the game and not only its position, which cannot tell of a move limit, a
    /// repetition or a seat that has its place already.
    pub(super) fn of(game: &Game, legal: &Move) -> Sequel {
        let partners = game.rules().partners(game.position().turn());
        let mut game = game.clone();
        let is_played = game.play(Action::Move(legal.into())).is_ok();
        Sequel {
            position: *game.position(),
            turn: game.turn().filter(|_| is_played),
            partners: partners.filter(|&seat| game.is_playing(seat)).collect(),
        }
    }

    /// The next player, unless the game is over or they are on the side of `mover`.
    pub(super) fn rival_of(&self, mover: Seat) -> Option<Seat> {
        let rules = self.position.rules();
        self.turn.filter(|&next| !rules.is_same_side(next, mover))
    }

    /// A long chain that a partner has here, and has nothing as long as in the other position.
    pub(super) fn partners_ladder(&self, otherwise: &Position) -> Option<Chain> {
        self.partners.iter().find_map(|&partner| {
            let chain = longest_chain(&self.position, partner);
            let is_gain = chain.rows > longest_chain(otherwise, partner).rows;
            (chain.is_long() && is_gain).then_some(chain)
        })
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
    // A piece is far behind if it is more than a point's depth behind the middle of its army, and
    // at least that far from its target.
    let depth = position.rules().star().point_rows() as u32;
    let mut stragglers = Vec::new();
    for piece in army.iter() {
        let rows_behind = middle_row - row_for(position, seat, piece);
        let is_far = rows_behind > depth as i32 && course.distance(piece) >= depth;
        if is_far && is_alone(army, piece) && is_stuck(position, seat, piece) {
            stragglers.push(piece);
        }
    }
    stragglers
}

pub(super) fn is_alone(army: HoleSet, piece: Hole) -> bool {
    army.without(piece)
        .iter()
        .all(|other| other.distance(piece) > HELPING_DISTANCE)
}

pub(super) fn is_stuck(position: &Position, seat: Seat, piece: Hole) -> bool {
    longest_chain_of(position, seat, piece.into()).rows == 0
}
