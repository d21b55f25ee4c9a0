use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use crate::Millis;

/// A source of the times that a table's host passes in. A table itself never reads it.
///
/// ```
/// let time = starhop_table::Time::frozen();
/// time.advance(1_500);
/// assert_eq!(time.now(), 1_500);
/// ```
#[derive(Clone, Debug)]
pub struct Time {
    started: Option<Instant>,
    added: Arc<AtomicU64>,
}

impl Time {
    /// Time that passes by itself, from zero.
    pub fn running() -> Time {
        Time {
            started: Some(Instant::now()),
            added: Arc::default(),
        }
    }

    /// Time that passes only through [`Time::advance`], for tests. Clones share it.
    pub fn frozen() -> Time {
        Time {
            started: None,
            added: Arc::default(),
        }
    }

    pub fn advance(&self, millis: Millis) {
        self.added.fetch_add(millis, Ordering::Relaxed);
    }

    pub fn now(&self) -> Millis {
        let elapsed = match self.started {
            Some(started) => started.elapsed().as_millis() as Millis,
            None => 0,
        };
        self.added.load(Ordering::Relaxed) + elapsed
    }
}
