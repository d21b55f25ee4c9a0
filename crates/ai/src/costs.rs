//! A hand-made measure of how far an army is from finishing. About 100 is one move.

use std::sync::OnceLock;

use starhop_rules::{Course, Hole, HoleSet, Point, Rules, Seat, Star};

use crate::ends::Ends;

const PER_DISTANCE: i32 = 12;
/// Distance alone is flat inside the target; this term packs it from the tip outwards.
const PER_ROW: i32 = 14;
/// Tenths of a point per squared distance, so that the rearmost pieces move first.
const STRAGGLING: i32 = 7;
const PER_COLUMN_OFF_CENTRE: i32 = 2;
/// For each step between the nearest piece outside and an unfilled hole of the target.
const PER_STEP_TO_VACANCY: i32 = 9;
/// With no more holes than this left to fill, it matters which they are.
const FEW_VACANCIES: usize = 3;

const CENTRE_COLUMN: i32 = 12;

type CostByHole = [i16; Hole::COUNT];
type CostByHome = [CostByHole; Point::ALL.len()];

fn costs_by_home(rules: &Rules) -> &'static CostByHome {
    static BY_BOARD_AND_DEPTH: [[OnceLock<CostByHome>; 2]; 2] =
        [const { [const { OnceLock::new() }; 2] }; 2];
    let by_depth = &BY_BOARD_AND_DEPTH[usize::from(rules.star() == Star::SMALL)];
    by_depth[usize::from(rules.has_extra_row())].get_or_init(|| costs_under(rules))
}

fn costs_under(rules: &Rules) -> CostByHome {
    let from_south = rules.course(Seat::FIRST);
    Point::ALL.map(|home| {
        let mut by_hole = [0; Hole::COUNT];
        for hole in Hole::all() {
            by_hole[hole.index()] = cost_from_south(from_south, hole.turned(home.turn_to_bottom()));
        }
        by_hole
    })
}

fn cost_from_south(course: &Course, hole: Hole) -> i16 {
    let distance = course.distance(hole) as i32;
    let mut cost = PER_DISTANCE * distance;
    cost += STRAGGLING * distance * distance / 10;
    cost += PER_ROW * (course.tip().row() - hole.row());
    if distance > 0 {
        cost += PER_COLUMN_OFF_CENTRE * (hole.column() - CENTRE_COLUMN).abs();
    }
    cost as i16
}

/// One racing seat's course, with what each hole costs it.
#[derive(Clone, Copy)]
pub(crate) struct Costs {
    pub(crate) course: &'static Course,
    by_hole: &'static CostByHole,
}

/// The army that moves next, which may make use of a move.
#[derive(Clone, Copy)]
pub(crate) struct NextToMove {
    pub(crate) costs: Costs,
    pub(crate) army: HoleSet,
}

impl Costs {
    pub(crate) fn new(rules: &Rules, seat: Seat) -> Costs {
        let home = rules.home(seat).unwrap_or(Point::South);
        Costs {
            course: rules.course(seat),
            by_hole: &costs_by_home(rules)[home as usize],
        }
    }

    #[inline]
    fn at(&self, hole: Hole) -> i32 {
        self.by_hole[hole.index()].into()
    }

    /// What a move takes off an army's cost.
    #[inline]
    pub(crate) fn gain(&self, ends: Ends) -> i32 {
        self.at(ends.from) - self.at(ends.to)
    }

    pub(crate) fn sum(&self, army: HoleSet) -> i32 {
        army.iter().map(|hole| self.at(hole)).sum()
    }

    /// An army's cost above that of a finished one.
    pub(crate) fn remaining(&self, army: HoleSet) -> i32 {
        self.sum(army) - self.sum(self.course.target())
    }

    /// Draws the last pieces sideways to the holes that are left, which `filled` does not hold.
    #[inline]
    pub(crate) fn pull(&self, army: HoleSet, filled: HoleSet) -> i32 {
        let vacant = self.course.target() - filled;
        if vacant.len() > FEW_VACANCIES {
            return 0;
        }
        let outside = army - self.course.target();
        let least_detour = outside.iter().map(|piece| self.detour(piece, vacant)).min();
        PER_STEP_TO_VACANCY * least_detour.unwrap_or(0) as i32
    }

    /// How many steps further a piece is from a vacant hole than from the target.
    #[inline]
    fn detour(&self, piece: Hole, vacant: HoleSet) -> u32 {
        match vacant.iter().map(|hole| piece.distance(hole)).min() {
            Some(steps) => steps - self.course.distance(piece),
            None => 0,
        }
    }

    /// What a second look adds to a move: half of the chain that it sets up, less half of the one
    /// that it allows `next`.
    #[inline]
    pub(crate) fn prospects(
        &self,
        army: HoleSet,
        next: Option<NextToMove>,
        occupied: HoleSet,
    ) -> i32 {
        let mut balance = self.best_chain(army, occupied);
        if let Some(next) = next {
            balance -= next.costs.best_chain(next.army, occupied);
        }
        balance / 2
    }

    /// The most that one chain of hops gains, or 0.
    #[inline]
    pub(crate) fn best_chain(&self, army: HoleSet, occupied: HoleSet) -> i32 {
        let mut best = 0;
        for reach in self.course.chains(army, occupied).iter() {
            let from = reach.from();
            for to in reach.ends() {
                best = best.max(self.gain(Ends { from, to }));
            }
        }
        best
    }
}
