//! Which games move a person's rating.

use starhop_rules::{Ending, Game, Position, Seat, Strength};
use starhop_words::{Text, text};

use crate::Record;

/// Says that hints and takebacks have been counted since the first move.
const TAG: &str = "Rated";
const YES: &str = "yes";

/// Why a game of one person against the computer is not rated.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrated {
    SetUp,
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
        if self.lone_person().is_some() && !self.is_set_up() && self.game().entries().is_empty() {
            self.set_tag(TAG, YES);
        }
    }

    /// For a game whose players have been changed.
    pub fn end_rated(&mut self) {
        self.remove_tag(TAG);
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
    }
}
