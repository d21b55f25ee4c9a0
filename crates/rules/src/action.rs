//! What stands in a game's move list.

use std::fmt;
use std::str::FromStr;

use crate::{Move, Notation, Seat, Unreadable};

/// Something that stands in a game's move list. `Action<Notation>` is its unchecked form.
///
/// ```
/// use starhop_rules::{Action, Notation, Seat};
///
/// let action: Action<Notation> = "resign:1".parse()?;
/// assert_eq!(action, Action::Resign(Seat::FIRST));
/// # Ok::<(), starhop_rules::Unreadable>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action<M = Move> {
    /// The seat to move moves, or passes.
    Move(M),
    /// A seat gives up for its side, whether or not it is to move.
    Resign(Seat),
    /// A seat runs out of time.
    Timeout(Seat),
    /// The seats still playing agree to stop.
    Draw,
}

impl<M: fmt::Display> fmt::Display for Action<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Move(played) => played.fmt(f),
            Action::Resign(seat) => write!(f, "resign:{seat}"),
            Action::Timeout(seat) => write!(f, "timeout:{seat}"),
            Action::Draw => f.write_str("draw"),
        }
    }
}

impl FromStr for Action<Notation> {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let (word, number) = text.split_once(':').unwrap_or((text, ""));
        let word = word.trim();
        if word.eq_ignore_ascii_case("resign") {
            return Ok(Action::Resign(read_seat(number)?));
        }
        if word.eq_ignore_ascii_case("timeout") {
            return Ok(Action::Timeout(read_seat(number)?));
        }
        if word.eq_ignore_ascii_case("draw") && number.is_empty() {
            return Ok(Action::Draw);
        }
        Ok(Action::Move(text.parse()?))
    }
}

fn read_seat(text: &str) -> Result<Seat, Unreadable> {
    let number = text.trim().parse().map_err(|_| Unreadable::NoSeat)?;
    Seat::from_number(number).ok_or(Unreadable::NoSeat)
}

impl From<&Action> for Action<Notation> {
    fn from(action: &Action) -> Self {
        match action {
            Action::Move(played) => Action::Move(played.into()),
            Action::Resign(seat) => Action::Resign(*seat),
            Action::Timeout(seat) => Action::Timeout(*seat),
            Action::Draw => Action::Draw,
        }
    }
}

/// One item of a game's move list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The seat whose turn it was.
    pub turn: Seat,
    /// What was played.
    pub action: Action,
}

impl Entry {
    /// The move or pass, if that is what the action is.
    pub fn as_move(&self) -> Option<&Move> {
        match &self.action {
            Action::Move(played) => Some(played),
            _ => None,
        }
    }
}
