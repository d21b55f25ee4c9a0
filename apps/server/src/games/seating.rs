//! Seats changing hands. The table says who may do what.

use starhop_rules::{Seat, Strength};
use starhop_table::{Happening, HappeningKind, Player, Refusal};
use starhop_words::text;

use super::change::Change;
use super::holder::Holder;
use super::setup::read_level;
use super::state::Replaced;
use crate::error::{Answer, ApiError};
use crate::ids::PlayerId;
use crate::players::Person;

impl Change<'_> {
    /// Takes the seats that are kept for this person, or else the first free one.
    pub(super) fn join(&mut self, who: &Person) -> Answer<()> {
        let standpoint = self.hosted.standpoint(&who.id);
        let seats = self.hosted.table().seats_to_join(&standpoint)?;
        self.take_seats(&seats, who)
    }

    pub(super) fn take_seats(&mut self, seats: &[Seat], who: &Person) -> Answer<()> {
        if self.hosted.state.is_rated {
            who.check_may_be_rated()?;
        }
        for &seat in seats {
            if self.hosted.holder(seat) == Some(&Holder::Computer) {
                self.take_back(seat, who);
            } else {
                let holder = Holder::Person(who.id.clone());
                self.hosted.sit(seat, holder, who.as_player(), self.now);
                self.tell(HappeningKind::Joined, seat, None);
            }
        }
        Ok(())
    }

    pub(super) fn reclaim(&mut self, who: &Person) -> Answer<()> {
        let standpoint = self.hosted.standpoint(&who.id);
        let seats: Vec<Seat> = self.hosted.table().seats_to_reclaim(&standpoint).collect();
        // Someone who is seated is sending it again.
        if seats.is_empty() && !self.hosted.is_seated(&who.id) {
            return Err(Refusal::NothingToReclaim.into());
        }
        for seat in seats {
            self.take_back(seat, who);
        }
        Ok(())
    }

    fn take_back(&mut self, seat: Seat, who: &Person) {
        let holder = Holder::Person(who.id.clone());
        self.hosted.set_holder(seat, holder, self.now);
        self.hosted.record.end_stand_in(seat, who.as_player());
        let replaced = &mut self.hosted.state.replaced;
        replaced.retain(|replaced| replaced.seat != seat.number());
        self.tell(HappeningKind::Returned, seat, None);
    }

    pub(super) fn leave(&mut self, who: &PlayerId) -> Answer<()> {
        let standpoint = self.hosted.standpoint(who);
        let seats = match self.hosted.table().seats_to_leave(&standpoint) {
            // They have what they asked for, perhaps from an earlier copy of this request.
            Err(Refusal::NotSeated) => return Ok(()),
            seats => seats?,
        };
        if !self.hosted.state.origin.is_link() {
            return self.call_off();
        }
        for seat in seats {
            self.tell(HappeningKind::Left, seat, self.name_in(seat));
            self.hosted
                .sit(seat, Holder::Open, Player::default(), self.now);
        }
        Ok(())
    }

    pub(super) fn cancel(&mut self, who: &PlayerId) -> Answer<()> {
        if self.hosted.record.is_called_off() && self.hosted.host() == who {
            return Ok(());
        }
        let standpoint = self.hosted.standpoint(who);
        self.hosted.table().check_cancellation(&standpoint)?;
        self.call_off()
    }

    pub(super) fn seat_computer(
        &mut self,
        who: &PlayerId,
        number: usize,
        level: &str,
    ) -> Answer<()> {
        let Some(seat) = Seat::from_number(number) else {
            return Err(ApiError::not_found(text!("api-no-such-seat")));
        };
        let level = read_level(level);
        let is_at_table = self.hosted.is_seated(who) || self.hosted.host() == who;
        let sitting = self.hosted.table().strength(seat);
        if is_at_table && level.as_ref().is_ok_and(|&level| sitting == Some(level)) {
            return Ok(());
        }
        let standpoint = self.presence.lock().standpoint(&self.hosted, who, self.now);
        self.hosted.table().check_replacement(&standpoint, seat)?;
        let level = level?;
        for seat in self.hosted.table().seats_taken_with(seat, &standpoint) {
            self.give_to_computer(who, seat, level);
        }
        Ok(())
    }

    fn give_to_computer(&mut self, who: &PlayerId, seat: Seat, level: Strength) {
        let Some(person) = self.hosted.person_in(seat).cloned() else {
            self.hosted.set_holder(seat, Holder::Computer, self.now);
            self.hosted.record.table.seat_computer(seat, level);
            self.tell(HappeningKind::Joined, seat, None);
            return;
        };
        // Whoever replaces the host hosts the game from then on.
        if person == *self.hosted.host() {
            self.hosted.state.host = who.clone();
        }
        self.tell(HappeningKind::Replaced, seat, self.name_in(seat));
        self.hosted.set_holder(seat, Holder::Computer, self.now);
        self.hosted.record.begin_stand_in(seat, level);
        self.hosted.state.replaced.push(Replaced {
            seat: seat.number(),
            player: person,
        });
    }

    /// Gives a person's new name to every seat that is theirs, or kept for them.
    pub(super) fn rename(&mut self, who: &Person) {
        let hosted = &self.hosted;
        let own = hosted.seats_where(|seat, _| hosted.owner(seat) == Some(&who.id));
        let own: Vec<Seat> = own.collect();
        for seat in own {
            self.hosted.record.table.rename(seat, &who.as_player().name);
        }
    }

    fn name_in(&self, seat: Seat) -> Option<String> {
        let name = &self.hosted.table().player(seat).name;
        (!name.is_empty()).then(|| name.clone())
    }

    /// A player with several sets comes and goes once.
    fn tell(&mut self, kind: HappeningKind, seat: Seat, name: Option<String>) {
        let first_seat = self.hosted.game().rules().side(seat).first_seat();
        if self.hosted.state.sets_each && seat != first_seat {
            return;
        }
        self.hosted.tell(Happening::new(kind, seat, name));
    }
}
