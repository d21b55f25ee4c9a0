use starhop_rules::Hole;
use starhop_words::{Text, text};

/// Why the solver has no finish to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
#[non_exhaustive]
pub enum Unsolved {
    /// Capture has no target.
    Capture,
    /// Another seat's piece stands in this hole of the target.
    Blocked(Hole),
    /// The search gave up.
    NotFound,
}

impl Unsolved {
    /// The reason as a clause.
    pub fn text(&self) -> Text {
        match self {
            Unsolved::Capture => text!("unsolved-capture"),
            Unsolved::Blocked(piece) => text!("unsolved-blocked", piece = piece.to_string()),
            Unsolved::NotFound => text!("unsolved-not-found"),
        }
    }
}
