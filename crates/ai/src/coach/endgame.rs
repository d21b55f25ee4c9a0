//! Judges a move near the finish, by solving the positions before and after it.
//!
//! Both are solved with the other pieces where they stand at that move. What the seat went on to
//! need is no measure of the move, since the others moved meanwhile.

use starhop_rules::{Hole, Move, Position};

use super::claims::Finishes;
use super::facts::has_traffic;
use crate::ends::Ends;
use crate::limits::Budget;
use crate::solver::{Crossing, Plan, improve};

/// What the solver makes of a move.
pub(super) struct Endgame {
    /// The shortest finish known from before the move.
    pub(super) plan: Plan,
    /// Given if the move was slower.
    pub(super) shortcut: Option<Shortcut>,
}

/// A move that leads to a shorter finish than the one played.
pub(super) struct Shortcut {
    pub(super) path: Vec<Hole>,
    pub(super) finishes: Finishes,
}

/// `later` is the finish known from the seat's next turn, which saves work if it holds here too.
/// The solver runs at most twice, each time with the whole budget.
pub(super) fn judge(
    before: &Position,
    played: &Move,
    later: Option<Plan>,
    budget: &Budget,
) -> Option<Endgame> {
    let played = Ends::of_path(played.path());
    let crossing = Crossing::new(before).ok()?;
    let after_played = crossing.after(played);
    let later = later.filter(|plan| after_played.allows(plan));
    let known = later.as_ref().map(|plan| preceded(played, plan));
    let best = improve(&crossing, known, 1, budget)?;

    let (&better, rest) = best.plan.split_first()?;
    let mut real = None;
    if better != played {
        real = improve(&after_played, later, 1, budget);
    }
    let Some(real) = real else {
        return Some(Endgame::faultless(best.plan));
    };
    if real.plan.len() <= rest.len() {
        return Some(Endgame::faultless(preceded(played, &real.plan)));
    }

    let mut paths = crossing.paths(&best.plan);
    let played_paths = after_played.paths(&real.plan);
    let has_traffic = has_traffic(before, &paths) || has_traffic(before, &played_paths);
    let path = paths.remove(0);
    let finishes = Finishes {
        after_played: played_paths,
        after_better: paths,
        proved: best.proved && real.proved,
        has_traffic,
    };
    Some(Endgame {
        plan: best.plan,
        shortcut: Some(Shortcut { path, finishes }),
    })
}

impl Endgame {
    fn faultless(plan: Plan) -> Endgame {
        Endgame {
            plan,
            shortcut: None,
        }
    }
}

fn preceded(first: Ends, rest: &[Ends]) -> Plan {
    [&[first], rest].concat()
}
