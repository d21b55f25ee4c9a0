//! Says why one move was worse than another.

use starhop_rules::{Hole, Move};
use starhop_words::{Text, text};

use super::claims::{Chain, Finishes, Flaw, Remedy};

/// The kind of a turning point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mistake {
    /// A much longer chain was overlooked.
    MissedChain,
    /// The move opened a long chain for the next player, or left one open.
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

impl MistakeReason {
    pub(super) fn new(flaw: Flaw, better: &Move) -> MistakeReason {
        MistakeReason {
            flaw,
            better: better.clone(),
        }
    }

    #[doc(hidden)]
    pub fn claim(&self) -> &Flaw {
        &self.flaw
    }

    pub(super) fn kind(&self) -> Mistake {
        match self.flaw {
            Flaw::Stranded { .. } => Mistake::Stranded,
            Flaw::MissedChain { .. } => Mistake::MissedChain,
            Flaw::GaveLadder { .. } => Mistake::GaveLadder,
            Flaw::Packing(_) => Mistake::Packing,
            Flaw::SmallerHaul { .. } => Mistake::SmallerHaul,
            Flaw::LeftHaul { .. } => Mistake::LeftHaul,
            Flaw::SlowerFinish(_)
            | Flaw::SeemsSlower(_)
            | Flaw::MissedLadder(_)
            | Flaw::MissedLadderForPartner(_)
            | Flaw::FewerRows { .. }
            | Flaw::BehindLater
            | Flaw::PoorerLater => Mistake::Slower,
        }
    }

    pub(super) fn ladder(&self) -> &[Hole] {
        match &self.flaw {
            Flaw::GaveLadder { chain, .. }
            | Flaw::MissedLadder(chain)
            | Flaw::MissedLadderForPartner(chain) => &chain.path,
            _ => &[],
        }
    }

    /// The reason, in a sentence or two that name the better move.
    pub fn text(&self) -> Text {
        let better = &self.better.to_string();
        match self.flaw {
            Flaw::Stranded { piece, remedy } => stranding(piece, remedy, better),
            Flaw::MissedChain { rows, gained } => text!(
                "mistake-missed-chain",
                rows = rows,
                gained = gained,
                hops = self.better.hopped_over().count(),
                better = better
            ),
            Flaw::GaveLadder {
                ref chain,
                is_new,
                otherwise,
            } => {
                let instead = text!(
                    "mistake-ladder-otherwise",
                    rows = otherwise,
                    better = better
                );
                both(open_ladder(chain, is_new), instead)
            }
            Flaw::Packing(ref finishes) => {
                let counts = text!(
                    "mistake-packing",
                    now = finishes.after_played.len(),
                    best = finishes.after_better.len(),
                    better = better,
                );
                with_proviso(counts, finishes)
            }
            Flaw::SlowerFinish(ref finishes) => {
                let counts = text!(
                    "mistake-slower-finish",
                    now = finishes.after_played.len(),
                    best = finishes.after_better.len(),
                    better = better,
                );
                with_proviso(counts, finishes)
            }
            Flaw::SeemsSlower(ref finishes) => {
                let best = finishes.after_better.len();
                let guess = text!("mistake-seems-slower", best = best, better = better);
                with_proviso(guess, finishes)
            }
            Flaw::MissedLadder(ref chain) => text!(
                "mistake-missed-ladder",
                from = chain.start_name(),
                to = chain.end_name(),
                rows = chain.rows,
                hops = chain.hops(),
                better = better,
            ),
            Flaw::MissedLadderForPartner(ref chain) => text!(
                "mistake-missed-ladder-for-partner",
                from = chain.start_name(),
                to = chain.end_name(),
                rows = chain.rows,
                better = better,
            ),
            Flaw::FewerRows { rows } => text!("mistake-fewer-rows", rows = rows, better = better),
            Flaw::BehindLater => text!("mistake-behind-later", better = better),
            Flaw::SmallerHaul { taken, more } => text!(
                "mistake-smaller-haul",
                taken = taken,
                more = more,
                better = better
            ),
            Flaw::LeftHaul { left, fewer } => text!(
                "mistake-left-haul",
                left = left,
                fewer = fewer,
                better = better
            ),
            Flaw::PoorerLater => text!("mistake-poorer-later", better = better),
        }
    }
}

fn stranding(piece: Hole, remedy: Remedy, better: &str) -> Text {
    let instead = match remedy {
        Remedy::BringsUp => text!("mistake-stranded-brings-up", better = better),
        Remedy::LeavesChain => text!("mistake-stranded-leaves-chain", better = better),
        Remedy::KeepsCompany => text!("mistake-stranded-keeps-company", better = better),
    };
    both(
        text!("mistake-stranded", piece = piece.to_string()),
        instead,
    )
}

fn open_ladder(chain: &Chain, is_new: bool) -> Text {
    let from = chain.start_name();
    let to = chain.end_name();
    let rows = chain.rows;
    let hops = chain.hops();
    if is_new {
        text!(
            "mistake-gave-ladder",
            from = from,
            to = to,
            rows = rows,
            hops = hops
        )
    } else {
        text!(
            "mistake-left-ladder",
            from = from,
            to = to,
            rows = rows,
            hops = hops
        )
    }
}

fn with_proviso(counts: Text, finishes: &Finishes) -> Text {
    if finishes.has_traffic {
        both(counts, text!("mistake-in-traffic"))
    } else {
        counts
    }
}

fn both(first: Text, second: Text) -> Text {
    text!("mistake-two-sentences", first = first, second = second)
}
