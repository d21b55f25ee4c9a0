//! Where the pieces stand and who is to move.

pub(crate) mod draft;
pub(crate) mod text;

use crate::capture::{HEXAGON, hopped_over};
use crate::{Hole, HoleSet, Rules, Seat};

/// The most seats of a race: one for each point.
const MOST_ARMIES: usize = 6;

/// What stands in a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// A racing seat's piece.
    Of(Seat),
    /// A Capture piece, which belongs to nobody.
    Neutral,
}

/// The board, the seat to move and the Capture bins, under the rules that they were validated against.
///
/// ```
/// use starhop_rules::{Hole, Piece, Position, Rules, Seat};
///
/// let rules = Rules::default();
/// let start = Position::start(rules);
/// assert_eq!(start.piece("m1".parse()?), Some(Piece::Of(Seat::FIRST)));
/// assert_eq!(start.piece(Hole::CENTRE), None);
/// assert_eq!(start.distance_left(Seat::FIRST), 110);
/// assert_eq!(Position::parse(rules, &start.to_string())?, start);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    occupied: HoleSet,
    /// By seat. Empty in Capture.
    armies: [HoleSet; MOST_ARMIES],
    pub(crate) turn: Seat,
    /// By seat, the pieces taken. Zero in a race.
    bins: [u8; Seat::MOST],
}

impl Position {
    fn empty(rules: Rules) -> Position {
        Position {
            rules,
            occupied: HoleSet::EMPTY,
            armies: [HoleSet::EMPTY; MOST_ARMIES],
            turn: Seat::FIRST,
            bins: [0; Seat::MOST],
        }
    }

    /// The position in which a game under these rules begins.
    pub fn start(rules: Rules) -> Position {
        let mut position = Position::empty(rules);
        if rules.is_capture() {
            position.occupied = HEXAGON.without(Hole::CENTRE);
            return position;
        }
        for seat in rules.seats() {
            let home = rules.course(seat).home();
            position.armies[seat.index()] = home;
            position.occupied |= home;
        }
        position
    }

    /// The rules that it is a position of.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The seat to move.
    #[inline]
    pub fn turn(&self) -> Seat {
        self.turn
    }

    /// The same board with another seat to move. A seat that is not at the table changes nothing.
    pub fn with_turn(mut self, seat: Seat) -> Position {
        if seat.index() < self.rules.players() {
            self.turn = seat;
        }
        self
    }

    /// Every hole that holds a piece.
    #[inline]
    pub fn occupied(&self) -> HoleSet {
        self.occupied
    }

    /// A racing seat's pieces.
    #[inline]
    pub fn army(&self, seat: Seat) -> HoleSet {
        self.armies.get(seat.index()).copied().unwrap_or_default()
    }

    /// The pieces that a seat has taken in Capture.
    pub fn bin(&self, seat: Seat) -> u32 {
        self.bins[seat.index()].into()
    }

    /// What stands in a hole, if anything does.
    pub fn piece(&self, hole: Hole) -> Option<Piece> {
        if !self.occupied.contains(hole) {
            return None;
        }
        for seat in self.rules.seats() {
            if self.army(seat).contains(hole) {
                return Some(Piece::Of(seat));
            }
        }
        Some(Piece::Neutral)
    }

    /// The sum over a seat's pieces of the distance to its target, ignoring all other pieces.
    pub fn distance_left(&self, seat: Seat) -> u32 {
        let course = self.rules.course(seat);
        self.army(seat)
            .iter()
            .map(|hole| course.distance(hole))
            .sum()
    }

    #[inline]
    #[doc(hidden)]
    pub fn has_finished(&self, seat: Seat) -> bool {
        let course = self.rules.course(seat);
        course.is_finished(self.army(seat), self.occupied, self.rules.blockers_fill())
    }

    /// The pieces that the seat to move may pick up, whether or not they can go anywhere.
    pub(crate) fn movers(&self) -> HoleSet {
        if self.rules.is_capture() {
            self.occupied
        } else {
            self.army(self.turn)
        }
    }

    /// Moves the pieces for a legal path, or its two ends in a race. The turn is left as it is.
    #[inline]
    pub(crate) fn move_pieces(&mut self, path: &[Hole]) {
        let Some(&from) = path.first() else {
            return;
        };
        let to = path[path.len() - 1];
        self.occupied = self.occupied.moved(from, to);
        if self.rules.is_capture() {
            self.occupied = self.occupied - hopped_over(path).collect();
            self.bins[self.turn.index()] += path.len() as u8 - 1;
        } else {
            self.armies[self.turn.index()] = self.army(self.turn).moved(from, to);
        }
    }

    pub(crate) fn remove_army(&mut self, seat: Seat) {
        if let Some(army) = self.armies.get_mut(seat.index()) {
            self.occupied = self.occupied - *army;
            *army = HoleSet::EMPTY;
        }
    }

    /// Equal for race positions with the same pieces and the same seat to move.
    pub(crate) fn digest(&self) -> u64 {
        let mut digest = self.turn.index() as u64;
        for army in self.armies.iter().take(self.rules.players()) {
            digest = army.digest(digest);
        }
        digest
    }
}
