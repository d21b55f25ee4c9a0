//! The AVX2 form of the flood fill, chosen at run time. Its portable twin is `HoleSet`.
#![allow(unsafe_code)]

use crate::{Chains, Course, HoleSet};

/// Finds the chains of adjacent hops, as quickly as this CPU can.
#[inline]
pub(crate) fn chains(course: &Course, movers: HoleSet, occupied: HoleSet, found: &mut Chains) {
    #[cfg(target_arch = "x86_64")]
    if avx2::available() {
        // SAFETY: the CPU has the features that the function is compiled for.
        return unsafe { avx2::chains(course, movers, occupied, found) };
    }
    course.chains_in::<HoleSet>(movers, occupied, found);
}

/// Finds the chains of long hops, as quickly as this CPU can.
pub(crate) fn long_chains(course: &Course, movers: HoleSet, occupied: HoleSet, found: &mut Chains) {
    #[cfg(target_arch = "x86_64")]
    if avx2::available() {
        // SAFETY: the CPU has the features that the function is compiled for.
        return unsafe { avx2::long_chains(course, movers, occupied, found) };
    }
    course.long_chains_in::<HoleSet>(movers, occupied, found);
}

/// Counts the steps and the chains of adjacent hops, as quickly as this CPU can.
#[inline]
pub(crate) fn count(course: &Course, movers: HoleSet, occupied: HoleSet) -> usize {
    #[cfg(target_arch = "x86_64")]
    if avx2::available() {
        // SAFETY: the CPU has the features that the function is compiled for.
        return unsafe { avx2::count(course, movers, occupied) };
    }
    course.count_in::<HoleSet>(movers, occupied)
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::sync::LazyLock;

    use crate::hole_set::CLASSES;
    use crate::lanes::Lanes;
    use crate::{Chains, Course, HoleSet};

    #[inline]
    pub(super) fn available() -> bool {
        static AVAILABLE: LazyLock<bool> = LazyLock::new(|| {
            is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("popcnt")
        });
        *AVAILABLE
    }

    #[target_feature(enable = "avx2,bmi1,popcnt")]
    pub(super) fn chains(course: &Course, movers: HoleSet, occupied: HoleSet, found: &mut Chains) {
        course.chains_in::<Avx2>(movers, occupied, found);
    }

    #[target_feature(enable = "avx2,bmi1,popcnt")]
    pub(super) fn long_chains(
        course: &Course,
        movers: HoleSet,
        occupied: HoleSet,
        found: &mut Chains,
    ) {
        course.long_chains_in::<Avx2>(movers, occupied, found);
    }

    #[target_feature(enable = "avx2,bmi1,popcnt")]
    pub(super) fn count(course: &Course, movers: HoleSet, occupied: HoleSet) -> usize {
        course.count_in::<Avx2>(movers, occupied)
    }

    #[derive(Clone, Copy)]
    struct Avx2(__m256i);

    // SAFETY: the type is private, and only the functions above use it, all compiled for AVX2.
    // The transmutes are between types of 32 bytes for which every bit pattern is valid.
    impl Lanes for Avx2 {
        #[inline(always)]
        fn load(classes: [u64; CLASSES]) -> Self {
            Avx2(unsafe { std::mem::transmute::<[u64; CLASSES], __m256i>(classes) })
        }

        #[inline(always)]
        fn store(self) -> [u64; CLASSES] {
            unsafe { std::mem::transmute::<__m256i, [u64; CLASSES]>(self.0) }
        }

        #[inline(always)]
        fn and(self, other: Self) -> Self {
            Avx2(unsafe { _mm256_and_si256(self.0, other.0) })
        }

        #[inline(always)]
        fn or(self, other: Self) -> Self {
            Avx2(unsafe { _mm256_or_si256(self.0, other.0) })
        }

        #[inline(always)]
        fn minus(self, other: Self) -> Self {
            Avx2(unsafe { _mm256_andnot_si256(other.0, self.0) })
        }

        #[inline(always)]
        fn up(self, bits: i32) -> Self {
            Avx2(unsafe { _mm256_sllv_epi64(self.0, _mm256_set1_epi64x(bits.into())) })
        }

        #[inline(always)]
        fn down(self, bits: i32) -> Self {
            Avx2(unsafe { _mm256_srlv_epi64(self.0, _mm256_set1_epi64x(bits.into())) })
        }

        #[inline(always)]
        fn lowest(self) -> Self {
            Avx2(unsafe {
                _mm256_and_si256(self.0, _mm256_sub_epi64(_mm256_setzero_si256(), self.0))
            })
        }

        #[inline(always)]
        fn is_zero(self) -> bool {
            unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::{select, subsequence};
    use proptest::test_runner::RngSeed;

    use crate::{Chains, Hole, HoleSet, Rules, Seat};

    /// Ten to seventy holes, in any order.
    fn scattered_holes() -> impl Strategy<Value = Vec<Hole>> {
        let every_hole: Vec<Hole> = Hole::all().collect();
        subsequence(every_hole, 10..70).prop_shuffle()
    }

    fn repeatable() -> ProptestConfig {
        ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            ..ProptestConfig::default()
        }
    }

    proptest! {
        #![proptest_config(repeatable())]

        #[test]
        fn vector_equals_portable(holes in scattered_holes()) {
            let rules: Rules = "classic,corners=pass,goal=locked".parse().unwrap();
            let course = rules.course(Seat::FIRST);
            let own: HoleSet = holes.iter().copied().take(10).collect();
            let occupied: HoleSet = holes.iter().copied().collect();

            let mut portable = Chains::default();
            course.chains_in::<HoleSet>(own, occupied, &mut portable);
            prop_assert_eq!(&*course.chains(own, occupied), &*portable);

            let portable_count = course.count_in::<HoleSet>(own, occupied);
            prop_assert_eq!(super::count(course, own, occupied), portable_count);
        }

        #[test]
        fn long_chains_end_where_single_hops_lead(
            holes in scattered_holes(),
            options in select(&["corners=open", "corners=pass", "corners=closed,goal=locked"]),
        ) {
            let rules: Rules = format!("hops=long,{options}").parse().unwrap();
            let course = rules.course(Seat::FIRST);
            let own: HoleSet = holes.iter().copied().take(10).collect();
            let occupied: HoleSet = holes.iter().copied().collect();

            let chains = course.chains(own, occupied);
            let mut portable = Chains::default();
            course.long_chains_in::<HoleSet>(own, occupied, &mut portable);
            prop_assert_eq!(&*chains, &*portable);

            for from in own.iter() {
                let reaches = chains.iter().filter(|reach| reach.from() == from);
                let flooded: HoleSet = reaches.flat_map(|reach| reach.ends()).collect();
                let paths = course.continuations(&[from], occupied);
                let walked: HoleSet = paths.iter().map(|path| path[path.len() - 1]).collect();
                prop_assert_eq!(flooded, walked & course.endable);
            }
        }
    }
}
