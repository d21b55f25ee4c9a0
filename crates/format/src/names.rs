//! Who is who in a record, and what the game is called.

use starhop_rules::{HeadStart, Seat, Side};
use starhop_table::{Player, is_blank};
use starhop_words::{Text, text};

use crate::Record;
use crate::seat_name::{SeatName, read_seat, shown};

/// Holds the number of the seat that is called "You", or of several with commas between.
const OWN_SEAT_TAG: &str = "You";
/// The most characters of a title that are shown.
const LONGEST_TITLE: usize = 120;

const SETS_TAG: &str = "Sets";
const SETS_EACH: &str = "each";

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

    /// Whether all the seats of a side go by one name, as those of a player with several sets do.
    pub fn has_one_name_a_side(&self) -> bool {
        let rules = self.game().rules();
        let names = self.seat_names();
        let mut sides = rules.sides();
        sides.all(|side| SeatName::on_side(&names, rules, side).len() == 1)
    }

    /// Like [`Record::seat_name`], with the seat's colour added if another has the same name.
    pub fn distinct_name(&self, seat: Seat) -> Text {
        let mut names = self.distinct_names().into_iter();
        names.nth(seat.index()).unwrap_or_default()
    }

    /// Every seat's [`Record::distinct_name`], in their order.
    pub fn distinct_names(&self) -> Vec<Text> {
        self.names_apart_from(|seat, other| seat != other)
    }

    /// What to call whoever plays a seat. Partners may share this name, as one player's sets do.
    pub fn player_name(&self, seat: Seat) -> Text {
        let rules = self.game().rules();
        let names = self.names_apart_from(|seat, other| !rules.is_same_side(seat, other));
        names.into_iter().nth(seat.index()).unwrap_or_default()
    }

    /// Every seat's name, with its colour if it could be taken for a seat that it `must_differ` from.
    fn names_apart_from(&self, must_differ: impl Fn(Seat, Seat) -> bool) -> Vec<Text> {
        let rules = self.game().rules();
        let names = self.seat_names();
        let looks: Vec<String> = names.iter().map(look_of).collect();
        let mut distinct = Vec::new();
        for (seat, name) in rules.seats().zip(&names) {
            let mut others = rules.seats().filter(|&other| must_differ(seat, other));
            if others.any(|other| looks[other.index()] == looks[seat.index()]) {
                distinct.push(name.text_with_seat(seat, rules));
            } else {
                distinct.push(name.text());
            }
        }
        distinct
    }

    /// What to call a side: its players, or its team where those names would not tell it from another.
    pub fn side_name(&self, side: Side) -> Text {
        if !self.game().rules().has_teams() {
            return self.distinct_name(side.first_seat());
        }
        match self.telling_names(side) {
            Some(names) => Text::all_of(names.iter().map(SeatName::text)),
            None => side.label(),
        }
    }

    /// The names on a side, unless every one of them is found on another side too.
    pub(crate) fn telling_names(&self, side: Side) -> Option<Vec<SeatName>> {
        let rules = self.game().rules();
        let rivals = rules.seats().filter(|&seat| rules.side(seat) != side);
        let rivals: Vec<String> = rivals.map(|seat| look_of(&self.name_of(seat))).collect();
        let names = SeatName::on_side(&self.seat_names(), rules, side);
        let is_telling = names.iter().any(|name| !rivals.contains(&look_of(name)));
        is_telling.then_some(names)
    }

    pub(crate) fn name_of(&self, seat: Seat) -> SeatName {
        self.name_by_player(seat).at(self.table.strength(seat))
    }

    fn name_by_player(&self, seat: Seat) -> SeatName {
        if self.has_stand_in(seat) {
            return SeatName::of_stand_in(self.table.player(seat), seat, self.game().rules());
        }
        let name = SeatName::of(self.table.player(seat), seat, self.game().rules());
        let is_nameless_person = matches!(name, SeatName::Colour(_) | SeatName::Numbered(_));
        if is_nameless_person && self.is_tagged_as_own(seat) {
            return SeatName::You;
        }
        if is_nameless_person && self.is_tagged_as_sets() {
            return SeatName::Numbered(self.game().rules().side(seat).first_seat());
        }
        name
    }

    pub(crate) fn is_tagged_as_own(&self, seat: Seat) -> bool {
        let mut numbers = self.tag(OWN_SEAT_TAG).unwrap_or_default().split(',');
        numbers.any(|number| read_seat(number.trim()) == Some(seat))
    }

    fn is_tagged_as_sets(&self) -> bool {
        self.tag(SETS_TAG) == Some(SETS_EACH)
    }

    /// Marks each team as one player's, so that people with no name go by a number and not by colours.
    pub fn set_sets_each(&mut self) {
        self.set_tag(SETS_TAG, SETS_EACH);
    }

    /// The first seat that is called "You", if there is one.
    #[doc(hidden)]
    pub fn own_seat(&self) -> Option<Seat> {
        let mut seats = self.game().rules().seats();
        seats.find(|&seat| self.name_of(seat) == SeatName::You)
    }

    /// Marks the seat of the one person at this device. The mark counts only while that seat holds
    /// a person with no name.
    pub fn set_own_seat(&mut self, seat: Seat) {
        self.set_own_seats(&[seat]);
    }

    /// Like [`Record::set_own_seat`], for a person with several sets.
    pub fn set_own_seats(&mut self, seats: &[Seat]) {
        let numbers: Vec<String> = seats.iter().map(Seat::to_string).collect();
        self.set_tag(OWN_SEAT_TAG, &numbers.join(","));
    }

    /// The `Title` tag unless it is blank, safe to show anywhere.
    pub fn given_title(&self) -> Option<String> {
        let title = self.tag("Title")?;
        if is_blank(title) {
            return None;
        }
        Some(shown(title, LONGEST_TITLE))
    }

    /// Sets the `Title` or the `Date`, or removes it if `value` is blank.
    #[doc(hidden)]
    pub fn set_detail(&mut self, tag: &str, value: &str) {
        if is_blank(value) {
            self.remove_tag(tag);
        } else {
            self.set_tag(tag, &shown(value.trim(), LONGEST_TITLE));
        }
    }

    /// The `Title` tag, or else who played, safe to show anywhere.
    pub fn heading(&self) -> Text {
        match self.given_title() {
            Some(title) => title.into(),
            None => SeatName::heading_under(self.game().rules(), &self.seat_names()),
        }
    }

    /// Who has a head start and by how much, if anyone has.
    pub fn head_start_text(&self) -> Option<Text> {
        let head_start = HeadStart::of(self.game().start())?;
        let label = head_start.label(self.distinct_name(head_start.seat()));
        Some(text!("head-start-in-force", head_start = label))
    }

    /// A new game from the same start, with everyone moved round a seat. The own seat moves with
    /// its person and several sets stay so; other tags and the comments are left behind.
    pub fn rematch(&self, seed: u64) -> Record {
        let mut rematch = Record::new(self.table.rematch(seed));
        // A new record stores no English, whatever the old one did, and has no stand-ins.
        for old_seat in self.game().rules().seats() {
            if let Some(strength) = self.name_of(old_seat).strength() {
                let seat = self.table.rematch_seat(old_seat);
                rematch.table.seat_computer(seat, strength);
            }
        }
        let mut own_seats = Vec::new();
        for old_seat in self.game().rules().seats() {
            if self.name_of(old_seat) == SeatName::You && self.table.player(old_seat).is_person() {
                let seat = self.table.rematch_seat(old_seat);
                rematch.table.seat_player(seat, Player::default());
                own_seats.push(seat);
            }
        }
        if !own_seats.is_empty() {
            own_seats.sort();
            rematch.set_own_seats(&own_seats);
        }
        if self.is_tagged_as_sets() {
            rematch.set_sets_each();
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
