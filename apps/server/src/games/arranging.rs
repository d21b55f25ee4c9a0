//! People choosing their seats before play, and the host moving them.

use starhop_rules::Seat;
use starhop_table::{Happening, HappeningKind};
use starhop_words::text;

use super::change::Change;
use crate::error::{Answer, ApiError};
use crate::ids::PlayerId;
use crate::players::Person;

impl Change<'_> {
    /// Without a `player`, the caller moves, and only to a free seat.
    pub(super) fn sit(
        &mut self,
        who: &Person,
        number: usize,
        player: Option<PlayerId>,
        key: Option<String>,
    ) -> Answer<()> {
        if self.is_repeat(&who.id, key) {
            return Ok(());
        }
        let seat = Seat::from_number(number).filter(|&seat| self.hosted.holder(seat).is_some());
        let Some(seat) = seat else {
            return Err(ApiError::not_found(text!("api-no-such-seat")));
        };
        match player {
            Some(player) => self.place(&who.id, &player, seat),
            None => self.choose(who, seat),
        }
    }

    fn choose(&mut self, who: &Person, seat: Seat) -> Answer<()> {
        if self.hosted.owner(seat) == Some(&who.id) {
            return self.join(who);
        }
        let standpoint = self.hosted.standpoint(&who.id);
        self.hosted.table().check_choice(&standpoint, seat)?;
        let Some(own) = self.seat_of(&who.id) else {
            let seats = self.hosted.table().seats_taken_with(seat, &standpoint);
            return self.take_seats(&seats, who);
        };
        self.exchange(&who.id, [own, seat]);
        // Their seat may only have been reserved so far.
        self.join(who)
    }

    fn place(&mut self, host: &PlayerId, player: &PlayerId, seat: Seat) -> Answer<()> {
        if self.hosted.owner(seat) == Some(player) {
            return Ok(());
        }
        let Some(from) = self.seat_of(player) else {
            return Err(ApiError::conflict("refused", text!("api-not-at-table")));
        };
        let standpoint = self.hosted.standpoint(host);
        self.hosted
            .table()
            .check_exchange(&standpoint, [from, seat])?;
        self.exchange(host, [from, seat]);
        Ok(())
    }

    fn exchange(&mut self, asker: &PlayerId, seats: [Seat; 2]) {
        let standpoint = self.hosted.standpoint(asker);
        let [first, second] =
            seats.map(|seat| self.hosted.table().seats_taken_with(seat, &standpoint));
        for (&one, &other) in first.iter().zip(&second) {
            self.hosted.exchange_seats(one, other, self.now);
        }
        for seat in [first[0], second[0]] {
            if self.hosted.person_in(seat).is_some() {
                let moved = Happening::new(HappeningKind::Moved, seat, None);
                self.hosted.tell(moved);
            }
        }
    }

    fn seat_of(&self, player: &PlayerId) -> Option<Seat> {
        let mut seats = self.hosted.game().rules().seats();
        seats.find(|&seat| self.hosted.owner(seat) == Some(player))
    }
}
