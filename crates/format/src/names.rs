//! Who is who in a record, and what the game is called.

use starhop_rules::Seat;
use starhop_table::{Player, is_blank};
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

    /// Like [`Record::seat_name`], with the seat's colour added if another has the same name.
    pub fn distinct_name(&self, seat: Seat) -> Text {
        let mut names = self.distinct_names().into_iter();
        names.nth(seat.index()).unwrap_or_default()
    }

    /// Every seat's [`Record::distinct_name`], in their order.
    pub fn distinct_names(&self) -> Vec<Text> {
        let rules = self.game().rules();
        let names = self.seat_names();
        let looks: Vec<String> = names.iter().map(look_of).collect();
        let mut distinct = Vec::new();
        for (seat, name) in rules.seats().zip(&names) {
            let alike = looks.iter().filter(|&look| *look == looks[seat.index()]);
            if alike.count() > 1 {
                distinct.push(name.text_with_seat(seat, rules));
            } else {
                distinct.push(name.text());
            }
        }
        distinct
    }

    pub(crate) fn name_of(&self, seat: Seat) -> SeatName {
        if self.has_stand_in(seat) {
            return SeatName::of_stand_in(self.table.player(seat), seat, self.game().rules());
        }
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
        if is_blank(title) {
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
        // A new record stores no English, whatever the old one did, and has no stand-ins.
        for old_seat in self.game().rules().seats() {
            if let SeatName::Computer(level) | SeatName::StandIn(level, _) = self.name_of(old_seat)
            {
                let seat = self.table.rematch_seat(old_seat);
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

/// What a reader would tell a name by: not its case, its spaces or what cannot be seen.
fn look_of(name: &SeatName) -> String {
    let mut look = name.text().to_string().to_lowercase();
    look.retain(|letter| !is_blank(letter.encode_utf8(&mut [0; 4])));
    look
}
