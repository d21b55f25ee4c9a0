//! Sets of holes, laid out so that a hop is a shift.
//!
//! A hop keeps the parity of both axial coordinates, so the star falls into four classes that hops never leave.
//! Each class is one `u64`, and within it a higher bit is never in a lower row.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Sub};

use crate::Hole;
use crate::hole::AXIAL;

pub(crate) const CLASSES: usize = 4;

// How many bits a hop moves a hole up. The three opposite directions move it down as far.
pub(crate) const EAST: i32 = 1;
pub(crate) const NORTH_EAST: i32 = 7;
pub(crate) const NORTH_WEST: i32 = NORTH_EAST - EAST;

const CENTRE_BIT: i8 = 30;

/// Tables by hole are this long, so that an index taken modulo it needs no bounds check.
const PADDED: usize = Hole::COUNT.next_power_of_two();
const SLOTS: usize = CLASSES * 64;

/// A hole's class times 64, plus its bit.
static SLOT: [u8; PADDED] = {
    let mut table = [0; PADDED];
    let mut index = 0;
    while index < Hole::COUNT {
        let (q, r) = AXIAL[index];
        let class = (q & 1) | ((r & 1) << 1);
        let bit = CENTRE_BIT + EAST as i8 * (q >> 1) + NORTH_EAST as i8 * (r >> 1);
        table[index] = class as u8 * 64 + bit as u8;
        index += 1;
    }
    table
};

static IN_SLOT: [Hole; SLOTS] = {
    let mut table = [Hole(0); SLOTS];
    let mut index = 0;
    while index < Hole::COUNT {
        table[SLOT[index] as usize] = Hole(index as u8);
        index += 1;
    }
    table
};

/// By hole, the set of that hole alone.
static SINGLE: [HoleSet; PADDED] = {
    let mut table = [HoleSet::EMPTY; PADDED];
    let mut index = 0;
    while index < Hole::COUNT {
        let slot = SLOT[index] as usize;
        table[index].0[slot / 64] = 1 << (slot % 64);
        index += 1;
    }
    table
};

/// The class of a hole and its bit within the class.
#[inline]
pub(crate) fn slot(hole: Hole) -> (usize, u32) {
    let slot = SLOT[hole.index() % PADDED];
    (usize::from(slot / 64), u32::from(slot % 64))
}

/// The hole at a bit of a class. A bit of 64 or more runs on into the next class.
#[inline]
pub(crate) fn in_slot(class: usize, bit: u32) -> Hole {
    IN_SLOT[(class * 64 + bit as usize) % SLOTS]
}

/// A set of holes. `a - b` is the holes of `a` that are not in `b`.
///
/// ```
/// use starhop_rules::{HoleSet, Point};
///
/// let point = Point::South.holes();
/// let beside_tip: HoleSet = Point::South.tip().neighbours().collect();
/// assert_eq!(point & beside_tip, beside_tip);
/// assert_eq!((point - beside_tip).len(), 8);
/// assert!(point.contains(Point::South.tip()));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct HoleSet(pub(crate) [u64; CLASSES]);

impl HoleSet {
    /// The set of no holes.
    pub const EMPTY: HoleSet = HoleSet([0; CLASSES]);

    /// Whether the hole is in the set.
    #[inline]
    pub fn contains(self, hole: Hole) -> bool {
        let (class, bit) = slot(hole);
        (self.0[class] >> bit) & 1 == 1
    }

    /// The set with a hole added.
    #[inline]
    pub fn with(self, hole: Hole) -> HoleSet {
        self | hole.into()
    }

    /// The set with a hole taken out.
    #[inline]
    pub fn without(self, hole: Hole) -> HoleSet {
        self - hole.into()
    }

    /// The set after a piece in it has gone from one hole to another.
    #[inline]
    pub fn moved(self, from: Hole, to: Hole) -> HoleSet {
        self.without(from).with(to)
    }

    /// The number of holes.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|class| class.count_ones() as usize).sum()
    }

    /// Whether there are no holes.
    #[inline]
    pub fn is_empty(self) -> bool {
        (self.0[0] | self.0[1] | self.0[2] | self.0[3]) == 0
    }

    /// The holes, in a fixed order that is not the order of their indices.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Hole> + Clone {
        let [a, b, c, d] = self.0.map(u128::from);
        let mut low = a | (b << 64);
        let mut high = c | (d << 64);
        std::iter::from_fn(move || {
            let (half, first_class) = if low != 0 {
                (&mut low, 0)
            } else {
                (&mut high, 2)
            };
            if *half == 0 {
                return None;
            }
            let bit = half.trailing_zeros();
            *half &= *half - 1;
            Some(in_slot(first_class, bit))
        })
    }

    /// A well-mixed 64-bit digest that is the same on every machine.
    #[inline]
    pub fn digest(self, seed: u64) -> u64 {
        // The salt keeps an empty class from zeroing the product.
        const SALT: u64 = 0xA076_1D64_78BD_642F;
        const MULTIPLIER: u128 = 0x9E37_79B9_7F4A_7C15;
        self.0.iter().fold(seed, |digest, &class| {
            let product = u128::from(digest ^ class ^ SALT) * MULTIPLIER;
            (product >> 64) as u64 ^ product as u64
        })
    }
}

impl From<Hole> for HoleSet {
    #[inline]
    fn from(hole: Hole) -> HoleSet {
        SINGLE[hole.index() % PADDED]
    }
}

impl FromIterator<Hole> for HoleSet {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> HoleSet {
        holes.into_iter().fold(HoleSet::EMPTY, HoleSet::with)
    }
}

/// Implements an operator by applying it to each class.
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
