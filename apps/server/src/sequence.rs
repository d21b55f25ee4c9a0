use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, UNIX_EPOCH};

/// The first release counted from the calendar's microseconds and saved nothing. They stay below
/// this until the year 2112.
const FLOOR: u64 = 1 << 52;
/// Keeps a calendar that is set far ahead from using up the numbers below 2^53, which are those
/// that JavaScript holds exactly.
const MOST_BY_CALENDAR: u64 = 3 << 50;
/// Far more than can be issued after one commit and before the next.
const LEAP: u64 = 100_000_000;

/// Numbers that only grow, by which a client tells newer news from older. Clones share them.
#[derive(Clone)]
pub(crate) struct Sequence(Arc<AtomicU64>);

impl Sequence {
    /// Carries on above all that was issued by a server whose last commit saved this number.
    pub(crate) fn after(saved: u64) -> Sequence {
        let calendar = UNIX_EPOCH.elapsed().unwrap_or_default();
        Sequence(Arc::new(first_number(saved, calendar).into()))
    }

    pub(crate) fn next(&self) -> u64 {
        self.0.fetch_add(1, Relaxed)
    }
}

/// The calendar matters only once an older copy of the database is put back, with an older number.
fn first_number(saved: u64, calendar: Duration) -> u64 {
    let micros = calendar.as_micros().min(MOST_BY_CALENDAR.into()) as u64;
    saved.saturating_add(LEAP).max(FLOOR + micros)
}

#[cfg(test)]
mod tests {
    use super::*;

    const YEAR: Duration = Duration::from_secs(365 * 24 * 60 * 60);

    #[test]
    fn it_rises_whatever_the_calendar_says_and_stays_exact_in_javascript() {
        let mut saved = (YEAR * 100).as_micros() as u64;
        for years in [0, 57, 56, 0, 8_000, 57] {
            let first = first_number(saved, YEAR * years);
            assert!(first > saved + 1_000_000);
            saved = first;
        }
        assert!(saved + 1_000_000 * LEAP < 1 << 53);
    }

    #[test]
    fn it_is_above_the_first_release_even_with_the_calendar_at_zero() {
        let released = (YEAR * 100).as_micros() as u64;
        assert!(first_number(0, Duration::ZERO) > released);
    }

    #[test]
    fn the_calendar_makes_up_for_an_old_copy_of_the_database() {
        let copied = first_number(0, YEAR * 56);
        let issued_since = first_number(copied, YEAR * 57) + 1_000_000;
        assert!(first_number(copied, YEAR * 58) > issued_since);
    }
}
