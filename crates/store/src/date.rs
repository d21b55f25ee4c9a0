//! The dates in records, and the times that games are listed under.

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use starhop_format::Record;

const MICROSECONDS_A_DAY: i64 = 24 * 60 * 60 * 1_000_000;

/// The local date as a record's `Date` tag gives it.
pub fn today() -> String {
    jiff::Zoned::now().date().to_string()
}

/// The days from 1970 to a date such as `2026-12-25`.
#[doc(hidden)]
pub fn day_number(date: &str) -> Option<i32> {
    let since = date
        .parse::<Date>()
        .ok()?
        .since(jiff::civil::date(1970, 1, 1));
    Some(since.ok()?.get_days())
}

/// A record with today's `Date` tag, made from a table or from another record.
///
/// ```
/// use starhop_format::Record;
/// use starhop_store::dated;
///
/// let record = Record::from_bytes(b"1. j4-k5")?;
/// assert!(dated(record.rematch(7)).tag("Date").is_some());
/// assert!(dated(record.table).tag("Date").is_some());
/// # Ok::<(), starhop_format::ReadError>(())
/// ```
#[doc(hidden)]
pub fn dated(record: impl Into<Record>) -> Record {
    let mut record = record.into();
    record.set_tag("Date", &today());
    record
}

/// Notes in a record that its game has just ended.
#[doc(hidden)]
pub fn note_end_time(record: &mut Record) {
    record.set_end_time(&format!("{:.3}", Timestamp::now()));
}

/// The day that a record's `Date` tag begins with. The year must come first, since 03/04/2026 is
/// two different days.
#[doc(hidden)]
pub fn day_of(record: &Record) -> Option<Date> {
    let tag = record.tag("Date")?.trim();
    let day = tag.split([' ', 'T']).next()?.replace(['.', '/'], "-");
    let (year, _) = day.split_once('-')?;
    if year.len() != "2026".len() {
        return None;
    }
    Date::strptime("%Y-%m-%d", &day).ok()
}

/// When a game is listed, in microseconds since 1970.
///
/// A day with no time is kept as exactly midnight in UTC, and is the same day in every time zone.
#[derive(Clone, Copy)]
pub(crate) struct ListedAt(pub(crate) i64);

impl ListedAt {
    pub(crate) fn now() -> ListedAt {
        ListedAt(Timestamp::now().as_microsecond())
    }

    /// The record's own day, if that is past. A game from the future would stay on top of all others.
    pub(crate) fn own_day(record: &Record) -> Option<ListedAt> {
        let day = day_of(record)?;
        if day >= jiff::Zoned::now().date() {
            return None;
        }
        let midnight = day.to_zoned(TimeZone::UTC).ok()?;
        Some(ListedAt(midnight.timestamp().as_microsecond()))
    }

    /// When the record says that its game ended.
    pub(crate) fn end_of(record: &Record) -> Option<ListedAt> {
        let time: Timestamp = record.end_time()?.trim().parse().ok()?;
        Some(ListedAt(time.as_microsecond()))
    }

    /// The local date and time. A day alone has the time 00:00.
    pub(crate) fn shown(self) -> String {
        self.local().strftime("%Y-%m-%d %H:%M").to_string()
    }

    pub(crate) fn day(self) -> String {
        self.local().date().to_string()
    }

    fn local(self) -> DateTime {
        let time = Timestamp::from_microsecond(self.0).unwrap_or_default();
        let zone = if self.0 % MICROSECONDS_A_DAY == 0 {
            TimeZone::UTC
        } else {
            TimeZone::system()
        };
        zone.to_datetime(time)
    }
}
