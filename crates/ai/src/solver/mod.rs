//! The shortest finish for one seat while the others stand still.
//!
//! Ever wider beams find short finishes. A breadth-first search from both ends then finds a shorter one or proves
//! that there is none.

mod beam;
mod exact;

use starhop_rules::{Hole, HoleSet, Position};
use starhop_words::{Text, text};

use crate::costs::Costs;
use crate::limits::{Budget, Limits};

const FIRST_WIDTH: usize = 6;
/// Keeps a beam's memory near 60 MB.
const WIDEST: usize = 100_000;
/// The width from which a beam is good enough for a proof to be worth trying.
const PROOF_WIDTH: usize = 90;
/// Longer finishes are out of a proof's reach.
const LONGEST_PROOF: usize = 12;

pub(crate) type Plan = Vec<(Hole, Hole)>;

/// A way to finish.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The whole path of each move.
    pub moves: Vec<Vec<Hole>>,
    /// Whether no shorter finish exists.
    pub proved: bool,
}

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

/// One army that must reach its target through pieces that do not move.
pub(crate) struct Crossing {
    costs: Costs,
    start: HoleSet,
    others: HoleSet,
    /// The holes that the army must fill.
    needed: HoleSet,
}

impl Crossing {
    pub(crate) fn new(position: &Position) -> Result<Crossing, Unsolved> {
        let (rules, start) = (position.rules(), position.army(position.turn()));
        if rules.is_capture() {
            return Err(Unsolved::Capture);
        }
        let (costs, others) = (
            Costs::new(rules, position.turn()),
            position.occupied() - start,
        );
        let needed = costs.course.target() - others;
        match (costs.course.target() & others).iter().next() {
            Some(blocker) if !rules.blockers_fill() || needed.is_empty() => {
                Err(Unsolved::Blocked(blocker))
            }
            _ => Ok(Crossing {
                costs,
                start,
                others,
                needed,
            }),
        }
    }

    /// No finish is shorter than this, since a move fills one hole at most.
    fn vacancies(&self, army: HoleSet) -> usize {
        (self.needed - army).len()
    }

    /// Whether a plan is still legal from here, and finishes.
    pub(crate) fn allows(&self, plan: &[(Hole, Hole)]) -> bool {
        let play = |army: HoleSet, &(from, to): &(Hole, Hole)| {
            let mut legal = false;
            self.costs
                .course
                .for_each_move(army & from.into(), army | self.others, |_, end| {
                    legal |= end == to
                });
            legal.then(|| army.moved(from, to))
        };
        plan.iter()
            .try_fold(self.start, play)
            .is_some_and(|army| self.vacancies(army) == 0)
    }

    /// Improves on a known plan while the budget lasts. Also says whether the result is proved shortest.
    pub(crate) fn improve(&self, mut best: Option<Plan>, budget: &Budget) -> Option<(Plan, bool)> {
        let (mut nodes, mut width, mut tried_proof) = (0, FIRST_WIDTH, false);
        loop {
            let began = (std::time::Instant::now(), nodes);
            let to_beat = best.as_ref().map(Vec::len);
            if to_beat == Some(self.vacancies(self.start)) {
                return best.map(|plan| (plan, true));
            }
            // The first beam is always finished, so that there is an answer however short the time.
            let limit = Some(budget).filter(|_| width > FIRST_WIDTH);
            best = beam::search(self, width, to_beat, limit, &mut nodes).or(best);
            let next = next_width(width, began.0.elapsed(), nodes - began.1, nodes, budget);
            if let Some(plan) = best.as_ref().filter(|plan| plan.len() <= LONGEST_PROOF)
                && !tried_proof
                && (width >= PROOF_WIDTH || next.is_none())
            {
                tried_proof = true;
                if let Some(shorter) =
                    exact::shorter_than(self, plan.len(), &budget.share(70), &mut nodes)
                {
                    return shorter.or(best).map(|plan| (plan, true));
                }
            }
            match next.filter(|_| !budget.is_spent(nodes)) {
                Some(wider) => width = wider,
                None => return best.map(|plan| (plan, false)),
            }
        }
    }

    /// The whole path of each move of a plan.
    fn paths(&self, plan: &[(Hole, Hole)]) -> Vec<Vec<Hole>> {
        let path = |army: &mut HoleSet, &(from, to): &(Hole, Hole)| {
            let path = self
                .costs
                .course
                .shortest_chain(from, to, *army | self.others);
            *army = army.moved(from, to);
            Some(path.unwrap_or_else(|| vec![from, to]))
        };
        plan.iter().scan(self.start, path).collect()
    }
}

/// Four times as wide, or as wide as the rest of the budget allows if that is the last beam there is room for.
fn next_width(
    width: usize,
    took: std::time::Duration,
    used: u64,
    nodes: u64,
    budget: &Budget,
) -> Option<usize> {
    let time_left = budget
        .deadline
        .map(|end| end.saturating_duration_since(std::time::Instant::now()));
    let by_time = time_left.map_or(f64::MAX, |left| {
        left.as_secs_f64() / took.as_secs_f64().max(1e-6)
    });
    let room = 0.8 * by_time.min(budget.nodes.saturating_sub(nodes) as f64 / used.max(1) as f64);
    let wider = ((width as f64 * if room < 12.0 { room } else { 4.0 }) as usize).min(WIDEST);
    (wider > width).then_some(wider)
}

/// The shortest finish that the limits allow for the seat to move, with the others standing still.
pub fn solve(position: &Position, limits: &Limits) -> Result<Solution, Unsolved> {
    let crossing = Crossing::new(position)?;
    let (plan, proved) = crossing
        .improve(None, &limits.begin())
        .ok_or(Unsolved::NotFound)?;
    Ok(Solution {
        moves: crossing.paths(&plan),
        proved,
    })
}
