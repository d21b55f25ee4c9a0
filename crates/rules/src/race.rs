//! The move generator of the race.

use std::ops::Deref;

use crate::flood::{Lanes, flood, neighbours_in};
use crate::hole_set::{in_slot, slot};
use crate::{Course, Hole, HoleSet, vector};

const MOST_PIECES: usize = 15;

/// A piece and the holes where its chains of hops may end. There is at least one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    ends: u64,
    from: Hole,
    class: u8,
}

impl Reach {
    #[inline]
    pub fn from(&self) -> Hole {
        self.from
    }

    #[inline]
    pub fn ends(&self) -> impl Iterator<Item = Hole> + use<> {
        let (mut ends, class) = (self.ends, usize::from(self.class));
        std::iter::from_fn(move || {
            let bit = (ends != 0).then(|| ends.trailing_zeros())?;
            ends &= ends - 1;
            Some(in_slot(class, bit))
        })
    }

    /// An end in the highest row.
    #[inline]
    pub fn highest(&self) -> Hole {
        in_slot(self.class.into(), 63 - (self.ends | 1).leading_zeros())
    }

    /// An end in the lowest row.
    #[inline]
    pub fn lowest(&self) -> Hole {
        in_slot(self.class.into(), self.ends.trailing_zeros())
    }
}

/// The [`Reach`] of each of a seat's pieces that can hop.
#[derive(Clone, Copy, Debug, Default)]
pub struct Chains {
    reaches: [Reach; MOST_PIECES + 1],
    len: usize,
}

impl Chains {
    /// Keeps a reach if it has any ends, without a branch: the spare last slot takes what does not count.
    #[inline(always)]
    fn push(&mut self, class: usize, bit: u32, ends: u64) {
        self.reaches[self.len.min(MOST_PIECES)] = Reach {
            ends,
            from: in_slot(class, bit),
            class: class as u8,
        };
        self.len += usize::from(ends != 0);
    }
}

impl Deref for Chains {
    type Target = [Reach];

    #[inline]
    fn deref(&self) -> &[Reach] {
        &self.reaches[..self.len.min(MOST_PIECES)]
    }
}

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
        found.len = 0;
        if self.long_hops {
            movers
                .iter()
                .for_each(|from| self.long_chains(from, occupied, found));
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
            reach.ends().for_each(|to| each(reach.from, to));
        }
        for from in movers.iter() {
            self.steps(from, occupied)
                .iter()
                .for_each(|to| each(from, to));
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

    #[inline(always)]
    pub(crate) fn chains_in<L: Lanes>(
        &self,
        movers: HoleSet,
        occupied: HoleSet,
        found: &mut Chains,
    ) {
        flood::<L>(self, movers, occupied, |starts, ends| {
            (0..4).for_each(|class| found.push(class, starts[class].trailing_zeros(), ends[class]));
        });
    }

    #[inline(always)]
    pub(crate) fn count_in<L: Lanes>(&self, movers: HoleSet, occupied: HoleSet) -> usize {
        let mut count = 0;
        for (from, blocked) in self.step_from.iter().zip(neighbours_in(occupied)) {
            count += HoleSet(
                L::load(from.0)
                    .and(L::load(movers.0))
                    .minus(L::load(blocked))
                    .store(),
            )
            .len();
        }
        flood::<L>(self, movers, occupied, |_, ends| {
            count += HoleSet(ends).len()
        });
        count
    }

    /// Where one hop from `at` may land. `others` is the board with the moving piece lifted.
    pub(crate) fn landings(&self, at: Hole, others: HoleSet) -> impl Iterator<Item = Hole> {
        let farthest = if self.long_hops { 6 } else { 1 };
        (0..6).filter_map(move |direction| {
            let mut line = (1..).map_while(|steps| at.along(direction, steps));
            let gap = line
                .by_ref()
                .take(farthest)
                .position(|hole| others.contains(hole))?;
            let landing = line.take_while(|&hole| !others.contains(hole)).nth(gap)?;
            self.may_land(at, landing).then_some(landing)
        })
    }

    fn long_chains(&self, from: Hole, occupied: HoleSet, found: &mut Chains) {
        let (others, (class, bit)) = (occupied.without(from), slot(from));
        let (mut reached, mut waiting) = (1_u64 << bit, 1_u64 << bit);
        while waiting != 0 {
            let at = in_slot(class, waiting.trailing_zeros());
            let landings = self
                .landings(at, others)
                .fold(0, |bits, hole| bits | 1 << slot(hole).1);
            waiting = waiting & (waiting - 1) | landings & !reached;
            reached |= landings;
        }
        found.push(class, bit, reached & !(1 << bit) & self.endable.0[class]);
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
        let mut paths = vec![path.to_vec()];
        let mut next = 0;
        while let Some(known) = paths.get(next).cloned() {
            for landing in self.landings(known[known.len() - 1], others) {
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
