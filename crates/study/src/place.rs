//! Where in a study a position is.

use std::fmt;
use std::str::FromStr;

use starhop_format::Line;
use starhop_words::{Text, text};

/// The way off one line into a variation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turning {
    /// The index of the step that the variation replaces.
    pub(crate) step: usize,
    pub(crate) variation: usize,
}

/// A line, and how many of its steps have been played. In a variation that is at least one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub(crate) turnings: Vec<Turning>,
    pub(crate) played: usize,
}

impl Place {
    /// After so many entries of the main line.
    pub fn on_main_line(played: usize) -> Place {
        Place {
            turnings: Vec::new(),
            played,
        }
    }

    pub(crate) fn with_played(&self, played: usize) -> Place {
        Place {
            turnings: self.turnings.clone(),
            played,
        }
    }

    /// After the first move of one of the variations that branch off here.
    pub(crate) fn entering(&self, variation: usize) -> Place {
        let mut inside = self.with_played(1);
        inside.turnings.push(Turning {
            step: self.played,
            variation,
        });
        inside
    }

    /// The place that its variation branches from, with that variation's number.
    pub(crate) fn fork(&self) -> Option<(Place, usize)> {
        let mut outside = self.clone();
        let Turning { step, variation } = outside.turnings.pop()?;
        outside.played = step;
        Some((outside, variation))
    }

    /// A move back.
    pub(crate) fn previous(&self) -> Option<Place> {
        if self.played == 1
            && let Some((fork, _)) = self.fork()
        {
            return Some(fork.settled());
        }
        Some(self.with_played(self.played.checked_sub(1)?))
    }

    /// The start of a variation is a place of the line outside it.
    fn settled(mut self) -> Place {
        while self.played == 0
            && let Some((fork, _)) = self.fork()
        {
            self = fork;
        }
        self
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Turning { step, variation } in &self.turnings {
            write!(f, "{step}.{variation}.")?;
        }
        write!(f, "{}", self.played)
    }
}

impl FromStr for Place {
    type Err = Text;

    fn from_str(text: &str) -> Result<Place, Text> {
        let numbers = text.splitn(2 * Line::DEEPEST + 1, '.').map(str::parse);
        let numbers: Vec<usize> = numbers.collect::<Result<_, _>>().unwrap_or_default();
        let (pairs, &[played]) = numbers.as_chunks() else {
            return Err(text!("study-no-such-place"));
        };
        let turnings = pairs
            .iter()
            .map(|&[step, variation]| Turning { step, variation });
        let place = Place {
            turnings: turnings.collect(),
            played,
        };
        Ok(place.settled())
    }
}
