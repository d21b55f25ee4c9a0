//! The transposition table. An entry is one atomic word, so threads share it without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{Code, Score, is_decisive};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) best: Code,
    pub(super) score: Score,
    pub(super) depth: i32,
    pub(super) bound: Bound,
}

const CHECK_BITS: u32 = 26;

pub(crate) struct Table(Vec<AtomicU64>);

impl Table {
    pub(crate) fn new(bytes: usize) -> Table {
        Table((0..(bytes / 8).max(1)).map(|_| AtomicU64::new(0)).collect())
    }

    pub(crate) fn bytes(&self) -> usize {
        self.0.len() * 8
    }

    #[inline]
    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[((u128::from(key) * self.0.len() as u128) >> 64) as usize]
    }

    /// Wins are stored by their distance from the position, and used by their distance from the root.
    #[inline]
    pub(super) fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let word = self.slot(key).load(Relaxed);
        let bound = match word & 3 {
            _ if word >> (64 - CHECK_BITS) != key % (1 << CHECK_BITS) => return None,
            0 => return None,
            1 => Bound::Upper,
            2 => Bound::Lower,
            _ => Bound::Exact,
        };
        let stored = Score::from((word >> 8) as i16);
        let score = if is_decisive(stored) {
            stored - stored.signum() * ply as Score
        } else {
            stored
        };
        Some(Entry {
            best: (word >> 24) as Code & 0x3FFF,
            score,
            depth: (word >> 2) as i32 & 63,
            bound,
        })
    }

    #[inline]
    pub(super) fn put(
        &self,
        key: u64,
        ply: usize,
        Entry {
            best,
            score,
            depth,
            bound,
        }: Entry,
    ) {
        if bound != Bound::Exact && self.get(key, ply).is_some_and(|old| old.depth > depth + 2) {
            return;
        }
        let stored = if is_decisive(score) {
            score + score.signum() * ply as Score
        } else {
            score
        };
        let word = key << (64 - CHECK_BITS) | u64::from(best) << 24 | u64::from(stored as u16) << 8;
        self.slot(key)
            .store(word | (depth as u64 & 63) << 2 | bound as u64, Relaxed);
    }
}
