//! Notices that the whole program stood still, so that nobody loses on time for it.
//!
//! On some systems the monotonic clock runs on while the machine sleeps, and on all of them it does
//! while a program is suspended. A thread that looks at it every second sees the gap.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use starhop_table::{Millis, Time};

const BEAT: Duration = Duration::from_secs(1);
/// Far longer than a busy machine keeps a thread waiting.
const SHORTEST_SLEEP: Duration = Duration::from_secs(5);

struct Pulse {
    last_beat: Instant,
    /// The game's time at the last beat.
    last_time: Millis,
    fell_asleep_at: Option<Millis>,
}

impl Pulse {
    fn new(instant: Instant, time: Millis) -> Pulse {
        Pulse {
            last_beat: instant,
            last_time: time,
            fell_asleep_at: None,
        }
    }

    fn beat(&mut self, instant: Instant, time: Millis) {
        if instant.duration_since(self.last_beat) >= SHORTEST_SLEEP {
            self.fell_asleep_at.get_or_insert(self.last_time);
        }
        self.last_beat = instant;
        self.last_time = time;
    }
}

/// Its thread ends when this is dropped.
pub(super) struct SleepWatch {
    time: Time,
    pulse: Arc<Mutex<Pulse>>,
}

impl SleepWatch {
    pub(super) fn start(time: &Time) -> SleepWatch {
        let pulse = Arc::new(Mutex::new(Pulse::new(Instant::now(), time.now())));
        let threads_pulse = Arc::downgrade(&pulse);
        let threads_time = time.clone();
        std::thread::spawn(move || {
            while let Some(pulse) = threads_pulse.upgrade() {
                pulse.lock().beat(Instant::now(), threads_time.now());
                drop(pulse);
                std::thread::sleep(BEAT);
            }
        });
        SleepWatch {
            time: time.clone(),
            pulse,
        }
    }

    /// When the program fell asleep, if it has since this was last asked.
    pub(super) fn take_sleep(&self) -> Option<Millis> {
        let mut pulse = self.pulse.lock();
        // After a sleep, this thread may well run before the other.
        pulse.beat(Instant::now(), self.time.now());
        pulse.fell_asleep_at.take()
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use super::Pulse;

    #[test]
    fn a_gap_between_beats_is_a_sleep_from_the_last_beat_before_it() {
        let start = Instant::now();
        let mut pulse = Pulse::new(start, 0);
        let mut beat_at = |seconds| {
            pulse.beat(start + Duration::from_secs(seconds), seconds * 1_000);
            pulse.fell_asleep_at
        };
        for seconds in [1, 2, 5, 9] {
            assert_eq!(beat_at(seconds), None);
        }
        assert_eq!(beat_at(600), Some(9_000));
        assert_eq!(beat_at(601), Some(9_000));
        assert_eq!(beat_at(900), Some(9_000));
    }
}
