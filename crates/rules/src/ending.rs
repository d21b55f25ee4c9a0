//! The ways in which a game ends.

use std::fmt;

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// A side filled its targets.
    Goal,
    /// Capture has no hop left.
    NoHops,
    /// A position stood for the third time.
    Repetition,
    /// The move limit was reached.
    Limit,
    /// A seat resigned, and at most one side was left.
    Resign,
    /// A seat ran out of time, and at most one side was left.
    Timeout,
    /// A draw was agreed.
    Agreed,
}

impl Ending {
    /// The ending's name in records and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Goal => "goal",
            Self::NoHops => "no-hops",
            Self::Repetition => "repetition",
            Self::Limit => "limit",
            Self::Resign => "resign",
            Self::Timeout => "timeout",
            Self::Agreed => "agreed",
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
