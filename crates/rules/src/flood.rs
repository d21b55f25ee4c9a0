//! Adjacent hop chains as a flood fill by shifts, one piece of each parity class at a time.

use crate::hole::DIRECTIONS;
use crate::hole_set::{CLASSES, EAST, NORTH_EAST, NORTH_WEST};
use crate::lanes::Lanes;
use crate::{Chains, Course, HoleSet};

impl Course {
    /// Adds the movers' chains of adjacent hops to `found`.
    #[inline(always)]
    pub(crate) fn chains_in<L: Lanes>(
        &self,
        movers: HoleSet,
        occupied: HoleSet,
        found: &mut Chains,
    ) {
        flood::<L>(self, movers, occupied, |starts, ends| {
            for class in 0..CLASSES {
                found.push(class, starts[class].trailing_zeros(), ends[class]);
            }
        });
    }

    /// The number of the movers' steps and chains of adjacent hops.
    #[inline(always)]
    pub(crate) fn count_in<L: Lanes>(&self, movers: HoleSet, occupied: HoleSet) -> usize {
        let mut count = 0;
        for (from, blocked) in self.step_from.iter().zip(neighbours_in(occupied)) {
            let can_step = L::load(from.0)
                .and(L::load(movers.0))
                .minus(L::load(blocked));
            count += HoleSet(can_step.store()).len();
        }
        flood::<L>(self, movers, occupied, |_, ends| {
            count += HoleSet(ends).len();
        });
        count
    }
}

/// By direction, the holes whose neighbour that way is in the set. Bits for holes with no such
/// neighbour are noise.
///
/// A neighbour is always in another class, at the same bit or one hop's shift away.
#[inline(always)]
pub(crate) fn neighbours_in(set: HoleSet) -> [[u64; CLASSES]; DIRECTIONS] {
    let [a, b, c, d] = set.0;
    [
        [b, a >> EAST, d, c >> EAST],
        [c, d, a >> NORTH_EAST, b >> NORTH_EAST],
        [d << EAST, c, b >> NORTH_WEST, a >> NORTH_EAST],
        [b << EAST, a, d << EAST, c],
        [c << NORTH_EAST, d << NORTH_EAST, a, b],
        [d << NORTH_EAST, c << NORTH_WEST, b, a >> EAST],
    ]
}

/// Calls `batch` with up to four pieces, one a class, and the holes where each one's chains may end.
///
/// The moving piece need not be lifted: it is in the class it lands in, so it is never hopped over.
#[inline(always)]
fn flood<L: Lanes>(
    course: &Course,
    movers: HoleSet,
    occupied: HoleSet,
    mut batch: impl FnMut([u64; CLASSES], [u64; CLASSES]),
) {
    let hops = OpenHops::<L>::new(course, occupied);
    let mut waiting = L::load(movers.0).and(hops.in_any_direction());
    while !waiting.is_zero() {
        let starts = waiting.lowest();
        waiting = waiting.minus(starts);
        let mut reached = hops.landings(starts);
        loop {
            // Two hops a round halve the unpredictable branches.
            reached = reached.or(hops.landings(reached));
            let fresh = hops.landings(reached).minus(reached);
            if fresh.is_zero() {
                break;
            }
            reached = reached.or(fresh);
        }
        batch(
            starts.store(),
            reached.and(L::load(course.endable.0)).store(),
        );
    }
}

/// For each direction, the holes from which a hop that way is open on one board.
struct OpenHops<L> {
    east: L,
    north_east: L,
    north_west: L,
    west: L,
    south_west: L,
    south_east: L,
}

impl<L: Lanes> OpenHops<L> {
    #[inline(always)]
    fn new(course: &Course, occupied: HoleSet) -> OpenHops<L> {
        let full = L::load(occupied.0);
        let [piece_east, piece_north_east, piece_north_west, ..] = neighbours_in(occupied);
        let piece_east = L::load(piece_east);
        let piece_north_east = L::load(piece_north_east);
        let piece_north_west = L::load(piece_north_west);
        let allowed = &course.hop_from[0];
        // A hop needs a piece beside its start and none at its end. The last three directions are
        // the first three seen from the hole where the hop ends.
        OpenHops {
            east: L::load(allowed[0].0).and(piece_east).minus(full.down(EAST)),
            north_east: L::load(allowed[1].0)
                .and(piece_north_east)
                .minus(full.down(NORTH_EAST)),
            north_west: L::load(allowed[2].0)
                .and(piece_north_west)
                .minus(full.down(NORTH_WEST)),
            west: L::load(allowed[3].0).and(piece_east.minus(full).up(EAST)),
            south_west: L::load(allowed[4].0).and(piece_north_east.minus(full).up(NORTH_EAST)),
            south_east: L::load(allowed[5].0).and(piece_north_west.minus(full).up(NORTH_WEST)),
        }
    }

    #[inline(always)]
    fn in_any_direction(&self) -> L {
        self.east
            .or(self.north_east)
            .or(self.north_west)
            .or(self.west)
            .or(self.south_west)
            .or(self.south_east)
    }

    /// The holes one hop from any of these.
    #[inline(always)]
    fn landings(&self, from: L) -> L {
        let east = from.and(self.east).up(EAST);
        let north_east = from.and(self.north_east).up(NORTH_EAST);
        let north_west = from.and(self.north_west).up(NORTH_WEST);
        let upwards = east.or(north_east).or(north_west);

        let west = from.and(self.west).down(EAST);
        let south_west = from.and(self.south_west).down(NORTH_EAST);
        let south_east = from.and(self.south_east).down(NORTH_WEST);
        let downwards = west.or(south_west).or(south_east);

        upwards.or(downwards)
    }
}
