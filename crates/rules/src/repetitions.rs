//! How often each position of a game has stood.

use std::collections::{HashMap, HashSet};

const RETURNS_TO_END: u8 = 2;

/// Counts positions by their digest. Most stand only once, and a set of those takes half the memory
/// of a count for each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Repetitions {
    seen: HashSet<u64>,
    /// How often a position has come back after its first time.
    returns: HashMap<u64, u8>,
}

impl Repetitions {
    /// Counts a position, and says whether it now stands for the third time.
    pub(crate) fn count(&mut self, digest: u64) -> bool {
        if self.seen.insert(digest) {
            return false;
        }
        let returns = self.returns.entry(digest).or_insert(0);
        *returns += 1;
        *returns >= RETURNS_TO_END
    }

    /// Takes one count back.
    #[inline]
    pub(crate) fn uncount(&mut self, digest: u64) {
        let Some(returns) = self.returns.remove(&digest) else {
            self.seen.remove(&digest);
            return;
        };
        if returns > 1 {
            self.returns.insert(digest, returns - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Repetitions;

    #[test]
    fn the_third_time_ends_a_game_and_each_count_can_be_taken_back() {
        let mut repetitions = Repetitions::default();
        let ends = [7, 8, 7, 7].map(|digest| repetitions.count(digest));
        assert_eq!(ends, [false, false, false, true]);

        repetitions.uncount(7);
        assert!(repetitions.count(7));
        for digest in [7, 7, 7, 8] {
            repetitions.uncount(digest);
        }
        assert_eq!(repetitions, Repetitions::default());
    }
}
