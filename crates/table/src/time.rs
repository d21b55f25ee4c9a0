use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::Millis;

/// A source of the times that a table's host passes in. A table itself never reads it.
///
/// It owes nothing to the calendar, so setting the computer's clock does not change it.
///
/// ```
/// let time = starhop_table::Time::frozen();
/// time.advance(1_500);
/// assert_eq!(time.now(), 1_500);
/// ```
#[derive(Clone, Debug)]
pub struct Time {
    passes_by_itself: bool,
    stopwatch: Arc<Mutex<Stopwatch>>,
    added: Arc<AtomicU64>,
}

impl Time {
    /// Time that passes by itself, from zero.
    pub fn running() -> Time {
        Time {
            passes_by_itself: true,
            ..Time::frozen()
        }
    }

    /// Time that passes only through [`Time::advance`], for tests. Clones share it.
    pub fn frozen() -> Time {
        Time {
            passes_by_itself: false,
            stopwatch: Arc::new(Mutex::new(Stopwatch::started_at(Instant::now()))),
            added: Arc::default(),
        }
    }

    pub fn advance(&self, millis: Millis) {
        self.added.fetch_add(millis, Ordering::Relaxed);
    }

    pub fn now(&self) -> Millis {
        let added = self.added.load(Ordering::Relaxed);
        if !self.passes_by_itself {
            return added;
        }
        let elapsed = self.stopwatch().reading(Instant::now());
        added + elapsed.as_millis() as Millis
    }

    /// Stops time from passing by itself after `moment`. One that is already past takes time back
    /// to there, though never to before it last resumed.
    #[doc(hidden)]
    pub fn hold_from(&self, moment: Instant) {
        self.stopwatch().stop_at(moment);
    }

    /// Forgets a hold that has not yet begun.
    #[doc(hidden)]
    pub fn call_off_hold(&self) {
        self.stopwatch().call_off_stop(Instant::now());
    }

    /// Lets time go on from where it was held.
    #[doc(hidden)]
    pub fn resume(&self) {
        self.stopwatch().restart(Instant::now());
    }

    /// Whether a hold has begun.
    #[doc(hidden)]
    pub fn is_held(&self) -> bool {
        self.stopwatch().is_stopped(Instant::now())
    }

    fn stopwatch(&self) -> MutexGuard<'_, Stopwatch> {
        let locked = self.stopwatch.lock();
        locked.unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Debug)]
struct Stopwatch {
    /// What it read at `started`.
    counted: Duration,
    started: Instant,
    stops: Option<Instant>,
}

impl Stopwatch {
    fn started_at(started: Instant) -> Stopwatch {
        Stopwatch {
            counted: Duration::ZERO,
            started,
            stops: None,
        }
    }

    fn reading(&self, now: Instant) -> Duration {
        let until = self.stops.map_or(now, |stops| stops.min(now));
        self.counted + until.saturating_duration_since(self.started)
    }

    fn is_stopped(&self, now: Instant) -> bool {
        self.stops.is_some_and(|stops| stops <= now)
    }

    /// The earliest stop wins.
    fn stop_at(&mut self, moment: Instant) {
        self.stops = Some(self.stops.map_or(moment, |stops| stops.min(moment)));
    }

    fn call_off_stop(&mut self, now: Instant) {
        if !self.is_stopped(now) {
            self.stops = None;
        }
    }

    fn restart(&mut self, now: Instant) {
        self.counted = self.reading(now);
        self.started = now;
        self.stops = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A stopwatch, and the moment that is some seconds after its start.
    fn started() -> (Stopwatch, impl Fn(u64) -> Instant) {
        let start = Instant::now();
        let second = move |seconds| start + Duration::from_secs(seconds);
        (Stopwatch::started_at(start), second)
    }

    #[test]
    fn the_time_for_which_it_is_stopped_never_counts() {
        let (mut stopwatch, second) = started();
        stopwatch.stop_at(second(5));
        stopwatch.stop_at(second(8));
        assert!(!stopwatch.is_stopped(second(4)));
        assert_eq!(stopwatch.reading(second(4)).as_secs(), 4);
        assert!(stopwatch.is_stopped(second(60)));
        assert_eq!(stopwatch.reading(second(60)).as_secs(), 5);

        stopwatch.restart(second(60));
        assert!(!stopwatch.is_stopped(second(62)));
        assert_eq!(stopwatch.reading(second(62)).as_secs(), 7);
    }

    #[test]
    fn only_a_stop_that_is_still_to_come_can_be_called_off() {
        let (mut stopwatch, second) = started();
        stopwatch.stop_at(second(5));
        stopwatch.call_off_stop(second(4));
        assert_eq!(stopwatch.reading(second(9)).as_secs(), 9);

        stopwatch.stop_at(second(10));
        stopwatch.call_off_stop(second(11));
        assert_eq!(stopwatch.reading(second(20)).as_secs(), 10);
    }

    #[test]
    fn it_never_goes_back_to_before_its_last_restart() {
        let (mut stopwatch, second) = started();
        stopwatch.stop_at(second(20));
        stopwatch.restart(second(30));
        stopwatch.stop_at(second(25));
        assert_eq!(stopwatch.reading(second(35)).as_secs(), 20);
    }
}
