//! What happens around the moves: forced passes, where undo stops, and the next game.

use starhop_rules::{Entry, Game, HeadStart, Notation, Seat};

use crate::{Command, Event, Millis, OfferKind, Player, Refusal, Standpoint, Table};

impl Table {
    /// Passes for each seat in turn that has no move, and returns those seats.
    ///
    /// It stops after one round, so that it also ends where nobody can move.
    pub fn make_forced_passes(&mut self, now: Millis) -> Vec<Seat> {
        let mut passed = Vec::new();
        while passed.len() < self.players().len()
            && let Some(seat) = self.game().turn()
            && self.game().position().movable().is_empty()
            && self.apply(seat, Command::Move(Notation::PASS), now).is_ok()
        {
            passed.push(seat);
        }
        passed
    }

    /// A person's seats: those still playing before the others, and each kind beginning with the
    /// next to move. The first is the one that acts for them.
    #[doc(hidden)]
    pub fn seats_of(&self, who: &Standpoint) -> Vec<Seat> {
        let game = self.game();
        let in_turn_order = game.rules().seats_from(game.position().turn());
        let mut seats: Vec<Seat> = in_turn_order.filter(|&seat| who.holds(seat)).collect();
        seats.sort_by_key(|&seat| (!game.is_playing(seat), !game.is_contending(seat)));
        seats
    }

    /// Makes an offer, or agrees to it, for all of a person's seats whose side is still playing.
    #[doc(hidden)]
    pub fn agree_for_all(
        &mut self,
        who: &Standpoint,
        kind: OfferKind,
        now: Millis,
    ) -> Result<(), Refusal> {
        let first = *self.seats_of(who).first().ok_or(Refusal::NotSeated)?;
        self.agree_beginning_with(who, first, kind, now)?;
        Ok(())
    }

    /// Like [`Table::agree_for_all`]. A new offer is in the name of `first`.
    #[doc(hidden)]
    pub fn agree_beginning_with(
        &mut self,
        who: &Standpoint,
        first: Seat,
        kind: OfferKind,
        now: Millis,
    ) -> Result<Event, Refusal> {
        self.check_offer(who, kind)?;
        let mut event = self.apply(first, Command::Offer(kind), now)?;
        for seat in self.seats_of(who) {
            if event == Event::Offered && self.game().is_contending(seat) {
                event = self.apply(seat, Command::Offer(kind), now)?;
            }
        }
        Ok(event)
    }

    pub(crate) fn check_offer(&self, who: &Standpoint, kind: OfferKind) -> Result<(), Refusal> {
        if self.lacks_a_voice(who) {
            return Err(Refusal::AbsentPlayer);
        }
        // A computer agrees to any draw.
        let has_computer = !self.players().iter().all(Player::is_person);
        if who.is_competing && (kind == OfferKind::Takeback || has_computer) {
            return Err(Refusal::Competing);
        }
        if who.is_rated && kind == OfferKind::Takeback {
            return Err(Refusal::Rated);
        }
        if who.is_rated && !self.has_everyone_moved() {
            return Err(Refusal::TooEarly);
        }
        Ok(())
    }

    /// Whether the first round is complete.
    #[doc(hidden)]
    pub fn has_everyone_moved(&self) -> bool {
        self.game().move_count() >= self.players().len()
    }

    /// Where a seat's player sits in the rematch: one seat earlier, and the first goes last.
    pub fn rematch_seat(&self, seat: Seat) -> Seat {
        let last = self.game().rules().seats().next_back();
        Seat::from_number(seat.number() - 1)
            .or(last)
            .unwrap_or(seat)
    }

    /// The same start and clock, with everyone moved round a seat. A head start moves with its player.
    pub fn rematch(&self, seed: u64) -> Table {
        let rules = *self.game().rules();
        let mut start = *self.game().start();
        if let Some(head_start) = HeadStart::of(&start) {
            let seat = self.rematch_seat(head_start.seat());
            start = head_start.for_seat(seat).position(rules);
        }
        let game = Game::from_position(start);
        let mut rematch = Table::new(game, Vec::new(), self.time_control(), seed);
        for old_seat in rules.seats() {
            let seat = self.rematch_seat(old_seat);
            rematch.seat_player(seat, self.player(old_seat).clone());
            if let Some(strength) = self.strength(old_seat) {
                rematch.set_strength(seat, strength);
            }
        }
        rematch
    }

    /// Whether undo and redo on a shared screen stop at this entry: a person chose it.
    ///
    /// Nobody chooses to pass. With only computers at the table, they stop at every entry.
    #[doc(hidden)]
    pub fn is_undo_stop(&self, entry: &Entry) -> bool {
        let Some(played) = entry.as_move() else {
            return true;
        };
        if !self.players().iter().any(Player::is_person) {
            return true;
        }
        let is_pass = played.ends().is_none();
        self.player(entry.turn).is_person() && !is_pass
    }

    /// How many entries an undo on a shared screen leaves, if there is anything to undo.
    #[doc(hidden)]
    pub fn undo_point(&self) -> Option<usize> {
        let entries = self.game().entries();
        entries.iter().rposition(|entry| self.is_undo_stop(entry))
    }
}
