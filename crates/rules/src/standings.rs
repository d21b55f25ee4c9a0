//! Who is still playing, how a game ends and the places it ends with.

use std::fmt;

use crate::{Hole, Position, Seat};

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Goal,
    NoHops,
    Repetition,
    Limit,
    Resign,
    Timeout,
    Agreed,
}

impl Ending {
    pub fn name(self) -> &'static str {
        [
            "goal",
            "no-hops",
            "repetition",
            "limit",
            "resign",
            "timeout",
            "agreed",
        ][self as usize]
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A position with the places given out so far: all of a game but its history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standings {
    pub(crate) position: Position,
    pub(crate) ending: Option<Ending>,
    pub(crate) moves: usize,
    /// By seat; 0 while the seat plays.
    places: [u8; Seat::MOST],
    finished: u8,
    retired: u8,
}

impl Standings {
    pub(crate) fn new(position: Position) -> Standings {
        let mut standings = Standings {
            position,
            ending: None,
            moves: 0,
            places: [0; Seat::MOST],
            finished: 0,
            retired: 0,
        };
        let (rules, turn) = (*position.rules(), position.turn());
        for seat in rules
            .seats()
            .filter(|&seat| !rules.is_capture() && position.army(seat).is_empty())
        {
            standings.retire(seat, Ending::Resign);
        }
        standings.look_for_finishes(rules.seats_from(turn).last().unwrap_or(turn));
        standings.give_turn_to(rules.seats_from(turn));
        standings
    }

    pub(crate) fn place(&self, seat: Seat) -> Option<usize> {
        Some(usize::from(self.places[seat.index()])).filter(|&place| place > 0)
    }

    #[inline]
    pub(crate) fn is_playing(&self, seat: Seat) -> bool {
        seat.index() < self.position.rules().players() && self.places[seat.index()] == 0
    }

    fn still_playing(&self) -> usize {
        self.position.rules().players() - usize::from(self.finished + self.retired)
    }

    /// Plays a legal path. `repeats` records the new position and says whether it stands for the third time.
    #[inline]
    pub(crate) fn play(&mut self, path: &[Hole], repeats: impl FnOnce(&Position) -> bool) {
        let (rules, mover) = (*self.position.rules(), self.position.turn());
        self.position.shift(path);
        self.moves += 1;
        self.position.turn = Seat(if mover.number() == rules.players() {
            0
        } else {
            mover.0 + 1
        });
        self.look_for_finishes(mover);
        self.give_turn_to(rules.seats_from(self.position.turn()));
        if self.ending.is_some() {
        } else if rules.ends_on_repetition() && repeats(&self.position) {
            self.stall(Ending::Repetition);
        } else if rules.move_limit().is_some_and(|limit| self.moves >= limit) {
            self.stall(Ending::Limit);
        }
    }

    #[inline]
    fn give_turn_to(&mut self, mut order: impl Iterator<Item = Seat> + Clone) {
        let playing = order.clone().find(|&seat| self.is_playing(seat));
        // A finished game still names a seat, and position text cannot name one that has left.
        let next = playing.or_else(|| order.find(|&seat| !self.position.army(seat).is_empty()));
        self.position.turn = next.unwrap_or(self.position.turn());
    }

    #[inline]
    fn look_for_finishes(&mut self, mover: Seat) {
        let rules = *self.position.rules();
        if rules.is_capture() {
            if !rules.can_capture(self.position.occupied()) {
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
                    self.end_level(Ending::Goal);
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
            self.end_level(why);
        }
    }

    fn stall(&mut self, why: Ending) {
        let by_distance = self.position.rules().stall_by_distance();
        self.end(why, |position, seat| {
            if by_distance {
                position.distance_left(seat)
            } else {
                0
            }
        });
    }

    /// Ends the game with all remaining seats sharing the best place left.
    pub(crate) fn end_level(&mut self, why: Ending) {
        self.end(why, |_, _| 0);
    }

    /// Ends the game, placing the remaining seats by `cost`, smallest first.
    #[cold]
    fn end(&mut self, why: Ending, cost: impl Fn(&Position, Seat) -> u32) {
        let playing = self
            .position
            .rules()
            .seats()
            .filter(|&seat| self.is_playing(seat));
        let costs: Vec<(Seat, u32)> = playing
            .map(|seat| (seat, cost(&self.position, seat)))
            .collect();
        for &(seat, own) in &costs {
            let ahead = costs.iter().filter(|&&(_, other)| other < own).count() as u8;
            self.places[seat.index()] = self.finished + 1 + ahead;
        }
        self.ending = Some(why);
    }
}
