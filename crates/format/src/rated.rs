//! Which games move a person's rating.

use starhop_rules::{Ending, Game, Position, Seat, Strength};
use starhop_words::{Text, text};

use crate::Record;

/// Says that hints and takebacks have been counted since the first move.
const TAG: &str = "Rated";
const YES: &str = "yes";
/// How many of the first entries were played in another game, or by other players.
const BORROWED: &str = "Borrowed";

/// Why a game of one person against the computer is not rated.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrated {
    SetUp,
    /// A computer on the person's side does part of the winning or losing.
    Partnered,
    Hinted,
    TakenBack,
    /// The computer agrees to any draw.
    Agreed,
    /// It was begun where nothing was counted: by the first release, from another game, or with other people.
    Untracked,
}

impl Unrated {
    /// That the game is not rated and why, as a sentence.
    pub fn text(self) -> Text {
        match self {
            Unrated::SetUp => text!("unrated-set-up"),
            Unrated::Partnered => text!("unrated-partnered"),
            Unrated::Hinted => text!("unrated-hinted"),
            Unrated::TakenBack => text!("unrated-taken-back"),
            Unrated::Agreed => text!("unrated-agreed"),
            Unrated::Untracked => text!("unrated-untracked"),
        }
    }
}

#[doc(hidden)]
impl Record {
    /// The first seat of the one person in a game against computers.
    pub fn lone_person(&self) -> Option<Seat> {
        let rules = self.game().rules();
        let mut people = rules
            .seats()
            .filter(|&seat| self.table.player(seat).is_person());
        let first = people.next()?;
        let is_same =
            |seat| rules.is_same_side(first, seat) && self.name_of(seat) == self.name_of(first);
        let has_stand_in = rules.seats().any(|seat| self.has_stand_in(seat));
        let has_rival = rules.sides().len() > 1;
        (people.all(is_same) && has_rival && !has_stand_in).then_some(first)
    }

    /// Marks a game that is about to begin as rated, if it is one that can be.
    pub fn begin_rated(&mut self) {
        let can_be_rated = self.why_unrated() == Some(Unrated::Untracked);
        if can_be_rated && self.game().entries().is_empty() {
            self.set_tag(TAG, YES);
        }
    }

    /// Undoes [`Record::begin_rated`].
    #[doc(hidden)]
    pub fn forgo_rating(&mut self) {
        self.tags.retain(|(name, _)| name != TAG);
    }

    /// For a game that other players take up. What has been played so far then counts as a set-up position.
    pub fn note_new_players(&mut self) {
        self.remove_tag(TAG);
        self.set_study(false);
        let entries = self.game().entries().len();
        if entries > 0 {
            self.set_tag(BORROWED, &entries.to_string());
        }
    }

    /// Whether the game counts towards its person's rating, or will if it goes on as it is.
    pub fn is_rated(&self) -> bool {
        self.lone_person().is_some() && self.why_unrated().is_none()
    }

    /// `None` too for a game that is not one person's against computers.
    pub fn why_unrated(&self) -> Option<Unrated> {
        self.lone_person()?;
        let is_tracked = self
            .tag(TAG)
            .is_some_and(|value| value.trim().eq_ignore_ascii_case(YES));
        if self.is_set_up() {
            Some(Unrated::SetUp)
        } else if self.has_computer_partner() {
            Some(Unrated::Partnered)
        } else if self.hints() > 0 {
            Some(Unrated::Hinted)
        } else if self.takebacks() > 0 {
            Some(Unrated::TakenBack)
        } else if self.ending() == Some(Ending::Agreed) {
            Some(Unrated::Agreed)
        } else {
            (!is_tracked).then_some(Unrated::Untracked)
        }
    }

    /// A [rematch](Record::rematch) from the usual start, with every computer at another level.
    pub fn next_game(&self, seed: u64, strength: Strength) -> Record {
        let mut next = self.rematch(seed);
        let rules = *self.game().rules();
        next.table.exchange_game(Game::new(rules));
        for seat in rules.seats() {
            if next.table.strength(seat).is_some() {
                next.table.seat_computer(seat, strength);
            }
        }
        next
    }

    pub(crate) fn is_set_up(&self) -> bool {
        *self.game().start() != Position::start(*self.game().rules())
            || self.tag(BORROWED).is_some()
    }

    /// Whether a person is known to have had help of any kind.
    pub(crate) fn is_aided(&self) -> bool {
        let mut seats = self.game().rules().seats();
        let has_stand_in = seats.any(|seat| self.has_stand_in(seat));
        self.hints() > 0 || self.takebacks() > 0 || has_stand_in || self.has_computer_partner()
    }

    fn has_computer_partner(&self) -> bool {
        let rules = self.game().rules();
        let is_person = |seat| self.table.player(seat).is_person();
        let people = rules.seats().filter(|&seat| is_person(seat));
        people
            .flat_map(|seat| rules.partners(seat))
            .any(|partner| !is_person(partner))
    }
}
