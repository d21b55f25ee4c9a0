//! The ladder of twenty levels, on which the five names have their places.

use std::fmt;
use std::str::FromStr;

use starhop_words::{Text, text};

use crate::level::{Level, UnknownLevel};

/// A computer's level, from 1 to 20. Each [`Level`] is the name of one of them.
///
/// ```
/// use starhop_rules::{Level, Strength};
///
/// let seven = Strength::parse("7")?;
/// assert_eq!(seven.name(), None);
/// assert!(Strength::from(Level::Easy) < seven);
/// assert_eq!(Strength::parse("Master")?.number(), 20);
/// # Ok::<(), starhop_rules::UnknownLevel>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(u8);

impl Strength {
    /// Level 1.
    pub const WEAKEST: Strength = Strength(1);
    /// Level 20, which is `master`.
    pub const STRONGEST: Strength = Strength(20);

    /// Every level, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Strength> + ExactSizeIterator + Clone {
        (Self::WEAKEST.0..=Self::STRONGEST.0).map(Strength)
    }

    /// The level with this number, if there is one.
    pub fn new(number: usize) -> Option<Strength> {
        Strength::all().find(|strength| strength.number() == number)
    }

    /// Reads a number or a name, ignoring case and the space around it.
    pub fn parse(text: &str) -> Result<Strength, UnknownLevel> {
        if let Some(level) = Level::named(text) {
            return Ok(level.into());
        }
        let number = text.trim().parse().ok();
        number
            .and_then(Strength::new)
            .ok_or_else(|| UnknownLevel::on_ladder(text))
    }

    /// From 1.
    pub fn number(self) -> usize {
        self.0.into()
    }

    /// Its place in a list by level, from 0.
    pub fn index(self) -> usize {
        self.number() - 1
    }

    /// Its name, if it is one of the five that have one.
    pub fn name(self) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| self == level.into())
    }

    /// The name that is fewest levels away, or of two the weaker.
    pub fn nearest_name(self) -> Level {
        let distance = |level: &Level| self.0.abs_diff(Strength::from(*level).0);
        let nearest = Level::ALL.into_iter().min_by_key(distance);
        nearest.unwrap_or(Level::Master)
    }

    /// What a player calls the level within a sentence: its name, or else its number.
    pub fn label(self) -> Text {
        match self.name() {
            Some(level) => level.label(),
            None => text!("strength-number", number = self.number()),
        }
    }

    /// What it is called in a list of all levels: its number, and any name.
    pub fn ladder_label(self) -> Text {
        let number = self.number();
        match self.name() {
            Some(level) => text!("strength-rung-named", number = number, name = level.label()),
            None => text!("strength-rung", number = number),
        }
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Strength {
        Strength(match level {
            Level::Easy => 4,
            Level::Medium => 6,
            Level::Hard => 9,
            Level::Expert => 15,
            Level::Master => 20,
        })
    }
}

/// The word for commands and settings: the name if there is one, which every release reads, or else the number.
impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(level) => level.fmt(f),
            None => self.0.fmt(f),
        }
    }
}

impl FromStr for Strength {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Strength, UnknownLevel> {
        Strength::parse(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_reads_back_from_its_word_and_its_number() {
        for strength in Strength::all() {
            assert_eq!(Strength::parse(&strength.to_string()), Ok(strength));
            assert_eq!(format!(" {} ", strength.number()).parse(), Ok(strength));
        }
    }

    #[test]
    fn a_number_off_the_ladder_is_refused_with_the_range() {
        for text in ["0", "21", "-1", "7.5", "", "99999999999999999999999"] {
            let reason = Strength::parse(text).unwrap_err().to_string();
            assert!(reason.contains("1 to 20"), "{reason}");
        }
    }

    #[test]
    fn the_nearest_names_rise_with_the_ladder() {
        assert!(Strength::all().map(Strength::nearest_name).is_sorted());
        for level in Level::ALL {
            assert_eq!(Strength::from(level).nearest_name(), level);
        }
    }
}
