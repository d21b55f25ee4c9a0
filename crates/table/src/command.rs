//! What goes into a table and what comes out.

use starhop_rules::{Illegal, Notation, Seat};

/// What a seat asks for. People, computers and remote players all send these.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    Move(Notation),
    Resign,
    /// Makes an offer, or agrees to the standing offer of that kind.
    Offer(OfferKind),
    /// Refuses or withdraws the standing offer.
    Decline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferKind {
    Draw,
    /// Goes back to just before the last move of the seat that asks.
    Takeback,
}

/// A proposal that takes effect once every person still playing agrees. Computers go along with them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Seat,
    /// The seats that have agreed, `by` included.
    pub agreed: Vec<Seat>,
}

/// What a command did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// An entry was added to the move list.
    Played,
    TakenBack,
    Offered,
    Declined,
}

/// Why a command changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("the game is paused")]
    Paused,
    #[error("time has run out")]
    OutOfTime,
    #[error("there is no move of yours to take back")]
    NothingToTakeBack,
    #[error("there is no offer to answer")]
    NoOffer,
    #[error(transparent)]
    Illegal(#[from] Illegal),
}
