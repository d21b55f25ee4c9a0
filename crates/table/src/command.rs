//! What goes into a table and what comes out.

use starhop_rules::{Illegal, Notation, Seat};
use starhop_words::{Text, text};

/// What a seat asks for. People, computers and remote players all send these.
///
/// ```
/// use starhop_rules::{Game, Seat};
/// use starhop_table::{Command, Event, OfferKind, Table};
///
/// let mut table = Table::new(Game::new("classic".parse()?), Vec::new(), None, 0);
/// let offer = Command::Offer(OfferKind::Draw);
/// assert_eq!(table.apply(Seat::FIRST, offer, 0)?, Event::Offered);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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

/// What an [`Offer`] proposes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferKind {
    Draw,
    /// Goes back to just before the last move of the seat that asks. Resignations and timeouts stand.
    Takeback,
}

impl OfferKind {
    /// The word that the server's API uses.
    pub fn name(self) -> &'static str {
        match self {
            OfferKind::Draw => "draw",
            OfferKind::Takeback => "takeback",
        }
    }

    /// `None` for a word that this version does not know.
    pub fn from_name(name: &str) -> Option<OfferKind> {
        let mut kinds = [OfferKind::Draw, OfferKind::Takeback].into_iter();
        kinds.find(|kind| kind.name() == name)
    }
}

/// A proposal that takes effect once every person whose side is still playing agrees. Computers go along with them.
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
#[error("{}", self.text())]
#[non_exhaustive]
pub enum Refusal {
    NotYourTurn,
    Paused,
    OutOfTime,
    NothingToTakeBack,
    NoOffer,
    #[error(transparent)]
    Illegal(#[from] Illegal),
    /// A hint was asked for in a game that has, or waits for, other people.
    NoHints,
    /// Someone else decides whether the computer takes that seat.
    NotHost,
    /// The seat is neither empty nor abandoned.
    SeatTaken,
    /// Only someone with a seat may do that.
    NotSeated,
    /// That must wait until the game is over.
    NotOver,
    /// No seat is free.
    Full,
    /// A takeback would undo someone else's finish.
    FinishedSince,
    /// The offer that was meant no longer stands, or another has been made meanwhile.
    StaleOffer,
    /// A seat can be left, or a game cancelled, only before play.
    UnderWay,
    /// Only the host cancels a game.
    NotYoursToCancel,
    /// The host cancels a game instead of leaving it.
    HostStays,
    /// The computer holds no seat for this person.
    NothingToReclaim,
    /// The game was cancelled.
    CalledOff,
    /// An offer needs someone for whom the computer stands in.
    AbsentPlayer,
    /// The seats at this table are settled, or one of those meant has already moved.
    SeatsFixed,
    /// Someone else has that seat, or it is kept for them.
    NotFree,
    /// Only the host moves other people.
    NotYoursToArrange,
    /// No other person plays on one's side.
    NoPartner,
    /// A takeback would undo all that the others have played since the asker came home.
    HomeTooLong,
    /// Under equal turns, a side has finished and the others have their last move.
    LastRound,
    /// A rated game has no takebacks or computers, and its host moves nobody.
    Rated,
    /// A rated game cannot be drawn until everyone has moved.
    TooEarly,
    /// A game of a tournament has no hints, takebacks, stand-ins or rematch, and no draw with a computer.
    Competing,
}

impl Refusal {
    /// The reason as a clause.
    pub fn text(&self) -> Text {
        match self {
            Refusal::NotYourTurn => text!("refusal-not-your-turn"),
            Refusal::Paused => text!("refusal-paused"),
            Refusal::OutOfTime => text!("refusal-out-of-time"),
            Refusal::NothingToTakeBack => text!("refusal-nothing-to-take-back"),
            Refusal::NoOffer => text!("refusal-no-offer"),
            Refusal::Illegal(reason) => reason.text(),
            Refusal::NoHints => text!("refusal-no-hints"),
            Refusal::NotHost => text!("refusal-not-host"),
            Refusal::SeatTaken => text!("refusal-seat-taken"),
            Refusal::NotSeated => text!("refusal-not-seated"),
            Refusal::NotOver => text!("refusal-not-over"),
            Refusal::Full => text!("refusal-full"),
            Refusal::FinishedSince => text!("refusal-finished-since"),
            Refusal::StaleOffer => text!("refusal-stale-offer"),
            Refusal::UnderWay => text!("refusal-under-way"),
            Refusal::NotYoursToCancel => text!("refusal-not-yours-to-cancel"),
            Refusal::HostStays => text!("refusal-host-stays"),
            Refusal::NothingToReclaim => text!("refusal-nothing-to-reclaim"),
            Refusal::CalledOff => text!("refusal-called-off"),
            Refusal::AbsentPlayer => text!("refusal-absent-player"),
            Refusal::SeatsFixed => text!("refusal-seats-fixed"),
            Refusal::NotFree => text!("refusal-not-free"),
            Refusal::NotYoursToArrange => text!("refusal-not-yours-to-arrange"),
            Refusal::NoPartner => text!("refusal-no-partner"),
            Refusal::HomeTooLong => text!("refusal-home-too-long"),
            Refusal::LastRound => text!("refusal-last-round"),
            Refusal::Rated => text!("refusal-rated"),
            Refusal::Competing => text!("refusal-competing"),
            Refusal::TooEarly => text!("refusal-too-early"),
        }
    }
}
