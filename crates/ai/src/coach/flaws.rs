//! Finds why one move was worse than another, by comparing the positions that they lead to.

use starhop_rules::{Game, Hole, Move, Position, Seat};

use super::claims::{Chain, Finishes, Flaw, LONG_CHAIN_ROWS, Remedy};
use super::facts::{
    Sequel, biggest_haul, has_chain, is_alone, is_stuck, longest_chain, rows_gained, stragglers,
};

/// A chain counts as missed if it gains this many rows more than the move played.
const MISSED_ROWS: i32 = 3;
/// A ladder counts as given if it gains this many rows more than the better move allows.
const GIVEN_ROWS: i32 = 2;

/// The most striking way in which `played` falls short of `better`, if they differ in their
/// result. `finishes` is given if the solver counted them.
pub(super) fn flaw_of(
    game: &Game,
    played: &Move,
    better: &Move,
    finishes: Option<Finishes>,
) -> Option<Flaw> {
    let comparison = Comparison {
        before: game.position(),
        played,
        better,
        after_played: Sequel::of(game, played),
        after_better: Sequel::of(game, better),
    };
    // Two paths to the same position are the same move, whatever their scores.
    if comparison.after_played.position == comparison.after_better.position {
        return None;
    }
    if game.rules().is_capture() {
        Some(comparison.capture_flaw())
    } else {
        Some(comparison.race_flaw(finishes))
    }
}

/// Two moves from one position, and where each leads.
struct Comparison<'a> {
    before: &'a Position,
    played: &'a Move,
    better: &'a Move,
    after_played: Sequel,
    after_better: Sequel,
}

impl Comparison<'_> {
    fn seat(&self) -> Seat {
        self.before.turn()
    }

    fn race_flaw(&self, finishes: Option<Finishes>) -> Flaw {
        if let Some(flaw) = self.stranding() {
            return flaw;
        }
        let gained = rows_gained(self.before, self.played);
        let rows = rows_gained(self.before, self.better);
        if rows >= LONG_CHAIN_ROWS && rows >= gained + MISSED_ROWS {
            let gained = gained.max(0);
            return Flaw::MissedChain { rows, gained };
        }
        if let Some(flaw) = self.given_ladder() {
            return flaw;
        }
        if let Some(finishes) = finishes {
            return self.slower_finish(finishes);
        }
        if let Some(chain) = self.missed_ladder() {
            return Flaw::MissedLadder(chain);
        }
        if let Some(chain) = self
            .after_better
            .partners_ladder(&self.after_played.position)
        {
            return Flaw::MissedLadderForPartner(chain);
        }
        if rows > 0 && rows > gained {
            return Flaw::FewerRows {
                rows: rows - gained,
            };
        }
        Flaw::BehindLater
    }

    /// A piece that the played move leaves behind, and that the better one does something for.
    fn stranding(&self) -> Option<Flaw> {
        for piece in stragglers(&self.after_played.position, self.seat()) {
            let origin = hole_before(self.played, piece);
            let was_brought_up = origin != piece && rows_gained(self.before, self.played) > 0;
            if !was_brought_up && let Some(remedy) = self.remedy_for(origin) {
                return Some(Flaw::Stranded { piece, remedy });
            }
        }
        None
    }

    /// What the better move does for the piece that stands at `origin` before it.
    fn remedy_for(&self, origin: Hole) -> Option<Remedy> {
        let position = &self.after_better.position;
        let piece = hole_after(self.better, origin);
        if piece != origin && rows_gained(self.before, self.better) > 0 {
            Some(Remedy::BringsUp)
        } else if !is_stuck(position, self.seat(), piece) {
            Some(Remedy::LeavesChain)
        } else if !is_alone(position.army(self.seat()), piece) {
            Some(Remedy::KeepsCompany)
        } else {
            None
        }
    }

    /// A long chain that only the played move allows the next player.
    fn given_ladder(&self) -> Option<Flaw> {
        let rival = self.after_played.rival_of(self.seat())?;
        if self.after_better.turn != Some(rival) {
            return None;
        }
        let chain = longest_chain(&self.after_played.position, rival);
        let otherwise = longest_chain(&self.after_better.position, rival).rows;
        if !chain.is_long() || chain.rows < otherwise + GIVEN_ROWS {
            return None;
        }
        Some(Flaw::GaveLadder {
            is_new: !has_chain(self.before, rival, &chain),
            chain,
            otherwise,
        })
    }

    fn slower_finish(&self, finishes: Finishes) -> Flaw {
        if !finishes.proved {
            Flaw::SeemsSlower(finishes)
        } else if self.ends_in_target(self.played) && self.ends_in_target(self.better) {
            Flaw::Packing(finishes)
        } else {
            Flaw::SlowerFinish(finishes)
        }
    }

    /// A long chain that only the better move has ready for the seat's next turn.
    fn missed_ladder(&self) -> Option<Chain> {
        let after_better = &self.after_better;
        if after_better.turn.is_none() || after_better.position.has_finished(self.seat()) {
            return None;
        }
        let missed = longest_chain(&after_better.position, self.seat());
        let ready = longest_chain(&self.after_played.position, self.seat());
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
        if let Some(left) = biggest_haul(&self.after_played.position)
            && let Some(fewer) = biggest_haul(&self.after_better.position)
            && left > fewer
        {
            return Flaw::LeftHaul { left, fewer };
        }
        Flaw::PoorerLater
    }
}

/// Where the piece that is in a hole after a move stood before it.
fn hole_before(made: &Move, hole: Hole) -> Hole {
    match made.ends() {
        Some((from, to)) if to == hole => from,
        _ => hole,
    }
}

/// Where the piece that is in a hole before a move stands after it.
fn hole_after(made: &Move, hole: Hole) -> Hole {
    match made.ends() {
        Some((from, to)) if from == hole => to,
        _ => hole,
    }
}
