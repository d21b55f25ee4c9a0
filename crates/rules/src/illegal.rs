//! Why an action is not allowed.

use starhop_words::{Text, text};

use crate::{Hole, Seat};

/// Why an action is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
#[non_exhaustive]
pub enum Illegal {
    /// The game has ended.
    GameOver,
    /// The game has as many entries as a record may hold.
    GameTooLong,
    /// This seat has finished or left, or is not at the table.
    NotPlaying(Seat),
    /// The move begins at this empty hole.
    NoPiece(Hole),
    /// The move begins with another seat's piece.
    NotYours { hole: Hole, owner: Seat, turn: Seat },
    /// Only a seat that cannot move may pass.
    NeedlessPass,
    /// A race move ends where it began.
    BackToStart,
    /// The piece would land on another, in this hole.
    Taken(Hole),
    /// The hop would pass over this empty hole.
    NothingToHop(Hole),
    /// A second piece, in this hole, blocks a long hop.
    InTheWay(Hole),
    /// A step is part of a longer path.
    StepInChain,
    /// Capture has no steps.
    StepInCapture,
    /// No single hop leads from the first hole to the second.
    NotAHop(Hole, Hole),
    /// No move leads from the first hole to the second.
    NoWay(Hole, Hole),
    /// The piece would enter a closed point at this hole.
    Closed(Hole),
    /// The move ends at this hole, in a point that it may only pass through.
    NoStopping(Hole),
    /// The piece would leave its locked target from this hole.
    Locked(Hole),
    /// The path names this hole, which the small board does not have.
    OffBoard(Hole),
}

impl Illegal {
    /// The reason, for a player to read.
    pub fn text(&self) -> Text {
        match *self {
            Self::GameOver => text!("illegal-game-over"),
            Self::GameTooLong => text!("illegal-game-too-long"),
            Self::NotPlaying(seat) => text!("illegal-not-playing", seat = seat.number()),
            Self::NoPiece(hole) => text!("illegal-no-piece", hole = hole.to_string()),
            Self::NotYours { hole, owner, turn } => text!(
                "illegal-not-yours",
                hole = hole.to_string(),
                owner = owner.number(),
                turn = turn.number()
            ),
            Self::NeedlessPass => text!("illegal-needless-pass"),
            Self::BackToStart => text!("illegal-back-to-start"),
            Self::Taken(hole) => text!("illegal-taken", hole = hole.to_string()),
            Self::NothingToHop(hole) => text!("illegal-nothing-to-hop", hole = hole.to_string()),
            Self::InTheWay(hole) => text!("illegal-in-the-way", hole = hole.to_string()),
            Self::StepInChain => text!("illegal-step-in-chain"),
            Self::StepInCapture => text!("illegal-step-in-capture"),
            Self::NotAHop(from, to) => text!(
                "illegal-not-a-hop",
                from = from.to_string(),
                to = to.to_string()
            ),
            Self::NoWay(from, to) => text!(
                "illegal-no-way",
                from = from.to_string(),
                to = to.to_string()
            ),
            Self::Closed(hole) => text!("illegal-closed", hole = hole.to_string()),
            Self::NoStopping(hole) => text!("illegal-no-stopping", hole = hole.to_string()),
            Self::Locked(hole) => text!("illegal-locked", hole = hole.to_string()),
            Self::OffBoard(hole) => text!("illegal-off-board", hole = hole.to_string()),
        }
    }
}
