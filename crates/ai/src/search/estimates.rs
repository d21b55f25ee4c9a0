//! The evaluations that one search has made lately. Moves in another order often lead to the same position, and
//! each iteration meets the last one's again.

use crate::score::Score;

/// Few enough to stay in a core's own cache, beside the network.
const SLOTS: usize = 1 << 14;

#[derive(Clone, Copy, Default)]
struct Slot {
    check: u16,
    score: i16,
}

pub(super) struct Estimates(Vec<Slot>);

/// Never 0, which an empty slot has.
#[inline]
fn check_of(key: u64) -> u16 {
    ((key >> u32::BITS) as u16).max(1)
}

impl Estimates {
    pub(super) fn new() -> Estimates {
        Estimates(vec![Slot::default(); SLOTS])
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Score> {
        let slot = self.0[key as usize % SLOTS];
        (slot.check == check_of(key)).then_some(slot.score.into())
    }

    #[inline]
    pub(super) fn put(&mut self, key: u64, score: Score) {
        self.0[key as usize % SLOTS] = Slot {
            check: check_of(key),
            score: score as i16,
        };
    }
}
