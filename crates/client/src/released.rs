//! Released items that have a successor. Nothing in Starhop calls them.

#![allow(deprecated)]

use std::fmt;
use std::str::FromStr;

use starhop_format::Record;
use starhop_rules::{Game, Hole, Level, Star};
use starhop_table::TimeControl;
use starhop_words::say;

use crate::setup::new_record;
use crate::{Card, Heading, Occupant, Setup, View};

impl Heading {
    /// [`Heading::on`] the full board.
    #[deprecated(note = "use `Heading::on`")]
    pub fn from(self, at: Hole, turn: usize) -> Hole {
        self.on(Star::FULL, at, turn)
    }
}

impl View {
    /// The cards of a finished game, best place first.
    #[deprecated(note = "use `View::sides_by_place`")]
    pub fn podium(&self) -> Vec<&Card> {
        let mut cards: Vec<&Card> = self.cards.iter().collect();
        cards.retain(|card| card.place.is_some());
        cards.sort_by_key(|card| card.place);
        cards
    }
}

/// Who is to sit in a seat, of those that the first release knew. [`Occupant`] has them all.
///
/// It is displayed and parsed as the word that commands and settings use.
#[deprecated(note = "use `Occupant`")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sitter {
    /// Someone at this screen.
    Human,
    /// Whoever follows the link to an online game.
    Open,
    Computer(Level),
}

impl fmt::Display for Sitter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Occupant::from(*self).fmt(f)
    }
}

impl FromStr for Sitter {
    type Err = String;

    fn from_str(text: &str) -> Result<Sitter, String> {
        if text.trim().eq_ignore_ascii_case("human") {
            return Ok(Sitter::Human);
        }
        match Level::parse(text) {
            Ok(level) => Ok(Sitter::Computer(level)),
            Err(unknown) => Err(say!("setup-unknown-sitter", reason = unknown.text())),
        }
    }
}

impl From<Sitter> for Occupant {
    fn from(sitter: Sitter) -> Occupant {
        match sitter {
            Sitter::Human => Occupant::Human,
            Sitter::Open => Occupant::Open,
            Sitter::Computer(level) => Occupant::Computer(level.into()),
        }
    }
}

impl Setup {
    /// A new record of a game with these sitters, dated today.
    #[deprecated(note = "use `Client::seated`")]
    pub fn seated(
        game: Game,
        sitters: &[Sitter],
        clock: Option<TimeControl>,
        own_name: &str,
    ) -> Record {
        let occupants: Vec<Occupant> = sitters.iter().map(|&sitter| sitter.into()).collect();
        new_record(game, &occupants, clock, own_name)
    }
}
