//! Who may take a seat, give one up or hand one to the computer.

use starhop_rules::{Illegal, Seat};

use crate::{Refusal, Standpoint, Table};

#[doc(hidden)]
impl Table {
    /// The seats that joining gives a person: those kept for them, or else the first free one.
    /// Someone who is already seated gets no other.
    pub fn seats_to_join(&self, who: &Standpoint) -> Result<Vec<Seat>, Refusal> {
        if who.is_called_off {
            return Err(Refusal::CalledOff);
        }
        let claimed: Vec<Seat> = self.claimed_seats(who).collect();
        if !claimed.is_empty() || !who.own.is_empty() {
            return Ok(claimed);
        }
        let mut open = self.open_seats(who);
        let free = open.find(|&seat| !who.reserved_for_others.contains(seat));
        Ok(self.seats_taken_with(free.ok_or(Refusal::Full)?, who))
    }

    /// The seats that change hands together with this one: its side, where players have several sets each.
    pub fn seats_taken_with(&self, seat: Seat, who: &Standpoint) -> Vec<Seat> {
        let rules = self.game().rules();
        if who.sets_each {
            rules.seats_of(rules.side(seat)).collect()
        } else {
            vec![seat]
        }
    }

    /// The seats that a person can take back from the computer.
    pub fn seats_to_reclaim(&self, who: &Standpoint) -> impl Iterator<Item = Seat> {
        self.claimed_seats(who)
            .filter(|&seat| !who.open.contains(seat))
    }

    /// The seats that a person gives up by leaving, reserved ones included, or why they cannot.
    pub fn seats_to_leave(&self, who: &Standpoint) -> Result<Vec<Seat>, Refusal> {
        let mut seats: Vec<Seat> = self.contending_seats(who).collect();
        let has_moved = seats
            .iter()
            .any(|&seat| self.before_last_move(seat).is_some());
        seats.extend(
            self.open_seats(who)
                .filter(|&seat| who.claimed.contains(seat)),
        );
        if seats.is_empty() {
            return Err(Refusal::NotSeated);
        }
        if who.is_competing {
            return Err(Refusal::Competing);
        }
        if who.is_host {
            return Err(Refusal::HostStays);
        }
        if has_moved || self.is_under_way(who) {
            return Err(Refusal::UnderWay);
        }
        Ok(seats)
    }

    /// Whether a person may call the game off, or why not.
    pub fn check_cancellation(&self, who: &Standpoint) -> Result<(), Refusal> {
        if !who.is_host {
            return Err(Refusal::NotYoursToCancel);
        }
        if self.game().ending().is_some() {
            return Err(Illegal::GameOver.into());
        }
        if self.is_under_way(who) {
            return Err(Refusal::UnderWay);
        }
        Ok(())
    }

    /// Whether a person may give a seat to the computer, or why not.
    ///
    /// Open seats are the host's to fill while the host is there. So that no table is ever stuck,
    /// anyone seated may fill the rest.
    pub fn check_replacement(&self, who: &Standpoint, seat: Seat) -> Result<(), Refusal> {
        if who.is_rated {
            return Err(Refusal::Rated);
        }
        if who.is_competing {
            return Err(Refusal::Competing);
        }
        let is_abandoned = who.replaceable.contains(seat) && !who.open.contains(seat);
        let is_for_anyone = is_abandoned || who.hosts.contains(seat) || who.is_host_away;
        let steps_in = is_for_anyone && !who.own.is_empty();
        if !who.is_host && !steps_in {
            return Err(Refusal::NotHost);
        }
        if !who.replaceable.contains(seat) {
            return Err(Refusal::SeatTaken);
        }
        Ok(())
    }
}

impl Table {
    pub(crate) fn waits_for_people(&self, who: &Standpoint) -> bool {
        self.open_seats(who).next().is_some()
    }

    /// A stand-in makes its person's moves, but agrees to nothing in their name.
    pub(crate) fn lacks_a_voice(&self, who: &Standpoint) -> bool {
        let mut seats = self.game().rules().seats();
        seats.any(|seat| who.stand_ins.contains(seat) && self.game().is_contending(seat))
    }

    /// Whether every seat is taken and a move has been made.
    pub(crate) fn is_under_way(&self, who: &Standpoint) -> bool {
        !self.waits_for_people(who) && self.game().move_count() > 0
    }

    fn open_seats(&self, who: &Standpoint) -> impl Iterator<Item = Seat> {
        let seats = self.game().rules().seats();
        seats.filter(|&seat| who.open.contains(seat) && self.game().is_playing(seat))
    }

    fn claimed_seats(&self, who: &Standpoint) -> impl Iterator<Item = Seat> {
        let seats = self.game().rules().seats();
        seats.filter(|&seat| who.claimed.contains(seat) && self.game().is_contending(seat))
    }
}
