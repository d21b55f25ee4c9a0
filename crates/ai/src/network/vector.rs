//! AVX2, chosen at run time: for the network's inner loops, whose portable twins are in `layer`, and for whatever
//! the compiler can make of it elsewhere.
#![allow(unsafe_code)]

use super::features::Feature;
use super::layer::{self, Layer, Row};

/// Runs `work` compiled for this CPU's vector and bit instructions. Only code that is inlined into it gains.
#[inline(always)]
pub fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if avx2::available() {
        // SAFETY: the CPU has the features that the function is compiled for.
        return unsafe { avx2::run(work) };
    }
    work()
}

/// Starts to fetch a value from memory, so that a later read need not wait.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has the instruction, and it changes nothing that a program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

#[inline(always)]
pub(super) fn activate(layer: &Layer, pieces: &Row, chains: &[Feature], hidden: &mut Row) -> i32 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the CPU has AVX2.
        return unsafe { avx2::activate(layer, pieces, chains, hidden) };
    }
    layer::activate(layer, pieces, chains, hidden)
}

#[inline(always)]
pub(super) fn dot(hidden: &Row, weights: &Row) -> i32 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the CPU has AVX2.
        return unsafe { avx2::dot(hidden, weights) };
    }
    layer::dot(hidden, weights)
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::sync::LazyLock;

    use crate::network::features::Feature;
    use crate::network::layer::{HIDDEN, HIDDEN_ONE, Layer, Row};

    const UNITS_A_REGISTER: usize = size_of::<__m256i>() / size_of::<i16>();

    type Registers = [__m256i; HIDDEN / UNITS_A_REGISTER];

    #[inline(always)]
    fn registers(row: &Row) -> &Registers {
        const { assert!(size_of::<Row>() == size_of::<Registers>()) };
        // SAFETY: a row has the size and alignment of the registers, and every bit pattern is valid
        // for both.
        unsafe { &*std::ptr::from_ref(row).cast() }
    }

    #[inline(always)]
    fn registers_mut(row: &mut Row) -> &mut Registers {
        // SAFETY: as above.
        unsafe { &mut *std::ptr::from_mut(row).cast() }
    }

    #[inline]
    pub(super) fn available() -> bool {
        static AVAILABLE: LazyLock<bool> = LazyLock::new(|| {
            is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("popcnt")
        });
        *AVAILABLE
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub(super) fn run<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn dot(hidden: &Row, weights: &Row) -> i32 {
        let mut sums = _mm256_setzero_si256();
        for (&value, &weight) in registers(hidden).iter().zip(registers(weights)) {
            sums = _mm256_add_epi32(sums, _mm256_madd_epi16(value, weight));
        }
        total(sums)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn activate(
        layer: &Layer,
        pieces: &Row,
        chains: &[Feature],
        clipped: &mut Row,
    ) -> i32 {
        let mut hidden = *registers(pieces);
        for &feature in chains {
            let row = registers(&layer.rows[usize::from(feature)]);
            for (sum, &term) in hidden.iter_mut().zip(row) {
                *sum = _mm256_add_epi16(*sum, term);
            }
        }
        let zero = _mm256_setzero_si256();
        let one = _mm256_set1_epi16(HIDDEN_ONE);
        let mut sums = zero;
        let weights = registers(&layer.output);
        for (at, clipped) in registers_mut(clipped).iter_mut().enumerate() {
            *clipped = _mm256_min_epi16(_mm256_max_epi16(hidden[at], zero), one);
            let weighted = _mm256_mullo_epi16(*clipped, weights[at]);
            sums = _mm256_add_epi32(sums, _mm256_madd_epi16(weighted, *clipped));
        }
        total(sums)
    }

    /// Adds up a register's eight 32-bit numbers, by folding it in half again and again.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn total(eight: __m256i) -> i32 {
        let low_half = _mm256_castsi256_si128(eight);
        let high_half = _mm256_extracti128_si256::<1>(eight);
        let four = _mm_add_epi32(low_half, high_half);
        let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
        _mm_cvtsi128_si32(two).wrapping_add(_mm_extract_epi32::<1>(two))
    }
}
