//! How often each position of a game has stood.

use std::collections::HashMap;

const TIMES_TO_END: u8 = 3;

/// Counts positions by their digest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Repetitions(HashMap<u64, u8>);

impl Repetitions {
    /// Counts a position, and says whether it now stands for the third time.
    pub(crate) fn count(&mut self, digest: u64) -> bool {
        let times = self.0.entry(digest).or_insert(0);
        *times += 1;
        *times >= TIMES_TO_END
    }

    /// Takes one count back.
    #[inline]
    pub(crate) fn uncount(&mut self, digest: u64) {
        if let Some(times) = self.0.remove(&digest)
            && times > 1
        {
            self.0.insert(digest, times - 1);
        }
    }
}
