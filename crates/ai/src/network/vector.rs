//! The network's two inner loops in AVX2, chosen at run time. Their scalar twins are in the parent module.
#![allow(unsafe_code)]

use super::features::Feature;
use super::{Network, Row};

#[inline]
pub(super) fn advance(before: &Row, rows: [&Row; 4], after: &mut Row) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the CPU has AVX2.
        return unsafe { avx2::advance(before, rows, after) };
    }
    super::advance(before, rows, after);
}

#[inline]
pub(super) fn activate(network: &Network, pieces: &Row, chains: &[Feature]) -> i32 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the CPU has AVX2.
        return unsafe { avx2::activate(network, pieces, chains) };
    }
    super::activate(network, pieces, chains)
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use super::super::{HIDDEN, HIDDEN_ONE};
    use super::{Feature, Network, Row};

    type Registers = [__m256i; HIDDEN / 16];

    #[inline(always)]
    fn registers(row: &Row) -> &Registers {
        const { assert!(size_of::<Row>() == size_of::<Registers>()) };
        // SAFETY: a row has the size and alignment of the registers, and every bit pattern is valid for both.
        unsafe { &*std::ptr::from_ref(row).cast() }
    }

    #[target_feature(enable = "avx2")]
    pub(super) fn advance(before: &Row, rows: [&Row; 4], after: &mut Row) {
        super::super::advance(before, rows, after);
    }

    #[target_feature(enable = "avx2")]
    pub(super) fn activate(network: &Network, pieces: &Row, chains: &[Feature]) -> i32 {
        let mut hidden = *registers(pieces);
        for &feature in chains {
            for (sum, &term) in hidden
                .iter_mut()
                .zip(registers(&network.rows[usize::from(feature)]))
            {
                *sum = _mm256_add_epi16(*sum, term);
            }
        }
        let mut sums = _mm256_setzero_si256();
        for (&value, &weight) in hidden.iter().zip(registers(&network.output)) {
            let clipped = _mm256_min_epi16(
                _mm256_max_epi16(value, _mm256_setzero_si256()),
                _mm256_set1_epi16(HIDDEN_ONE),
            );
            sums = _mm256_add_epi32(
                sums,
                _mm256_madd_epi16(_mm256_mullo_epi16(clipped, weight), clipped),
            );
        }
        let four = _mm_add_epi32(
            _mm256_castsi256_si128(sums),
            _mm256_extracti128_si256::<1>(sums),
        );
        let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
        _mm_cvtsi128_si32(two).wrapping_add(_mm_extract_epi32::<1>(two))
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::super::features::FEATURES;
    use super::*;

    #[test]
    fn vector_equals_portable() {
        let (vector, portable) = (Network::built_in(), Network::portable());
        let mut rng = rand_pcg::Pcg64Mcg::seed_from_u64(9);
        let mut feature = || rng.random_range(0..FEATURES as Feature);
        for _ in 0..500 {
            let before = vector.accumulate((0..20).map(|_| feature()));
            let (moves, chains) = (
                [[feature(), feature()], [feature(), feature()]],
                [0; 9].map(|_| feature()),
            );
            let [mut fast, mut plain] = [before; 2];
            vector.advance(&before, moves, &mut fast);
            portable.advance(&before, moves, &mut plain);
            assert_eq!(fast, plain);
            assert_eq!(
                vector.evaluate(&fast, &chains),
                portable.evaluate(&plain, &chains)
            );
        }
    }
}
