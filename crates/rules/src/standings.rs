//! Who is still playing, when a game ends and the places it ends with.

use crate::{Ending, Hole, Position, Seat, Side};

const NO_PLACE: u8 = 0;

/// A position with the places given out so far: all of a game but its history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standings {
    pub(crate) position: Position,
    pub(crate) ending: Option<Ending>,
    pub(crate) moves: usize,
    /// By seat, its side's place; [`NO_PLACE`] while that is open.
    places: [u8; Seat::MOST],
    /// A bit for each seat that has filled its target.
    home: u64,
    /// How many sides have all their seats home. They hold the best places.
    finished: u8,
    /// How many of those finished in this round, under equal turns.
    finished_this_round: u8,
    /// How many sides have resigned or run out of time. They hold the worst places.
    retired: u8,
    /// Whether a finish has decided that the game ends with this round.
    pub(crate) is_last_round: bool,
}

impl Standings {
    /// The standings that a position shows: seats may have left or finished already.
    pub(crate) fn new(position: Position) -> Standings {
        let mut standings = Standings {
            position,
            ending: None,
            moves: 0,
            places: [NO_PLACE; Seat::MOST],
            home: 0,
            finished: 0,
            finished_this_round: 0,
            retired: 0,
            is_last_round: false,
        };
        let rules = *position.rules();
        let turn = position.turn();
        if !rules.is_capture() {
            for seat in rules.sides().map(Side::first_seat) {
                if position.army(seat).is_empty() {
                    standings.retire(seat, Ending::Resign);
                }
            }
        }
        let last_mover = rules.seats_from(turn).last().unwrap_or(turn);
        standings.look_for_finishes(last_mover);
        standings.look_for_end_of_round(last_mover.number());
        standings.give_turn_to(rules.seats_from(turn));
        standings
    }

    pub(crate) fn place(&self, seat: Seat) -> Option<usize> {
        match self.places[seat.index()] {
            NO_PLACE => None,
            place => Some(place.into()),
        }
    }

    /// Whether a seat's side has yet to get its place.
    #[inline]
    pub(crate) fn is_contending(&self, seat: Seat) -> bool {
        seat.index() < self.position.rules().players() && self.places[seat.index()] == NO_PLACE
    }

    #[inline]
    pub(crate) fn is_home(&self, seat: Seat) -> bool {
        self.home & (1 << seat.index()) != 0
    }

    #[inline]
    pub(crate) fn is_playing(&self, seat: Seat) -> bool {
        self.is_contending(seat) && !self.is_home(seat)
    }

    /// The sum over a side's seats that are not home.
    pub(crate) fn distance_left(&self, side: Side) -> u32 {
        let seats = self.position.rules().seats_of(side);
        seats
            .filter(|&seat| !self.is_home(seat))
            .map(|seat| self.position.distance_left(seat))
            .sum()
    }

    fn sides_left(&self) -> u8 {
        self.position.rules().side_count() - self.finished - self.retired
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
        self.look_for_end_of_round(mover.number());
        self.give_turn_to(rules.seats_from(self.position.turn()));
        if self.ending.is_some() || self.is_last_round {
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
                self.end(Ending::NoHops, |now, side| {
                    u32::MAX - now.position.bin(side.first_seat())
                });
            }
            return;
        }
        for seat in rules.seats_from(mover) {
            if self.is_playing(seat) && self.position.has_finished(seat) {
                self.bring_home(seat);
            }
        }
    }

    /// A side finishes with its last seat.
    #[cold]
    fn bring_home(&mut self, seat: Seat) {
        let rules = *self.position.rules();
        self.home |= 1 << seat.index();
        if !rules.partners(seat).all(|partner| self.is_home(partner)) {
            return;
        }
        let ahead = self.finished - self.finished_this_round;
        self.give_place(rules.side(seat), ahead + 1);
        self.finished += 1;
        let ends_game = !rules.plays_for_places() || self.sides_left() <= 1;
        if rules.equal_turns() {
            self.finished_this_round += 1;
            self.is_last_round |= ends_game;
        } else if ends_game {
            self.end_in_tie(Ending::Goal);
        }
    }

    /// The round is over if nobody is playing but the first `seats_done` seats, which have had their turn.
    #[inline]
    fn look_for_end_of_round(&mut self, seats_done: usize) {
        if self.finished_this_round == 0 {
            return;
        }
        let mut later_seats = self.position.rules().seats().skip(seats_done);
        if later_seats.any(|seat| self.is_playing(seat)) {
            return;
        }
        self.finished_this_round = 0;
        if self.is_last_round {
            self.end_in_tie(Ending::Goal);
        }
    }

    /// Takes a seat's side out with the worst place still free.
    pub(crate) fn retire(&mut self, seat: Seat, why: Ending) {
        let rules = *self.position.rules();
        let side = rules.side(seat);
        let turn = self.position.turn();
        self.give_place(side, rules.side_count() - self.retired);
        self.retired += 1;
        for member in rules.seats_of(side) {
            self.position.remove_army(member);
        }
        self.look_for_end_of_round(turn.index());
        self.give_turn_to(rules.seats_from(turn));
        if self.ending.is_none() && !self.is_last_round && self.sides_left() <= 1 {
            self.end_in_tie(why);
        }
    }

    fn give_place(&mut self, side: Side, place: u8) {
        for seat in self.position.rules().seats_of(side) {
            self.places[seat.index()] = place;
        }
    }

    fn stall(&mut self, why: Ending) {
        if self.position.rules().stall_by_distance() {
            self.end(why, Standings::distance_left);
        } else {
            self.end_in_tie(why);
        }
    }

    /// Ends the game with all remaining sides sharing the best place left.
    pub(crate) fn end_in_tie(&mut self, why: Ending) {
        self.end(why, |_, _| 0);
    }

    /// Ends the game, placing the remaining sides by `cost`, smallest first.
    #[cold]
    fn end(&mut self, why: Ending, cost: impl Fn(&Standings, Side) -> u32) {
        let mut costs = Vec::new();
        for side in self.position.rules().sides() {
            if self.is_contending(side.first_seat()) {
                costs.push((side, cost(self, side)));
            }
        }
        for &(side, own) in &costs {
            let ahead = costs.iter().filter(|&&(_, other)| other < own).count() as u8;
            self.give_place(side, self.finished + 1 + ahead);
        }
        self.is_last_round = false;
        self.ending = Some(why);
    }
}
