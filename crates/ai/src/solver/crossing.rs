//! The problem that the solver works on.

use starhop_rules::{Hole, HoleSet, Position};

use super::unsolved::Unsolved;
use crate::costs::Costs;
use crate::ends::Ends;

/// One army's moves, in order.
pub(crate) type Plan = Vec<Ends>;

/// One army that must reach its target through pieces that do not move.
pub(crate) struct Crossing {
    pub(super) costs: Costs,
    pub(super) start: HoleSet,
    pub(super) others: HoleSet,
    /// The holes that the army must fill.
    pub(super) needed: HoleSet,
}

impl Crossing {
    /// The crossing of the seat to move.
    pub(crate) fn new(position: &Position) -> Result<Crossing, Unsolved> {
        let rules = position.rules();
        if rules.is_capture() {
            return Err(Unsolved::Capture);
        }
        let costs = Costs::new(rules, position.turn());
        let start = position.army(position.turn());
        let others = position.occupied() - start;
        let target = costs.course.target();
        let needed = target - others;
        if let Some(blocker) = (target & others).iter().next()
            && (!rules.blockers_fill() || needed.is_empty())
        {
            return Err(Unsolved::Blocked(blocker));
        }
        Ok(Crossing {
            costs,
            start,
            others,
            needed,
        })
    }

    /// The crossing of the seat to move in a race, if whatever else stands in its target were gone.
    pub(crate) fn with_target_cleared(position: &Position) -> Crossing {
        let costs = Costs::new(position.rules(), position.turn());
        let start = position.army(position.turn());
        let needed = costs.course.target();
        Crossing {
            costs,
            start,
            others: position.occupied() - start - needed,
            needed,
        }
    }

    /// The same crossing, one legal move on.
    pub(crate) fn after(&self, ends: Ends) -> Crossing {
        Crossing {
            start: self.start ^ ends.changed(),
            ..*self
        }
    }

    /// No finish is shorter than this, since a move fills one hole at most.
    #[inline]
    pub(super) fn vacancies(&self, army: HoleSet) -> usize {
        (self.needed - army).len()
    }

    /// Whether a plan is still legal from here, and finishes.
    pub(crate) fn allows(&self, plan: &[Ends]) -> bool {
        let mut army = self.start;
        for &ends in plan {
            if !self.is_legal(army, ends) {
                return false;
            }
            army = army.moved(ends.from, ends.to);
        }
        self.vacancies(army) == 0
    }

    fn is_legal(&self, army: HoleSet, ends: Ends) -> bool {
        let mover = army & ends.from.into();
        let mut is_reached = false;
        self.costs
            .course
            .for_each_move(mover, army | self.others, |_, to| {
                is_reached |= to == ends.to;
            });
        is_reached
    }

    /// The whole path of each move of a plan.
    pub(crate) fn paths(&self, plan: &[Ends]) -> Vec<Vec<Hole>> {
        let mut army = self.start;
        let mut paths = Vec::with_capacity(plan.len());
        for &Ends { from, to } in plan {
            let chain = self
                .costs
                .course
                .shortest_chain(from, to, army | self.others);
            // A move that no chain makes is a step.
            paths.push(chain.unwrap_or_else(|| vec![from, to]));
            army = army.moved(from, to);
        }
        paths
    }
}

/// How many holes of `aim` are vacant after a move, given how many were before it.
#[inline]
pub(super) fn vacancies_after(vacancies: usize, aim: HoleSet, ends: Ends) -> usize {
    vacancies + usize::from(aim.contains(ends.from)) - usize::from(aim.contains(ends.to))
}
