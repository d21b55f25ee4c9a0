//! Chains of long hops as a flood fill by shifts. A long hop covers an even distance, so it too stays in its class.

use crate::course::FARTHEST_HOPPED;
use crate::flood::neighbours_in;
use crate::hole_set::{CLASSES, EAST, NORTH_EAST, NORTH_WEST};
use crate::lanes::Lanes;
use crate::{Chains, Course, HoleSet};

/// The shift of an adjacent hop in each of the first three directions. The rest are their opposites.
const AXES: [i32; 3] = [EAST, NORTH_EAST, NORTH_WEST];

impl Course {
    /// Adds the movers' chains of long hops to `found`.
    #[inline(always)]
    pub(crate) fn long_chains_in<L: Lanes>(
        &self,
        movers: HoleSet,
        occupied: HoleSet,
        found: &mut Chains,
    ) {
        let neighbours = neighbours_in(occupied);
        let mut waiting = L::load(movers.0);
        while !waiting.is_zero() {
            let starts = waiting.lowest();
            waiting = waiting.minus(starts);
            // A lane sees other classes only through `neighbours`, so each has just its own piece lifted.
            let others = L::load(occupied.0).minus(starts);
            let axes = [
                Axis::new(self, 0, others, L::load(neighbours[0])),
                Axis::new(self, 1, others, L::load(neighbours[1])),
                Axis::new(self, 2, others, L::load(neighbours[2])),
            ];
            let mut reached = starts;
            let mut fresh = starts;
            while !fresh.is_zero() {
                let landings = axes[0]
                    .landings(fresh)
                    .or(axes[1].landings(fresh))
                    .or(axes[2].landings(fresh));
                fresh = landings.minus(others).minus(reached);
                reached = reached.or(fresh);
            }
            let ends = reached.minus(starts).and(L::load(self.endable.0)).store();
            let starts = starts.store();
            for class in 0..CLASSES {
                found.push(class, starts[class].trailing_zeros(), ends[class]);
            }
        }
    }
}

/// By the gap before the piece that is hopped, the holes from which the way along one line is clear.
struct Axis<L> {
    shift: i32,
    upwards: [L; FARTHEST_HOPPED],
    downwards: [L; FARTHEST_HOPPED],
}

impl<L: Lanes> Axis<L> {
    /// `beside` is the holes whose neighbour in this direction has a piece.
    #[inline(always)]
    fn new(course: &Course, direction: usize, others: L, beside: L) -> Axis<L> {
        let shift = AXES[direction];
        let nothing = L::load([0; CLASSES]);
        let mut axis = Axis {
            shift,
            upwards: [nothing; FARTHEST_HOPPED],
            downwards: [nothing; FARTHEST_HOPPED],
        };
        // The holes that have a piece so many steps along the line.
        let mut piece_at = [nothing; 2 * FARTHEST_HOPPED];
        for hops in 0..FARTHEST_HOPPED {
            piece_at[2 * hops] = others.down(shift * hops as i32);
            piece_at[2 * hops + 1] = beside.down(shift * hops as i32);
        }
        // Both count the pieces strictly between a hop's two ends.
        let mut some = nothing;
        let mut several = nothing;
        for gap in 0..FARTHEST_HOPPED {
            if gap > 0 {
                several = several.or(some.and(piece_at[2 * gap]));
                some = some.or(piece_at[2 * gap]);
            }
            several = several.or(some.and(piece_at[2 * gap + 1]));
            some = some.or(piece_at[2 * gap + 1]);
            let clear = piece_at[gap + 1].minus(several);
            let allowed = &course.hop_from[gap];
            let from_far_end = clear.up(shift * (gap as i32 + 1));
            axis.upwards[gap] = L::load(allowed[direction].0).and(clear);
            axis.downwards[gap] = L::load(allowed[direction + AXES.len()].0).and(from_far_end);
        }
        axis
    }

    /// The holes one hop from any of these, whether or not they are empty.
    #[inline(always)]
    fn landings(&self, from: L) -> L {
        let mut landings = L::load([0; CLASSES]);
        for gap in 0..FARTHEST_HOPPED {
            let bits = self.shift * (gap as i32 + 1);
            landings = landings.or(from.and(self.upwards[gap]).up(bits));
            landings = landings.or(from.and(self.downwards[gap]).down(bits));
        }
        landings
    }
}
