//! What the coach says about an attempt at a lesson or puzzle.

use starhop_words::{Text, text};

/// How an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// There are moves still to make.
    Trying,
    /// The goal is met.
    Solved,
    /// The moves are used up, and the goal is not met, or not in the way that the lesson teaches.
    Failed,
}

impl Verdict {
    /// The verdict's name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Trying => "trying",
            Verdict::Solved => "solved",
            Verdict::Failed => "failed",
        }
    }
}

/// How an attempt stands, and why. See [`Exercise::assess`](super::Exercise::assess).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Feedback(pub(super) Standing);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    MovesLeft(usize),
    Filled,
    NotFilled,
    /// Without what the lesson teaches, and what to say of that.
    FilledAnotherWay(Text),
    TooManyMoves {
        allowed: usize,
    },
    NoChainYet,
    TookMost(usize),
    TookTooFew(usize),
    NoMoveYet,
    FoundBest,
    MissedBest,
    /// The move that was played in the game.
    SameMistake,
}

impl Feedback {
    /// Whether the attempt is over, and how it ended.
    pub fn verdict(&self) -> Verdict {
        match self.0 {
            Standing::MovesLeft(_) | Standing::NoChainYet | Standing::NoMoveYet => Verdict::Trying,
            Standing::Filled | Standing::TookMost(_) | Standing::FoundBest => Verdict::Solved,
            Standing::NotFilled
            | Standing::FilledAnotherWay(_)
            | Standing::TooManyMoves { .. }
            | Standing::MissedBest
            | Standing::SameMistake
            | Standing::TookTooFew(_) => Verdict::Failed,
        }
    }

    /// What to tell the player, in a sentence or two.
    pub fn text(&self) -> Text {
        match self.0 {
            Standing::MovesLeft(moves) => text!("attempt-moves-left", moves = moves),
            Standing::Filled => text!("attempt-filled"),
            Standing::NotFilled => text!("attempt-not-filled"),
            Standing::FilledAnotherWay(ref correction) => correction.clone(),
            Standing::TooManyMoves { allowed } => text!("attempt-too-many-moves", moves = allowed),
            Standing::NoMoveYet => text!("attempt-no-move-yet"),
            Standing::FoundBest => text!("attempt-found-best"),
            Standing::MissedBest => text!("attempt-missed-best"),
            Standing::SameMistake => text!("attempt-same-mistake"),
            Standing::NoChainYet => text!("attempt-no-chain-yet"),
            Standing::TookMost(taken) => text!("attempt-took-most", taken = taken),
            Standing::TookTooFew(taken) => text!("attempt-took-too-few", taken = taken),
        }
    }
}
