//! Who is who in a record, and what the game is called.

use starhop_rules::Seat;
use starhop_table::Player;
use starhop_words::Text;

use crate::Record;
use crate::seat_name::{SeatName, read_seat, shown};

/// Holds the number of the seat that is called "You".
const OWN_SEAT_TAG: &str = "You";
/// The most characters of a title that are shown.
const LONGEST_TITLE: usize = 120;

impl Record {
    /// What to call a seat, safe to show anywhere: its name, or else "You", its level or its colour.
    pub fn seat_name(&self, seat: Seat) -> Text {
        self.name_of(seat).text()
    }

    /// What each seat is called, in their order.
    pub fn seat_names(&self) -> Vec<SeatName> {
        let seats = self.game().rules().seats();
        seats.map(|seat| self.name_of(seat)).collect()
    }

    pub(crate) fn name_of(&self, seat: Seat) -> SeatName {
        let name = SeatName::of(self.table.player(seat), seat, self.game().rules());
        let is_nameless_person = matches!(name, SeatName::Colour(_) | SeatName::Numbered(_));
        if is_nameless_person && self.tagged_seat() == Some(seat) {
            return SeatName::You;
        }
        name
    }

    fn tagged_seat(&self) -> Option<Seat> {
        read_seat(self.tag(OWN_SEAT_TAG)?.trim())
    }

    /// The seat that is called "You", if there is one.
    pub fn own_seat(&self) -> Option<Seat> {
        let mut seats = self.game().rules().seats();
        seats.find(|&seat| self.name_of(seat) == SeatName::You)
    }

    /// Marks the seat of the one person at this device. The mark counts only while that seat holds
    /// a person with no name.
    pub fn set_own_seat(&mut self, seat: Seat) {
        self.set_tag(OWN_SEAT_TAG, &seat.number().to_string());
    }

    /// The `Title` tag unless it is blank, safe to show anywhere.
    pub fn given_title(&self) -> Option<String> {
        let title = self.tag("Title")?;
        if title.trim().is_empty() {
            return None;
        }
        Some(shown(title, LONGEST_TITLE))
    }

    /// The `Title` tag, or else who played, safe to show anywhere.
    pub fn heading(&self) -> Text {
        match self.given_title() {
            Some(title) => title.into(),
            None => SeatName::heading(&self.seat_names()),
        }
    }

    /// A new game from the same start, with everyone moved round a seat. The own seat moves with
    /// its person; other tags and the comments are left behind.
    pub fn rematch(&self, seed: u64) -> Record {
        let mut rematch = Record::new(self.table.rematch(seed));
        // A new record stores no English, whatever the old one did.
        for seat in self.game().rules().seats() {
            let player = rematch.table.player(seat);
            if let Some(SeatName::Computer(level)) = SeatName::stored_as_english(player) {
                rematch.table.seat_player(seat, Player::at_level(level));
            }
        }
        if let Some(old_seat) = self.own_seat()
            && self.table.player(old_seat).is_person()
        {
            let seat = self.table.rematch_seat(old_seat);
            rematch.table.seat_player(seat, Player::default());
            rematch.set_own_seat(seat);
        }
        rematch
    }
}
