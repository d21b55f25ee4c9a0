//! Where the pieces stand and who is to move.

pub(crate) mod text;

use std::ops::ControlFlow;

use crate::capture::{HEXAGON, hopped_over};
use crate::{Hole, HoleSet, Move, Rules, Seat};

/// What stands in a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Of(Seat),
    /// A Capture piece, which belongs to nobody.
    Neutral,
}

/// The board, the seat to move and the Capture bins, under the rules that they were validated against.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    occupied: HoleSet,
    /// Empty in Capture.
    armies: [HoleSet; 6],
    pub(crate) turn: Seat,
    bins: [u8; Seat::MOST],
}

impl Position {
    fn empty(rules: Rules) -> Position {
        let none = HoleSet::EMPTY;
        Position {
            rules,
            occupied: none,
            armies: [none; 6],
            turn: Seat::FIRST,
            bins: [0; Seat::MOST],
        }
    }

    pub fn start(rules: Rules) -> Position {
        let mut position = Position::empty(rules);
        if rules.is_capture() {
            position.occupied = HEXAGON.without(Hole::CENTRE);
            return position;
        }
        for seat in rules.seats() {
            position.armies[seat.index()] = rules.course(seat).home();
            position.occupied |= rules.course(seat).home();
        }
        position
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    #[inline]
    pub fn turn(&self) -> Seat {
        self.turn
    }

    /// The same board with another seat to move. A seat that is not at the table changes nothing.
    pub fn with_turn(self, seat: Seat) -> Position {
        Position {
            turn: if seat.index() < self.rules.players() {
                seat
            } else {
                self.turn
            },
            ..self
        }
    }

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

    pub fn piece(&self, hole: Hole) -> Option<Piece> {
        let owner = || {
            self.rules
                .seats()
                .find(|&seat| self.army(seat).contains(hole))
        };
        self.occupied
            .contains(hole)
            .then(|| owner().map_or(Piece::Neutral, Piece::Of))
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
    pub(crate) fn has_finished(&self, seat: Seat) -> bool {
        self.rules.course(seat).is_finished(
            self.army(seat),
            self.occupied,
            self.rules.blockers_fill(),
        )
    }

    /// The pieces that the seat to move may pick up, whether or not they can go anywhere.
    pub(crate) fn movers(&self) -> HoleSet {
        if self.rules.is_capture() {
            self.occupied
        } else {
            self.army(self.turn)
        }
    }

    /// Visits each legal move once, with a shortest path in a race, until `visit` breaks.
    pub(crate) fn visit_moves<B>(
        &self,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let movable = self.movable();
        for from in Hole::all().filter(|&hole| movable.contains(hole)) {
            if self.rules.is_capture() {
                self.rules
                    .extend_capture(&mut vec![from], self.occupied, &mut |path| {
                        visit(Move(path.into()))
                    })?;
            } else {
                let choices = self
                    .race_choices(&[from])
                    .into_iter()
                    .filter(|choice| choice.can_stop);
                choices
                    .map(|choice| Move(choice.path.into()))
                    .try_for_each(&mut visit)?;
            }
        }
        if movable.is_empty() {
            visit(Move(Box::default()))
        } else {
            ControlFlow::Continue(())
        }
    }

    /// Moves the pieces for a legal path, or its two ends in a race. The turn is left as it is.
    #[inline]
    pub(crate) fn move_pieces(&mut self, path: &[Hole]) {
        let (Some(&from), Some(&to)) = (path.first(), path.last()) else {
            return;
        };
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
            self.occupied = self.occupied - std::mem::take(army);
        }
    }

    /// Equal for race positions with the same pieces and the same seat to move.
    pub(crate) fn digest(&self) -> u64 {
        self.armies
            .iter()
            .take(self.rules.players())
            .fold(self.turn.index() as u64, |seed, army| army.digest(seed))
    }
}
