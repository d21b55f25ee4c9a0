//! The transposition table: what earlier searches of a position found.
//!
//! An entry is one atomic word, so threads share the table without locks. From its lowest bit up,
//! the word holds the bound, the depth, the score, the best move and the low bits of the key.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::model::{CODE_BITS, CODE_MASK, Code};
use crate::network::prefetch;
use crate::score::{Score, is_decisive};

const BOUND_BITS: u32 = 2;
const DEPTH_BITS: u32 = 6;

const DEPTH_SHIFT: u32 = BOUND_BITS;
const SCORE_SHIFT: u32 = DEPTH_SHIFT + DEPTH_BITS;
const MOVE_SHIFT: u32 = SCORE_SHIFT + i16::BITS;
const CHECK_SHIFT: u32 = MOVE_SHIFT + CODE_BITS;

const BOUND_MASK: u64 = (1 << BOUND_BITS) - 1;
const DEPTH_MASK: u64 = (1 << DEPTH_BITS) - 1;
const CHECK_MASK: u64 = u64::MAX >> CHECK_SHIFT;

/// A mere bound does not replace an entry for its position that is deeper by more than this.
const DEEPER_IS_KEPT: i32 = 2;

/// How an entry's score relates to the true one. An empty slot has 0 here.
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

impl Entry {
    #[inline]
    pub(super) fn raised(self, by: Score) -> Entry {
        Entry {
            score: self.score + by,
            ..self
        }
    }

    /// Whether this already tells a search to `depth` on which side of `beta` the score lies.
    #[inline]
    pub(super) fn settles(&self, depth: i32, beta: Score) -> bool {
        let useless = if self.score >= beta {
            Bound::Upper
        } else {
            Bound::Lower
        };
        self.depth >= depth && self.bound != useless
    }

    /// An estimate, moved as far as this entry shows it to be wrong.
    #[inline]
    pub(super) fn corrects(&self, estimate: Score) -> Score {
        match self.bound {
            _ if is_decisive(self.score) => estimate,
            Bound::Upper => estimate.min(self.score),
            Bound::Lower => estimate.max(self.score),
            Bound::Exact => self.score,
        }
    }
}

pub(crate) struct TranspositionTable(Vec<AtomicU64>);

impl TranspositionTable {
    pub(crate) fn new(bytes: usize) -> TranspositionTable {
        let slots = (bytes / size_of::<AtomicU64>()).max(1);
        TranspositionTable((0..slots).map(|_| AtomicU64::new(0)).collect())
    }

    pub(crate) fn bytes(&self) -> usize {
        self.0.len() * size_of::<AtomicU64>()
    }

    /// The key's high bits choose the slot, without a division. Its low bits are the check.
    #[inline]
    fn slot(&self, key: u64) -> &AtomicU64 {
        let scaled = u128::from(key) * self.0.len() as u128;
        &self.0[(scaled >> u64::BITS) as usize]
    }

    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch(self.slot(key));
    }

    #[inline]
    pub(super) fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let word = self.slot(key).load(Relaxed);
        if word >> CHECK_SHIFT != key & CHECK_MASK {
            return None;
        }
        let bound = match word & BOUND_MASK {
            0 => return None,
            1 => Bound::Upper,
            2 => Bound::Lower,
            _ => Bound::Exact,
        };
        let stored = Score::from((word >> SCORE_SHIFT) as i16);
        Some(Entry {
            best: (word >> MOVE_SHIFT) as Code & CODE_MASK,
            score: seen_from_root(stored, ply),
            depth: ((word >> DEPTH_SHIFT) & DEPTH_MASK) as i32,
            bound,
        })
    }

    #[inline]
    pub(super) fn put(&self, key: u64, ply: usize, entry: Entry) {
        if entry.bound != Bound::Exact
            && let Some(old) = self.get(key, ply)
            && old.depth > entry.depth + DEEPER_IS_KEPT
        {
            return;
        }
        let stored = seen_from_position(entry.score, ply) as u16;
        let word = (key << CHECK_SHIFT)
            | (u64::from(entry.best) << MOVE_SHIFT)
            | (u64::from(stored) << SCORE_SHIFT)
            | ((entry.depth as u64 & DEPTH_MASK) << DEPTH_SHIFT)
            | entry.bound as u64;
        self.slot(key).store(word, Relaxed);
    }
}

/// A win is stored by its distance from the position, which may next be met at another ply.
#[inline]
fn seen_from_position(score: Score, ply: usize) -> Score {
    if is_decisive(score) {
        score + score.signum() * ply as Score
    } else {
        score
    }
}

#[inline]
fn seen_from_root(stored: Score, ply: usize) -> Score {
    if is_decisive(stored) {
        stored - stored.signum() * ply as Score
    } else {
        stored
    }
}
