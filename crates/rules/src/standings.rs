//! Who is still playing, when a game ends and the places it ends with.

use crate::{Ending, Hole, Position, Seat};

const NO_PLACE: u8 = 0;

/// A position with the places given out so far: all of a game but its history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standings {
    pub(crate) position: Position,
    pub(crate) ending: Option<Ending>,
    pub(crate) moves: usize,
    /// By seat; [`NO_PLACE`] while the seat plays.
    places: [u8; Seat::MOST],
    /// How many seats have filled their target. They hold the best places.
    finished: u8,
    /// How many have resigned or run out of time. They hold the worst.
    retired: u8,
}

impl Standings {
    /// The standings that a position shows: seats may have left or finished already.
    pub(crate) fn new(position: Position) -> Standings {
        let mut standings = Standings {
            position,
            ending: None,
            moves: 0,
            places: [NO_PLACE; Seat::MOST],
            finished: 0,
            retired: 0,
        };
        let rules = *position.rules();
        let turn = position.turn();
        if !rules.is_capture() {
            for seat in rules.seats() {
                if position.army(seat).is_empty() {
                    standings.retire(seat, Ending::Resign);
                }
            }
        }
        let last_mover = rules.seats_from(turn).last().unwrap_or(turn);
        standings.look_for_finishes(last_mover);
        standings.give_turn_to(rules.seats_from(turn));
        standings
    }

    pub(crate) fn place(&self, seat: Seat) -> Option<usize> {
        match self.places[seat.index()] {
            NO_PLACE => None,
            place => Some(place.into()),
        }
    }

    #[inline]
    pub(crate) fn is_playing(&self, seat: Seat) -> bool {
        seat.index() < self.position.rules().players() && self.places[seat.index()] == NO_PLACE
    }

    fn still_playing(&self) -> usize {
        self.position.rules().players() - usize::from(self.finished + self.retired)
    }

    /// Plays a legal path. `repeats` records the new position and says whether it stands for the third time.
    #[inline]
    pub(crate) fn play(&mut self, path: &[Hole], repeats: impl FnOnce(&Position) -> bool) {
        let rules = *self.position.rules();
        let mover = self.position.turn();
        self.position.move_pieces(path);
        self.moves += 1;
        self.position.turn = if mover.number() == rules.players() {
            Seat::FIRST
        } else {
            Seat(mover.0 + 1)
        };
        self.look_for_finishes(mover);
        self.give_turn_to(rules.seats_from(self.position.turn()));
        if self.ending.is_some() {
            return;
        }
        if rules.ends_on_repetition() && repeats(&self.position) {
            self.stall(Ending::Repetition);
        } else if rules.move_limit().is_some_and(|limit| self.moves >= limit) {
            self.stall(Ending::Limit);
        }
    }

    /// Gives the turn to the first of these seats that is still playing.
    #[inline]
    fn give_turn_to(&mut self, mut order: impl Iterator<Item = Seat> + Clone) {
        let playing = order.clone().find(|&seat| self.is_playing(seat));
        // A finished game still names a seat, and position text cannot name one that has left.
        let next = playing.or_else(|| order.find(|&seat| !self.position.army(seat).is_empty()));
        if let Some(seat) = next {
            self.position.turn = seat;
        }
    }

    /// One move can fill several targets. The mover's then counts first.
    #[inline]
    fn look_for_finishes(&mut self, mover: Seat) {
        let rules = *self.position.rules();
        if rules.is_capture() {
            if !rules.can_capture(self.position.occupied()) {
                // The fuller the bin, the smaller the cost.
                self.end(Ending::NoHops, |position, seat| {
                    u32::MAX - position.bin(seat)
                });
            }
            return;
        }
        for seat in rules.seats_from(mover) {
            if self.is_playing(seat) && self.position.has_finished(seat) {
                self.finished += 1;
                self.places[seat.index()] = self.finished;
                if !rules.plays_for_places() || self.still_playing() <= 1 {
                    self.end_in_tie(Ending::Goal);
                }
            }
        }
    }

    /// Takes a seat out with the worst place still free.
    pub(crate) fn retire(&mut self, seat: Seat, why: Ending) {
        let rules = *self.position.rules();
        self.places[seat.index()] = rules.players() as u8 - self.retired;
        self.retired += 1;
        self.position.remove_army(seat);
        self.give_turn_to(rules.seats_from(self.position.turn()));
        if self.still_playing() <= 1 {
            self.end_in_tie(why);
        }
    }

    fn stall(&mut self, why: Ending) {
        if self.position.rules().stall_by_distance() {
            self.end(why, Position::distance_left);
        } else {
            self.end_in_tie(why);
        }
    }

    /// Ends the game with all remaining seats sharing the best place left.
    pub(crate) fn end_in_tie(&mut self, why: Ending) {
        self.end(why, |_, _| 0);
    }

    /// Ends the game, placing the remaining seats by `cost`, smallest first.
    #[cold]
    fn end(&mut self, why: Ending, cost: impl Fn(&Position, Seat) -> u32) {
        let mut costs = Vec::new();
        for seat in self.position.rules().seats() {
            if self.is_playing(seat) {
                costs.push((seat, cost(&self.position, seat)));
            }
        }
        for &(seat, own) in &costs {
            let ahead = costs.iter().filter(|&&(_, other)| other < own).count() as u8;
            self.places[seat.index()] = self.finished + 1 + ahead;
        }
        self.ending = Some(why);
    }
}
