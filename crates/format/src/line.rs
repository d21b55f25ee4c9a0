//! A run of moves with its marks, comments and variations.

use std::fmt;
use std::str::FromStr;

use starhop_rules::{Action, Entry, Game, Illegal, Notation};

/// What someone thinks of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveMark {
    Brilliant,
    Good,
    Interesting,
    Dubious,
    Mistake,
    Blunder,
}

impl MoveMark {
    /// Best first.
    pub const ALL: &[MoveMark] = &[
        MoveMark::Brilliant,
        MoveMark::Good,
        MoveMark::Interesting,
        MoveMark::Dubious,
        MoveMark::Mistake,
        MoveMark::Blunder,
    ];

    /// As a record writes it.
    pub fn symbol(self) -> &'static str {
        match self {
            MoveMark::Brilliant => "!!",
            MoveMark::Good => "!",
            MoveMark::Interesting => "!?",
            MoveMark::Dubious => "?!",
            MoveMark::Mistake => "?",
            MoveMark::Blunder => "??",
        }
    }

    /// The plain form of a character that marks are typed with.
    pub(crate) fn plain(character: char) -> Option<&'static str> {
        match character {
            '!' | '！' => Some("!"),
            '?' | '？' => Some("?"),
            '‼' => Some("!!"),
            '⁇' => Some("??"),
            '⁉' => Some("!?"),
            '⁈' => Some("?!"),
            _ => None,
        }
    }
}

impl fmt::Display for MoveMark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.symbol())
    }
}

impl FromStr for MoveMark {
    type Err = ();

    fn from_str(text: &str) -> Result<MoveMark, ()> {
        let plain: Option<String> = text.chars().map(MoveMark::plain).collect();
        let plain = plain.ok_or(())?;
        let mut marks = MoveMark::ALL.iter().copied();
        marks.find(|mark| mark.symbol() == plain).ok_or(())
    }
}

/// A game's main line, or a variation. It serves Starhop's own crates, and is not promised to others.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// The comments before its first move.
    pub preface: Vec<String>,
    /// A variation has at least one.
    pub steps: Vec<Step>,
}

/// An entry of a [`Line`].
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub entry: Entry,
    pub round: usize,
    pub mark: Option<MoveMark>,
    pub comments: Vec<String>,
    /// What could have been played instead.
    pub variations: Vec<Line>,
}

impl Line {
    /// A game's moves, with no notes.
    pub(crate) fn bare(game: &Game) -> Line {
        let numbered = game.entries().iter().zip(game.rounds());
        Line::of(
            numbered
                .map(|(entry, round)| Step::bare(entry, round))
                .collect(),
        )
    }

    /// The most variations that may lie one inside another.
    pub const DEEPEST: usize = 64;

    /// A line with nothing said before it.
    pub fn of(steps: Vec<Step>) -> Line {
        Line {
            preface: Vec::new(),
            steps,
        }
    }

    /// How many variations lie one inside another in it, at the most.
    pub fn depth(&self) -> usize {
        let variations = self.steps.iter().flat_map(|step| &step.variations);
        variations.map(|line| 1 + line.depth()).max().unwrap_or(0)
    }

    /// Its entries, with those of its variations.
    pub fn size(&self) -> usize {
        let variations = self.steps.iter().flat_map(|step| &step.variations);
        self.steps.len() + variations.map(Line::size).sum::<usize>()
    }
}

impl Step {
    pub(crate) fn bare(entry: &Entry, round: usize) -> Step {
        Step {
            entry: entry.clone(),
            round,
            mark: None,
            comments: Vec::new(),
            variations: Vec::new(),
        }
    }

    /// Plays an action, and gives the step that it makes.
    pub fn play(game: &mut Game, action: Action<Notation>) -> Result<Step, Illegal> {
        let index = game.entries().len();
        game.play(action)?;
        let round = game.rounds_after(index).next().unwrap_or(1);
        Ok(Step::bare(&game.entries()[index], round))
    }

    /// Plays it again, in the position that it was made in.
    pub fn replay(&self, game: &mut Game) -> Result<(), Illegal> {
        game.play(Action::from(&self.entry.action))
    }
}
