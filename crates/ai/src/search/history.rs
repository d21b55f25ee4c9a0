//! How often each move has lately been best, which is a guide to the order to try moves in.

use super::model::{CODE_BITS, Code, Ranked};

/// No move's tally passes this, either way.
const LIMIT: i32 = 1 << 10;
const REWARD_PER_SQUARED_PLY: i32 = 24;
const MOST_REWARD: i32 = LIMIT / 3;
/// The weight at which a tally counts in full.
const FULL_WEIGHT: i32 = 256;

/// A tally for each side and move.
pub(super) struct History(Vec<i16>);

#[inline]
fn index(ply: usize, code: Code) -> usize {
    let side = ply % 2;
    (side << CODE_BITS) | usize::from(code)
}

impl History {
    pub(super) fn new() -> History {
        History(vec![0; 2 << CODE_BITS])
    }

    /// What a move's past adds to its priority.
    #[inline]
    pub(super) fn priority(&self, ply: usize, code: Code, weight: i32) -> i32 {
        i32::from(self.0[index(ply, code)]) * weight / FULL_WEIGHT
    }

    /// Rewards the last of the moves tried, which caused a cutoff, at the cost of the others.
    #[inline]
    pub(super) fn remember_cutoff(&mut self, tried: &[Ranked], ply: usize, depth: i32) {
        let reward = (REWARD_PER_SQUARED_PLY * depth * depth).min(MOST_REWARD);
        for (number, ranked) in tried.iter().enumerate() {
            let is_last = number + 1 == tried.len();
            let change = if is_last { reward } else { -reward };
            let tally = &mut self.0[index(ply, ranked.code())];
            // The old tally fades as the new result comes in, which keeps it within the limit.
            let fading = i32::from(*tally) * reward / LIMIT;
            *tally += (change - fading) as i16;
        }
    }
}
