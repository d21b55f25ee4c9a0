//! The move generator of the race.

use crate::course::FARTHEST_HOPPED;
use crate::hole::DIRECTIONS;
use crate::{Chains, Course, Hole, HoleSet, vector};

impl Course {
    /// The holes that a piece may step to.
    #[inline]
    pub fn steps(&self, from: Hole, occupied: HoleSet) -> HoleSet {
        self.steps[from.index()] - occupied
    }

    /// Where each of up to 15 `movers` can hop to. `occupied` holds every piece on the board.
    #[inline]
    pub fn chains(&self, movers: HoleSet, occupied: HoleSet) -> Chains {
        let mut found = Chains::default();
        self.chains_into(movers, occupied, &mut found);
        found
    }

    /// [`Course::chains`] into a list that a search reuses.
    #[inline]
    pub fn chains_into(&self, movers: HoleSet, occupied: HoleSet, found: &mut Chains) {
        found.clear();
        if self.long_hops {
            vector::long_chains(self, movers, occupied, found);
        } else {
            vector::chains(self, movers, occupied, found);
        }
    }

    /// Calls `each` with the two ends of every move: chains first, then steps.
    #[inline]
    pub fn for_each_move(
        &self,
        movers: HoleSet,
        occupied: HoleSet,
        mut each: impl FnMut(Hole, Hole),
    ) {
        for reach in self.chains(movers, occupied).iter() {
            for to in reach.ends() {
                each(reach.from(), to);
            }
        }
        for from in movers.iter() {
            for to in self.steps(from, occupied).iter() {
                each(from, to);
            }
        }
    }

    pub(crate) fn count_moves(&self, movers: HoleSet, occupied: HoleSet) -> usize {
        if !self.long_hops {
            return vector::count(self, movers, occupied);
        }
        let mut count = 0;
        self.for_each_move(movers, occupied, |_, _| count += 1);
        count
    }

    /// Where one hop from `at` may land. `others` is the board with the moving piece lifted.
    pub(crate) fn landings(&self, at: Hole, others: HoleSet) -> impl Iterator<Item = Hole> {
        let farthest = if self.long_hops { FARTHEST_HOPPED } else { 1 };
        (0..DIRECTIONS).filter_map(move |direction| {
            let mut line = (1..).map_while(|steps| at.along(direction, steps));
            // As many empty holes lie before the piece that is hopped as between it and the landing.
            let gap = line
                .by_ref()
                .take(farthest)
                .position(|hole| others.contains(hole))?;
            let landing = line.take_while(|&hole| !others.contains(hole)).nth(gap)?;
            self.may_land(at, landing).then_some(landing)
        })
    }

    /// The holes of a shortest chain of hops between two holes.
    pub fn shortest_chain(&self, from: Hole, to: Hole, occupied: HoleSet) -> Option<Vec<Hole>> {
        self.continuations(&[from], occupied)
            .into_iter()
            .find(|path| path.ends_with(&[to]))
    }

    /// Every shortest way to carry a chain on to a hole that it has not visited, nearest first.
    pub(crate) fn continuations(&self, path: &[Hole], occupied: HoleSet) -> Vec<Vec<Hole>> {
        let Some(&from) = path.first() else {
            return Vec::new();
        };
        let others = occupied.without(from);
        let mut visited: HoleSet = path.iter().copied().collect();
        // A breadth-first search, whose queue is also its result.
        let mut paths = vec![path.to_vec()];
        let mut next = 0;
        while let Some(known) = paths.get(next).cloned() {
            let at = known[known.len() - 1];
            for landing in self.landings(at, others) {
                if !visited.contains(landing) {
                    visited |= landing.into();
                    paths.push([&known[..], &[landing]].concat());
                }
            }
            next += 1;
        }
        paths.split_off(1)
    }
}
