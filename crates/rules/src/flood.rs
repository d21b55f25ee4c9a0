//! Adjacent hop chains as a flood fill by shifts, one piece of each parity class at a time.

use crate::{Course, HoleSet};

/// Four `u64`s worked on together. [`HoleSet`] is the portable form and `vector` has the AVX2 one.
pub(crate) trait Lanes: Copy {
    fn load(classes: [u64; 4]) -> Self;
    fn store(self) -> [u64; 4];
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn up<const BITS: i32>(self) -> Self;
    fn down<const BITS: i32>(self) -> Self;
    /// The lowest set bit of each lane.
    fn lowest(self) -> Self;
    fn is_zero(self) -> bool;
}

impl Lanes for HoleSet {
    #[inline(always)]
    fn load(classes: [u64; 4]) -> Self {
        HoleSet(classes)
    }
    #[inline(always)]
    fn store(self) -> [u64; 4] {
        self.0
    }
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self & other
    }
    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self | other
    }
    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self - other
    }
    #[inline(always)]
    fn up<const BITS: i32>(self) -> Self {
        HoleSet(self.0.map(|lane| lane << BITS))
    }
    #[inline(always)]
    fn down<const BITS: i32>(self) -> Self {
        HoleSet(self.0.map(|lane| lane >> BITS))
    }
    #[inline(always)]
    fn lowest(self) -> Self {
        HoleSet(self.0.map(|lane| lane & lane.wrapping_neg()))
    }
    #[inline(always)]
    fn is_zero(self) -> bool {
        self.is_empty()
    }
}

/// By direction, the holes whose neighbour that way is in the set. Bits for holes with no such neighbour are noise.
#[inline(always)]
pub(crate) fn neighbours_in(HoleSet([a, b, c, d]): HoleSet) -> [[u64; 4]; 6] {
    [
        [b, a >> 1, d, c >> 1],
        [c, d, a >> 7, b >> 7],
        [d << 1, c, b >> 6, a >> 7],
        [b << 1, a, d << 1, c],
        [c << 7, d << 7, a, b],
        [d << 7, c << 6, b, a >> 1],
    ]
}

/// Calls `batch` with up to four pieces, one a class, and the holes where each one's chains may end.
///
/// The moving piece need not be lifted: it is in the class it lands in, so it is never hopped over.
#[inline(always)]
pub(crate) fn flood<L: Lanes>(
    course: &Course,
    movers: HoleSet,
    occupied: HoleSet,
    mut batch: impl FnMut([u64; 4], [u64; 4]),
) {
    let full = L::load(occupied.0);
    let [east, north_east, north_west, ..] = neighbours_in(occupied);
    let [east, north_east, north_west] = [L::load(east), L::load(north_east), L::load(north_west)];
    let from = &course.hop_from;
    let can = [
        L::load(from[0].0).and(east).minus(full.down::<1>()),
        L::load(from[1].0).and(north_east).minus(full.down::<7>()),
        L::load(from[2].0).and(north_west).minus(full.down::<6>()),
        L::load(from[3].0).and(east.minus(full).up::<1>()),
        L::load(from[4].0).and(north_east.minus(full).up::<7>()),
        L::load(from[5].0).and(north_west.minus(full).up::<6>()),
    ];
    let mut waiting = L::load(movers.0).and(
        can[0]
            .or(can[1])
            .or(can[2])
            .or(can[3])
            .or(can[4])
            .or(can[5]),
    );
    while !waiting.is_zero() {
        let starts = waiting.lowest();
        waiting = waiting.minus(starts);
        let mut reached = hop(starts, &can);
        loop {
            // Two hops a round halve the unpredictable branches.
            reached = reached.or(hop(reached, &can));
            let fresh = hop(reached, &can).minus(reached);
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

#[inline(always)]
fn hop<L: Lanes>(at: L, can: &[L; 6]) -> L {
    let upwards = at
        .and(can[0])
        .up::<1>()
        .or(at.and(can[1]).up::<7>())
        .or(at.and(can[2]).up::<6>());
    upwards.or(at
        .and(can[3])
        .down::<1>()
        .or(at.and(can[4]).down::<7>())
        .or(at.and(can[5]).down::<6>()))
}
