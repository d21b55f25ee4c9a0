//! The operations that the flood fill needs, so that it is written once for every CPU.

use crate::HoleSet;
use crate::hole_set::CLASSES;

/// Four `u64`s worked on together. [`HoleSet`] is the portable form and `vector` has the AVX2 one.
pub(crate) trait Lanes: Copy {
    fn load(classes: [u64; CLASSES]) -> Self;
    fn store(self) -> [u64; CLASSES];
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// The bits that are not in `other`.
    fn minus(self, other: Self) -> Self;
    /// Each lane shifted left.
    fn up(self, bits: i32) -> Self;
    /// Each lane shifted right.
    fn down(self, bits: i32) -> Self;
    /// The lowest set bit of each lane.
    fn lowest(self) -> Self;
    fn is_zero(self) -> bool;
}

impl Lanes for HoleSet {
    #[inline(always)]
    fn load(classes: [u64; CLASSES]) -> Self {
        HoleSet(classes)
    }

    #[inline(always)]
    fn store(self) -> [u64; CLASSES] {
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
    fn up(self, bits: i32) -> Self {
        HoleSet(self.0.map(|lane| lane << bits))
    }

    #[inline(always)]
    fn down(self, bits: i32) -> Self {
        HoleSet(self.0.map(|lane| lane >> bits))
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
