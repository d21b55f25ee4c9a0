//! The network's two inner loops in AVX2, chosen at run time. Their portable twins are in `layer`.
#![allow(unsafe_code)]

use super::features::Feature;
use super::layer::{self, Layer, Row};

#[inline]
pub(super) fn advance(before: &Row, rows: [&Row; 4], after: &mut Row) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the CPU has AVX2.
        return unsafe { avx2::advance(before, rows, after) };
    }
    layer::advance(before, rows, after);
}

#[inline]
pub(super) fn activate(layer: &Layer, pieces: &Row, chains: &[Feature]) -> i32 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the CPU has AVX2.
        return unsafe { avx2::activate(layer, pieces, chains) };
    }
    layer::activate(layer, pieces, chains)
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use crate::network::features::Feature;
    use crate::network::layer::{self, HIDDEN, HIDDEN_ONE, Layer, Row};

    const UNITS_A_REGISTER: usize = size_of::<__m256i>() / size_of::<i16>();

    type Registers = [__m256i; HIDDEN / UNITS_A_REGISTER];

    #[inline(always)]
    fn registers(row: &Row) -> &Registers {
        const { assert!(size_of::<Row>() == size_of::<Registers>()) };
        // SAFETY: a row has the size and alignment of the registers, and every bit pattern is valid
        // for both.
        unsafe { &*std::ptr::from_ref(row).cast() }
    }

    /// The portable loop, which the compiler vectorises once it may use AVX2.
    #[target_feature(enable = "avx2")]
    pub(super) fn advance(before: &Row, rows: [&Row; 4], after: &mut Row) {
        layer::advance(before, rows, after);
    }

    #[target_feature(enable = "avx2")]
    pub(super) fn activate(layer: &Layer, pieces: &Row, chains: &[Feature]) -> i32 {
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
        for (&value, &weight) in hidden.iter().zip(registers(&layer.output)) {
            let clipped = _mm256_min_epi16(_mm256_max_epi16(value, zero), one);
            let weighted = _mm256_mullo_epi16(clipped, weight);
            sums = _mm256_add_epi32(sums, _mm256_madd_epi16(weighted, clipped));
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
