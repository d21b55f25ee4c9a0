//! Why text is not a hole, a move or an action.

use starhop_words::{Text, text};

/// No legal move needs more: Capture has 60 pieces to take, and a race chain fewer holes to visit.
pub(crate) const LONGEST_PATH: usize = 128;

/// Why text is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
#[non_exhaustive]
pub enum Unreadable {
    /// This looks like a hole's name, but is off the star.
    NoSuchHole(String),
    /// The text does not have the form of a move.
    NotAMove,
    /// The path has more holes than any legal move.
    TooLong,
    /// `resign` or `timeout` lacks its seat.
    NoSeat,
}

impl Unreadable {
    /// The reason, for a player to read.
    pub fn text(&self) -> Text {
        match self {
            Self::NoSuchHole(name) => text!("unreadable-no-such-hole", name = name),
            Self::NotAMove => text!("unreadable-not-a-move"),
            Self::TooLong => text!("unreadable-too-long", most = LONGEST_PATH),
            Self::NoSeat => text!("unreadable-no-seat"),
        }
    }
}
