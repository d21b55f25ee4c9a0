//! Choosing seats before play: guests among the free ones, and the host among all.
//!
//! Where players have several sets each, a side's first seat stands for the whole side.

use starhop_rules::Seat;

use crate::{Refusal, Standpoint, Table};

/// With fewer, the seats differ only in who begins.
const FEWEST_TO_ARRANGE: usize = 3;

#[doc(hidden)]
impl Table {
    /// Whether a person may take a free seat or move to it, or why not.
    pub fn check_choice(&self, who: &Standpoint, seat: Seat) -> Result<(), Refusal> {
        if who.is_called_off {
            return Err(Refusal::CalledOff);
        }
        if !who.open.contains(seat) || who.reserved_for_others.contains(seat) {
            return Err(Refusal::NotFree);
        }
        let seats = self.game().rules().seats();
        let mut left_behind = seats.filter(|&own| who.holds(own) || who.claimed.contains(own));
        let may_get_up = left_behind.all(|own| self.can_change_hands(own, who));
        if !may_get_up || !self.can_change_hands(seat, who) {
            return Err(Refusal::SeatsFixed);
        }
        Ok(())
    }

    /// Whether a person may have two seats exchange their holders, or why not.
    pub fn check_exchange(&self, who: &Standpoint, seats: [Seat; 2]) -> Result<(), Refusal> {
        if !who.is_host {
            return Err(Refusal::NotYoursToArrange);
        }
        if who.is_rated {
            return Err(Refusal::Rated);
        }
        if !seats.iter().all(|&seat| self.can_change_hands(seat, who)) {
            return Err(Refusal::SeatsFixed);
        }
        Ok(())
    }
}

impl Table {
    pub(crate) fn seats_to_choose(&self, who: &Standpoint) -> Vec<Seat> {
        self.leading_seats(who)
            .filter(|&seat| self.check_choice(who, seat).is_ok())
            .collect()
    }

    pub(crate) fn seats_to_arrange(&self, who: &Standpoint) -> Vec<Seat> {
        let seats: Vec<Seat> = self
            .leading_seats(who)
            .filter(|&seat| self.check_exchange(who, [seat, seat]).is_ok())
            .collect();
        let is_person_in = |seat| self.player(seat).is_person() && !who.open.contains(seat);
        if seats.len() < 2 || !seats.iter().copied().any(is_person_in) {
            return Vec::new();
        }
        seats
    }

    fn leading_seats(&self, who: &Standpoint) -> impl Iterator<Item = Seat> {
        let rules = self.game().rules();
        let count = if who.sets_each {
            rules.sides().len()
        } else {
            rules.players()
        };
        rules.seats().take(count)
    }

    fn can_change_hands(&self, seat: Seat, who: &Standpoint) -> bool {
        let game = self.game();
        let is_arranged = !game.rules().is_capture() && game.rules().players() >= FEWEST_TO_ARRANGE;
        if !who.is_online || !is_arranged || self.is_under_way(who) {
            return false;
        }
        // A host who asked for several seats by number meant just those.
        if who.hosts.contains(seat) && who.hosts.len() > 1 && !who.sets_each {
            return false;
        }
        self.seats_taken_with(seat, who).into_iter().all(|seat| {
            let has_moved = self.before_last_move(seat).is_some();
            game.is_playing(seat) && !has_moved && !who.stand_ins.contains(seat)
        })
    }
}
