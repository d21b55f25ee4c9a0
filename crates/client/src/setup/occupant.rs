//! Who is chosen for a seat.

use std::fmt;
use std::str::FromStr;

use starhop_rules::Strength;
use starhop_words::say;

const HUMAN: &str = "human";
const MATCHED: &str = "match";

/// Who is to sit in a seat.
///
/// It is displayed and parsed as the word that commands and settings use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Occupant {
    /// Someone at this screen.
    Human,
    /// Whoever follows the link to an online game.
    Open,
    Computer(Strength),
    /// A computer at the level that suits the person, as of when the game begins.
    Matched,
}

impl fmt::Display for Occupant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Occupant::Human => f.write_str(HUMAN),
            Occupant::Open => f.write_str("open"),
            Occupant::Computer(strength) => strength.fmt(f),
            Occupant::Matched => f.write_str(MATCHED),
        }
    }
}

impl FromStr for Occupant {
    type Err = String;

    fn from_str(text: &str) -> Result<Occupant, String> {
        if text.trim().eq_ignore_ascii_case(HUMAN) {
            return Ok(Occupant::Human);
        }
        if text.trim().eq_ignore_ascii_case(MATCHED) {
            return Ok(Occupant::Matched);
        }
        match Strength::parse(text) {
            Ok(strength) => Ok(Occupant::Computer(strength)),
            Err(unknown) => Err(say!("setup-unknown-occupant", reason = unknown.text())),
        }
    }
}
