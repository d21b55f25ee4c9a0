//! The shortest finish for one seat while the others stand still.
//!
//! Ever wider beams find short finishes. A breadth-first search from both ends then finds a shorter
//! one or proves that there is none.

mod beam;
mod crossing;
mod exact;
mod shares;
mod unsolved;

use std::time::{Duration, Instant};

use starhop_rules::{Hole, Position};

use crate::limits::{Budget, Limits};
pub(crate) use crossing::{Crossing, Plan};
use exact::Proof;
pub use unsolved::Unsolved;

const FIRST_WIDTH: usize = 6;
/// Keeps a beam's memory near 60 MB.
const WIDEST: usize = 100_000;
/// How many times wider each beam is than the last.
const GROWTH: f64 = 4.0;
/// With room for less than this many times the last beam, the next is the last and takes it all.
const ROOM_FOR_TWO_MORE: f64 = 12.0;
/// The share of what is left that a beam is planned to use, since its cost is only estimated.
const PLANNED_SHARE: f64 = 0.8;
/// Keeps a beam that took no measurable time from being divided by.
const LEAST_SECONDS: f64 = 1e-6;
/// The width from which a beam is good enough for a proof to be worth trying.
const PROOF_WIDTH: usize = 90;
/// Longer finishes are out of a proof's reach.
const LONGEST_PROOF: usize = 12;
/// How much of the budget a proof may use.
const PROOF_PERCENT: u32 = 70;

/// A way to finish.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The whole path of each move.
    pub moves: Vec<Vec<Hole>>,
    /// Whether no shorter finish exists.
    pub proved: bool,
}

/// The shortest finish that the limits allow for the seat to move, with the others standing still.
///
/// ```
/// use starhop_ai::coach::Exercise;
/// use starhop_ai::{Limits, solve};
///
/// let nearly_home = Exercise::find("pack").ok_or("no such lesson")?.start;
/// let solution = solve(&nearly_home, &Limits::nodes(10_000))?;
/// assert_eq!(solution.moves.len(), 2);
/// assert!(solution.proved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(position: &Position, limits: &Limits) -> Result<Solution, Unsolved> {
    let crossing = Crossing::new(position)?;
    let finish = improve(&crossing, None, 1, &limits.begin()).ok_or(Unsolved::NotFound)?;
    Ok(Solution {
        moves: crossing.paths(&finish.plan),
        proved: finish.proved,
    })
}

/// A [`Solution`] without its paths.
pub(crate) struct Finish {
    pub(crate) plan: Plan,
    pub(crate) proved: bool,
}

impl Finish {
    fn shortest(plan: Plan) -> Finish {
        Finish { plan, proved: true }
    }

    fn unproved(plan: Plan) -> Finish {
        Finish {
            plan,
            proved: false,
        }
    }
}

/// Improves on a known plan, or on none, while the budget lasts.
pub(crate) fn improve(
    crossing: &Crossing,
    mut best: Option<Plan>,
    threads: usize,
    budget: &Budget,
) -> Option<Finish> {
    let mut nodes = 0;
    let mut width = FIRST_WIDTH;
    let mut tried_proof = false;
    loop {
        let to_beat = best.as_ref().map(Vec::len);
        if to_beat == Some(crossing.vacancies(crossing.start)) {
            return best.map(Finish::shortest);
        }

        let began = Instant::now();
        let nodes_before = nodes;
        // The first beam is always finished, so that there is an answer however short the time.
        let limit = if width == FIRST_WIDTH {
            None
        } else {
            Some(budget)
        };
        if let Some(shorter) = beam::search(crossing, width, threads, to_beat, limit, &mut nodes) {
            best = Some(shorter);
        }
        let room = room_left(budget, nodes, began.elapsed(), nodes - nodes_before);
        let wider = next_width(width, room);

        let is_time_for_proof = !tried_proof && (width >= PROOF_WIDTH || wider.is_none());
        if is_time_for_proof
            && let Some(plan) = &best
            && plan.len() <= LONGEST_PROOF
        {
            tried_proof = true;
            let share = budget.share(PROOF_PERCENT);
            match exact::shorter_than(crossing, plan.len(), &share, &mut nodes) {
                Proof::Shortest(shorter) => return Some(Finish::shortest(shorter)),
                Proof::NoneShorter => return best.map(Finish::shortest),
                Proof::GaveUp => {}
            }
        }

        match wider {
            Some(wider) if !budget.is_spent(nodes) => width = wider,
            _ => return best.map(Finish::unproved),
        }
    }
}

/// How many times the last beam fits in what is left of the budget once `nodes` are spent.
fn room_left(budget: &Budget, nodes: u64, beam_time: Duration, beam_nodes: u64) -> f64 {
    let by_time = match budget.time_left() {
        Some(left) => left.as_secs_f64() / beam_time.as_secs_f64().max(LEAST_SECONDS),
        None => f64::MAX,
    };
    let by_nodes = budget.nodes.saturating_sub(nodes) as f64 / beam_nodes.max(1) as f64;
    PLANNED_SHARE * by_time.min(by_nodes)
}

/// The width of the next beam, if there is room for a wider one.
fn next_width(width: usize, room: f64) -> Option<usize> {
    let growth = if room < ROOM_FOR_TWO_MORE {
        room
    } else {
        GROWTH
    };
    let wider = ((width as f64 * growth) as usize).min(WIDEST);
    (wider > width).then_some(wider)
}
