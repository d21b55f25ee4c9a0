use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::UNIX_EPOCH;

/// Numbers that only grow, by which a client tells newer news from older.
pub(crate) struct Sequence(AtomicU64);

impl Sequence {
    /// Starting from the wall clock's microseconds keeps the numbers growing across restarts
    /// without saving them.
    pub(crate) fn new() -> Sequence {
        let micros = UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
        Sequence(AtomicU64::new(micros as u64))
    }

    pub(crate) fn next(&self) -> u64 {
        self.0.fetch_add(1, Relaxed)
    }
}
