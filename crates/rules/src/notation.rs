//! Moves as text, before and after they are checked.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use smallvec::SmallVec;
use unicode_normalization::UnicodeNormalization;

use crate::capture::hopped_over;
use crate::unreadable::LONGEST_PATH;
use crate::{Hole, HoleSet, Rules, Unreadable};

/// A move as someone wrote it, which may or may not be legal. No holes means `pass`.
///
/// ```
/// use starhop_rules::{Notation, Unreadable};
///
/// let written: Notation = "J4 - K5".parse()?;
/// assert_eq!(written.to_string(), "j4-k5");
/// assert_eq!("ｊ４ーＫ５".parse(), Ok(written));
/// assert_eq!("pass".parse(), Ok(Notation::PASS));
/// assert_eq!("j4".parse::<Notation>(), Err(Unreadable::NotAMove));
/// # Ok::<(), Unreadable>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notation(pub(crate) Vec<Hole>);

impl Notation {
    /// The move of a seat that cannot move.
    pub const PASS: Notation = Notation(Vec::new());

    /// Whether a character joins the holes of a move: a hyphen, or a dash that a word processor or an input method put in its place.
    pub fn is_dash(character: char) -> bool {
        matches!(
            character,
            '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '－' | 'ー'
        )
    }
}

impl From<&[Hole]> for Notation {
    fn from(path: &[Hole]) -> Notation {
        Notation(path.to_vec())
    }
}

impl From<&Move> for Notation {
    fn from(legal: &Move) -> Notation {
        legal.path().into()
    }
}

impl FromStr for Notation {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Notation, Unreadable> {
        let text = plain(text);
        if text.trim().eq_ignore_ascii_case("pass") {
            return Ok(Notation::PASS);
        }
        let names = text.split(Notation::is_dash).take(LONGEST_PATH + 1);
        let path = names
            .map(|name| name.trim().parse())
            .collect::<Result<Vec<Hole>, _>>()?;
        match path.len() {
            0 | 1 => Err(Unreadable::NotAMove),
            2..=LONGEST_PATH => Ok(Notation(path)),
            _ => Err(Unreadable::TooLong),
        }
    }
}

/// Without the full-width forms that an input method types.
fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    text.nfkc().collect()
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_path(&self.0, f)
    }
}

/// A move that was legal in the position it was checked against, with its whole path.
///
/// ```
/// use starhop_rules::{Action, Game, Hole, Rules};
///
/// let mut game = Game::new(Rules::default());
/// game.play(Action::Move("l4-m5".parse()?))?;
/// game.play(Action::Move("j14-k13".parse()?))?;
///
/// // The two ends are enough, and the way between them is found.
/// let chain = game.check(&"n2-n6".parse()?)?;
/// assert_eq!(chain.to_string(), "n2-l4-n6");
/// let passed: Vec<Hole> = chain.hopped_over().collect();
/// assert_eq!(passed, ["m3".parse::<Hole>()?, "m5".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Move(
    /// Nearly every path fits in place, so that copying a game takes no allocation for each move.
    pub(crate) SmallVec<[Hole; 16]>,
);

impl Move {
    pub(crate) fn pass() -> Move {
        Move(SmallVec::new())
    }

    /// Every hole that the piece touches, the first included. Empty for a pass.
    pub fn path(&self) -> &[Hole] {
        &self.0
    }

    /// Where the piece starts and ends, unless this is a pass.
    pub fn ends(&self) -> Option<(Hole, Hole)> {
        Some((*self.0.first()?, *self.0.last()?))
    }

    /// The pieces hopped over, in order. In Capture these are the pieces taken.
    pub fn hopped_over(&self) -> impl Iterator<Item = Hole> {
        hopped_over(&self.0)
    }

    /// Whether two moves of one position leave the same. In a race the way between the ends does not matter.
    pub fn has_same_effect(&self, other: &Move, rules: &Rules) -> bool {
        let taken = |played: &Move| played.hopped_over().collect::<HoleSet>();
        self.ends() == other.ends() && (!rules.is_capture() || taken(self) == taken(other))
    }

    /// The same move, with no hole touched twice. Only in a race is it sure to be legal.
    pub(crate) fn without_loops(&self) -> Move {
        let mut path: SmallVec<[Hole; 16]> = SmallVec::new();
        for &hole in &self.0 {
            if let Some(first_visit) = path.iter().position(|&earlier| earlier == hole) {
                path.truncate(first_visit);
            }
            path.push(hole);
        }
        Move(path)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_path(&self.0, f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_path(&self.0, f)
    }
}

fn write_path(path: &[Hole], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let Some((first, rest)) = path.split_first() else {
        return f.write_str("pass");
    };
    fmt::Display::fmt(first, f)?;
    for hole in rest {
        f.write_str("-")?;
        fmt::Display::fmt(hole, f)?;
    }
    Ok(())
}
