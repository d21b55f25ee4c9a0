//! The evaluations that one search has made lately. Moves in another order often lead to the same position, and
//! each iteration and each thread meets those of the others again.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use crate::score::Score;

/// Few enough to stay in a core's own cache, beside the network.
const SLOTS_A_THREAD: usize = 1 << 14;
/// More threads than this make do with the slots of so many.
const MOST_THREADS: usize = 16;

/// A slot has a check on the key in its high half and the score in its low half. There is a power of two of them.
pub(super) struct Estimates(Vec<AtomicU32>);

/// Never 0, which an empty slot has.
#[inline]
fn check_of(key: u64) -> u32 {
    ((key >> u32::BITS) as u16).max(1).into()
}

impl Estimates {
    pub(super) fn new(threads: usize) -> Estimates {
        let slots = SLOTS_A_THREAD * threads.min(MOST_THREADS).next_power_of_two();
        Estimates((0..slots).map(|_| AtomicU32::new(0)).collect())
    }

    #[inline]
    fn slot(&self, key: u64) -> &AtomicU32 {
        &self.0[key as usize & (self.0.len() - 1)]
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Score> {
        let word = self.slot(key).load(Relaxed);
        (word >> u16::BITS == check_of(key)).then_some((word as i16).into())
    }

    #[inline]
    pub(super) fn put(&self, key: u64, score: Score) {
        let word = (check_of(key) << u16::BITS) | u32::from(score as u16);
        self.slot(key).store(word, Relaxed);
    }
}
