//! The names of the computer's levels.

use std::fmt;
use std::str::FromStr;

use starhop_words::{Text, text};

use crate::phrases::excerpt;

/// The five levels that have a name, weakest first. [`Strength`](crate::Strength) has all twenty.
///
/// Records and the server name levels, so the names live with the rules.
///
/// ```
/// use starhop_rules::Level;
///
/// assert!(Level::parse("Hard")? < Level::Master);
/// # Ok::<(), starhop_rules::UnknownLevel>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
    Master,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Level; 5] = [
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Master,
    ];

    /// The level's name in records, commands and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
        }
    }

    /// What a player calls the level, as it stands within a sentence.
    pub fn label(self) -> Text {
        Text::message(format!("level-{}", self.name()))
    }

    /// Reads a level's name, ignoring case and the space around it.
    ///
    /// ```
    /// use starhop_rules::Level;
    ///
    /// assert_eq!(Level::parse(" Hard"), Ok(Level::Hard));
    /// assert!(Level::parse("brutal").is_err());
    /// ```
    pub fn parse(text: &str) -> Result<Level, UnknownLevel> {
        Level::named(text).ok_or_else(|| UnknownLevel {
            given: excerpt(text),
            accepts_numbers: false,
        })
    }

    pub(crate) fn named(text: &str) -> Option<Level> {
        let mut levels = Self::ALL.into_iter();
        levels.find(|level| level.name().eq_ignore_ascii_case(text.trim()))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Level, String> {
        Level::parse(text).map_err(|unknown| unknown.to_string())
    }
}

/// Text that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub struct UnknownLevel {
    given: String,
    accepts_numbers: bool,
}

impl UnknownLevel {
    /// For text that could have been a number too.
    pub(crate) fn on_ladder(text: &str) -> UnknownLevel {
        UnknownLevel {
            given: excerpt(text),
            accepts_numbers: true,
        }
    }

    /// The reason, which names the levels that there are.
    pub fn text(&self) -> Text {
        let levels = Text::all_of(Level::ALL.map(Level::name));
        if self.accepts_numbers {
            return text!("strength-unknown", given = &self.given, levels = levels);
        }
        text!("level-unknown", given = &self.given, levels = levels)
    }
}
