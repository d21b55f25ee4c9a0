//! Sets of holes, laid out so that a hop is a shift.
//!
//! A hop keeps the parity of both axial coordinates, so the star falls into four classes that hops never leave.
//! Each class is one `u64`, and within it a higher bit is never in a lower row.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Sub};

use crate::Hole;
use crate::hole::AXIAL;

/// A hole's class times 64, plus its bit.
static SLOT: [u8; 128] = {
    let mut table = [0; 128];
    let mut index = 0;
    while index < Hole::COUNT {
        let (q, r) = AXIAL[index];
        table[index] = ((q & 1) | (r & 1) << 1) as u8 * 64 + ((q >> 1) + 7 * (r >> 1) + 30) as u8;
        index += 1;
    }
    table
};

static IN_SLOT: [Hole; 256] = {
    let mut table = [Hole(0); 256];
    let mut index = 0;
    while index < Hole::COUNT {
        table[SLOT[index] as usize] = Hole(index as u8);
        index += 1;
    }
    table
};

static SINGLE: [HoleSet; 128] = {
    let mut table = [HoleSet::EMPTY; 128];
    let mut index = 0;
    while index < Hole::COUNT {
        table[index].0[SLOT[index] as usize / 64] = 1 << (SLOT[index] % 64);
        index += 1;
    }
    table
};

/// The class of a hole and its bit within the class.
#[inline]
pub(crate) fn slot(hole: Hole) -> (usize, u32) {
    let slot = SLOT[hole.index() % 128];
    (usize::from(slot / 64), u32::from(slot % 64))
}

#[inline]
pub(crate) fn in_slot(class: usize, bit: u32) -> Hole {
    IN_SLOT[(class * 64 + bit as usize) % 256]
}

/// A set of holes. `a - b` is the holes of `a` that are not in `b`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct HoleSet(pub(crate) [u64; 4]);

impl HoleSet {
    pub const EMPTY: HoleSet = HoleSet([0; 4]);

    #[inline]
    pub fn contains(self, hole: Hole) -> bool {
        let (class, bit) = slot(hole);
        self.0[class] >> bit & 1 == 1
    }

    #[inline]
    pub fn with(self, hole: Hole) -> HoleSet {
        self | hole.into()
    }

    #[inline]
    pub fn without(self, hole: Hole) -> HoleSet {
        self - hole.into()
    }

    /// The set after a piece in it has gone from one hole to another.
    #[inline]
    pub fn moved(self, from: Hole, to: Hole) -> HoleSet {
        self.without(from).with(to)
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|class| class.count_ones() as usize).sum()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    /// The holes, in a fixed order that is not the order of their indices.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Hole> + Clone {
        let [a, b, c, d] = self.0.map(u128::from);
        let (mut low, mut high) = (a | b << 64, c | d << 64);
        std::iter::from_fn(move || {
            let (half, class) = if low != 0 {
                (&mut low, 0)
            } else {
                (&mut high, 2)
            };
            let bit = (*half != 0).then(|| half.trailing_zeros())?;
            *half &= *half - 1;
            Some(in_slot(class, bit))
        })
    }

    /// A well-mixed 64-bit digest that is the same on every machine.
    #[inline]
    pub fn digest(self, seed: u64) -> u64 {
        self.0.iter().fold(seed, |digest, &class| {
            let product =
                u128::from(digest ^ class ^ 0xA076_1D64_78BD_642F) * 0x9E37_79B9_7F4A_7C15;
            (product >> 64) as u64 ^ product as u64
        })
    }
}

impl From<Hole> for HoleSet {
    #[inline]
    fn from(hole: Hole) -> HoleSet {
        SINGLE[hole.index() % 128]
    }
}

impl FromIterator<Hole> for HoleSet {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> HoleSet {
        holes.into_iter().fold(HoleSet::EMPTY, HoleSet::with)
    }
}

macro_rules! by_class {
    ($operator:ident, $method:ident, |$a:ident, $b:ident| $result:expr) => {
        impl $operator for HoleSet {
            type Output = HoleSet;

            #[inline]
            fn $method(self, other: HoleSet) -> HoleSet {
                let combine = |$a: u64, $b: u64| $result;
                HoleSet(std::array::from_fn(|class| {
                    combine(self.0[class], other.0[class])
                }))
            }
        }
    };
}

by_class!(BitAnd, bitand, |a, b| a & b);
by_class!(BitOr, bitor, |a, b| a | b);
by_class!(BitXor, bitxor, |a, b| a ^ b);
by_class!(Sub, sub, |a, b| a & !b);

impl BitOrAssign for HoleSet {
    #[inline]
    fn bitor_assign(&mut self, other: HoleSet) {
        *self = *self | other;
    }
}

impl fmt::Debug for HoleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set()
            .entries(Hole::all().filter(|&hole| self.contains(hole)))
            .finish()
    }
}
