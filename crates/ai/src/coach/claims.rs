//! What a hint or a turning point claims, before it is put into words. Tests check each claim
//! against the rules. This is not a public interface, and may change at any time.

use starhop_rules::Hole;

/// A chain that gains this many rows is worth remarking on.
pub(super) const LONG_CHAIN_ROWS: i32 = 4;

/// A chain of hops, and the rows that it gains.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chain {
    pub rows: i32,
    /// The piece, then each landing.
    pub path: Vec<Hole>,
}

impl Chain {
    pub(super) fn is_long(&self) -> bool {
        self.rows >= LONG_CHAIN_ROWS
    }

    pub(super) fn hops(&self) -> usize {
        self.path.len().saturating_sub(1)
    }

    pub(super) fn start_name(&self) -> String {
        self.path.first().map(Hole::to_string).unwrap_or_default()
    }

    pub(super) fn end_name(&self) -> String {
        self.path.last().map(Hole::to_string).unwrap_or_default()
    }
}

/// What is good about a hint's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Merit {
    /// Proved, with the other pieces standing still. With `has_traffic` they are near enough to
    /// change the count.
    ShortestFinish {
        moves: usize,
        has_traffic: bool,
    },
    Pass,
    FillsTarget,
    /// The game ends on the move, though not with the seat's target filled.
    EndsGame,
    Rescues {
        piece: Hole,
    },
    LongChain {
        hops: usize,
        rows: i32,
    },
    /// The seat's longest chain after the move, which is longer than any before it.
    BuildsLadder(Chain),
    /// A partner's longest chain after the move, which is longer than any that it had before.
    LadderForPartner(Chain),
    /// A partner's piece in the seat's own target had no way out before the move, and has one now.
    LetsPartnerOut(Hole),
    /// The piece leaves the target of a partner who is still playing.
    ClearsPartnersTarget,
    /// The next player's longest chain before the move. They have none as long after it.
    SpoilsChain(Chain),
    /// From the target's front row to a deeper one.
    MakesRoom,
    GoesDeeper,
    BringsHome,
    /// A step forwards, and the seat's longest chain after it.
    ReadiesHop(Chain),
    GainsRows {
        rows: i32,
    },
    /// An estimate, but for the rows.
    BetterHole {
        to: Hole,
        rows_lost: i32,
    },
    Takes {
        taken: usize,
    },
    TakesAndEnds {
        taken: usize,
    },
    TakesAndLeaves {
        taken: usize,
        left: u8,
    },
}

/// Why a turning point's move was worse than the better one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The piece is a straggler after the move, which did not take it forwards.
    Stranded {
        piece: Hole,
        remedy: Remedy,
    },
    /// `gained` is 0 for a move that goes backwards too.
    MissedChain {
        rows: i32,
        gained: i32,
    },
    /// The next player's longest chain, and the rows of their longest after the better move.
    /// `is_new` unless they had the same chain before.
    GaveLadder {
        chain: Chain,
        is_new: bool,
        otherwise: i32,
    },
    /// Both moves end in the target, and both finishes are proved.
    Packing(Finishes),
    /// Both finishes are proved.
    SlowerFinish(Finishes),
    /// An estimate, but for the finish after the better move being possible.
    SeemsSlower(Finishes),
    /// The seat's longest chain after the better move.
    MissedLadder(Chain),
    /// A partner's longest chain after the better move. It has none as long after the played one.
    MissedLadderForPartner(Chain),
    FewerRows {
        rows: i32,
    },
    /// An estimate.
    BehindLater,
    SmallerHaul {
        taken: usize,
        more: usize,
    },
    LeftHaul {
        left: u8,
        fewer: u8,
    },
    /// An estimate.
    PoorerLater,
}

/// What the better move does for a piece that the played one strands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    BringsUp,
    LeavesChain,
    KeepsCompany,
}

/// The shortest finishes found after two moves, with the other pieces standing still.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finishes {
    /// The whole path of each move.
    pub after_played: Vec<Vec<Hole>>,
    pub after_better: Vec<Vec<Hole>>,
    /// Whether neither can be shortened.
    pub proved: bool,
    /// Whether other pieces are near enough to change the counts by moving.
    pub has_traffic: bool,
}
