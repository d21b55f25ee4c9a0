//! Says why one move was worse than another, by comparing the positions that they lead to.

use starhop_rules::{Hole, Move, Position, Seat};
use starhop_words::{Text, text};

use super::facts::{
    Chain, LONG_CHAIN_ROWS, after, biggest_haul, longest_chain, rows_gained, stragglers,
};

/// A chain counts as missed if it gains this many rows more than the move played.
const MISSED_ROWS: i32 = 3;
/// A ladder counts as given if it gains this many rows more than the better move allows.
const GIVEN_ROWS: i32 = 2;

/// The kind of a turning point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mistake {
    /// A much longer chain was overlooked.
    MissedChain,
    /// The move opened a long chain for the next player.
    GaveLadder,
    /// The move left a piece behind.
    Stranded,
    /// The move filled the target in a slower order.
    Packing,
    /// The search prefers another move for none of the other reasons.
    Slower,
    /// In Capture, the move took fewer pieces than it could have.
    SmallerHaul,
    /// In Capture, the move left the next player more to take.
    LeftHaul,
}

/// Why a [`TurningPoint`](super::TurningPoint)'s move was worse than another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MistakeReason {
    flaw: Flaw,
    better: Move,
}

/// The moves that the solver still needs to finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Finishes {
    pub(super) after_played: usize,
    pub(super) after_better: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Flaw {
    Stranded { piece: Hole },
    MissedChain { rows: i32, gained: i32 },
    MissedChainForNothing { rows: i32 },
    GaveLadder(Chain),
    Packing(Finishes),
    SlowerFinish(Finishes),
    MissedLadder(Chain),
    FewerRows { rows: i32 },
    BehindLater,
    SmallerHaul { taken: usize, more: usize },
    LeftHaul { left: u8, fewer: u8 },
    PoorerLater,
}

impl MistakeReason {
    /// `finishes` is given if the solver counted them.
    pub(super) fn new(
        before: &Position,
        played: &Move,
        better: &Move,
        finishes: Option<Finishes>,
    ) -> MistakeReason {
        let comparison = Comparison {
            before,
            played,
            better,
            after_played: after(before, played),
            after_better: after(before, better),
        };
        let flaw = if before.rules().is_capture() {
            comparison.capture_flaw()
        } else {
            comparison.race_flaw(finishes)
        };
        MistakeReason {
            flaw,
            better: better.clone(),
        }
    }

    pub(super) fn kind(&self) -> Mistake {
        match self.flaw {
            Flaw::Stranded { .. } => Mistake::Stranded,
            Flaw::MissedChain { .. } | Flaw::MissedChainForNothing { .. } => Mistake::MissedChain,
            Flaw::GaveLadder(_) => Mistake::GaveLadder,
            Flaw::Packing(_) => Mistake::Packing,
            Flaw::SmallerHaul { .. } => Mistake::SmallerHaul,
            Flaw::LeftHaul { .. } => Mistake::LeftHaul,
            Flaw::SlowerFinish(_)
            | Flaw::MissedLadder(_)
            | Flaw::FewerRows { .. }
            | Flaw::BehindLater
            | Flaw::PoorerLater => Mistake::Slower,
        }
    }

    pub(super) fn ladder(&self) -> &[Hole] {
        match &self.flaw {
            Flaw::GaveLadder(chain) | Flaw::MissedLadder(chain) => &chain.path,
            _ => &[],
        }
    }

    /// The reason, in a sentence or two that name the better move.
    pub fn text(&self) -> Text {
        let better = self.better.to_string();
        match self.flaw {
            Flaw::Stranded { piece } => {
                text!(
                    "mistake-stranded",
                    piece = piece.to_string(),
                    better = better
                )
            }
            Flaw::MissedChain { rows, gained } => {
                text!(
                    "mistake-missed-chain",
                    rows = rows,
                    gained = gained,
                    better = better
                )
            }
            Flaw::MissedChainForNothing { rows } => {
                text!(
                    "mistake-missed-chain-for-nothing",
                    rows = rows,
                    better = better
                )
            }
            Flaw::GaveLadder(ref chain) => text!(
                "mistake-gave-ladder",
                from = chain.start_name(),
                to = chain.end_name(),
                rows = chain.rows,
                better = better,
            ),
            Flaw::Packing(finishes) => text!(
                "mistake-packing",
                now = finishes.after_played,
                best = finishes.after_better,
                better = better,
            ),
            Flaw::SlowerFinish(finishes) => text!(
                "mistake-slower-finish",
                now = finishes.after_played,
                best = finishes.after_better,
                better = better,
            ),
            Flaw::MissedLadder(ref chain) => text!(
                "mistake-missed-ladder",
                from = chain.start_name(),
                to = chain.end_name(),
                rows = chain.rows,
                better = better,
            ),
            Flaw::FewerRows { rows } => text!("mistake-fewer-rows", rows = rows, better = better),
            Flaw::BehindLater => text!("mistake-behind-later", better = better),
            Flaw::SmallerHaul { taken, more } => {
                text!(
                    "mistake-smaller-haul",
                    taken = taken,
                    more = more,
                    better = better
                )
            }
            Flaw::LeftHaul { left, fewer } => {
                text!(
                    "mistake-left-haul",
                    left = left,
                    fewer = fewer,
                    better = better
                )
            }
            Flaw::PoorerLater => text!("mistake-poorer-later", better = better),
        }
    }
}

/// Two moves from one position, and where each leads.
struct Comparison<'a> {
    before: &'a Position,
    played: &'a Move,
    better: &'a Move,
    after_played: Position,
    after_better: Position,
}

impl Comparison<'_> {
    fn seat(&self) -> Seat {
        self.before.turn()
    }

    /// The most striking way in which the played move falls short.
    fn race_flaw(&self, finishes: Option<Finishes>) -> Flaw {
        if let Some(piece) = self.stranded_piece() {
            return Flaw::Stranded { piece };
        }
        let gained = rows_gained(self.before, self.played);
        let rows = rows_gained(self.before, self.better);
        if rows >= LONG_CHAIN_ROWS && rows >= gained + MISSED_ROWS {
            if gained > 0 {
                return Flaw::MissedChain { rows, gained };
            }
            return Flaw::MissedChainForNothing { rows };
        }
        if let Some(chain) = self.given_ladder() {
            return Flaw::GaveLadder(chain);
        }
        if let Some(finishes) = finishes {
            if self.ends_in_target(self.played) && self.ends_in_target(self.better) {
                return Flaw::Packing(finishes);
            }
            return Flaw::SlowerFinish(finishes);
        }
        if let Some(chain) = self.missed_ladder() {
            return Flaw::MissedLadder(chain);
        }
        if rows > gained {
            return Flaw::FewerRows {
                rows: rows - gained,
            };
        }
        Flaw::BehindLater
    }

    /// A piece that only the played move leaves behind.
    fn stranded_piece(&self) -> Option<Hole> {
        let behind_anyway = stragglers(&self.after_better, self.seat());
        stragglers(&self.after_played, self.seat())
            .into_iter()
            .find(|piece| !behind_anyway.contains(piece))
    }

    /// A long chain that only the played move allows the next player.
    fn given_ladder(&self) -> Option<Chain> {
        let rival = self.after_played.turn();
        if rival == self.seat() {
            return None;
        }
        let given = longest_chain(&self.after_played, rival);
        let otherwise = longest_chain(&self.after_better, rival);
        (given.is_long() && given.rows >= otherwise.rows + GIVEN_ROWS).then_some(given)
    }

    /// A long chain that only the better move has ready for the seat's next turn.
    fn missed_ladder(&self) -> Option<Chain> {
        let missed = longest_chain(&self.after_better, self.seat());
        let ready = longest_chain(&self.after_played, self.seat());
        (missed.is_long() && missed.rows > ready.rows).then_some(missed)
    }

    fn ends_in_target(&self, candidate: &Move) -> bool {
        let target = self.before.rules().course(self.seat()).target();
        candidate.ends().is_some_and(|(_, to)| target.contains(to))
    }

    fn capture_flaw(&self) -> Flaw {
        let taken = self.played.hopped_over().count();
        let more = self.better.hopped_over().count();
        if more > taken {
            return Flaw::SmallerHaul { taken, more };
        }
        if let Some(left) = biggest_haul(&self.after_played)
            && let Some(fewer) = biggest_haul(&self.after_better)
            && left > fewer
        {
            return Flaw::LeftHaul { left, fewer };
        }
        Flaw::PoorerLater
    }
}
