use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use starhop_words::{Text, text};

use crate::Millis;

const LONGEST: Millis = 30 * Unit::Day.millis();
const LEAST_LOW_TIME: Millis = 5_000;
const USUAL: [&str; 9] = [
    "3m+2s", "5m+3s", "10m+5s", "20m+10s", "15s/move", "30s/move", "2m/move", "1d/move", "3d/move",
];

/// How much time players have: `10m+5s` is a base plus an increment, and `30s/move` a fresh time
/// each move.
///
/// ```
/// let control = starhop_table::TimeControl::parse("10 + 5")?;
/// assert_eq!(control.to_string(), "10m+5s");
/// assert_eq!(control.label().to_string(), "10m + 5s a move");
/// # Ok::<(), starhop_table::BadClock>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub(crate) base: Millis,
    /// `None` gives the base afresh for every move.
    pub(crate) increment: Option<Millis>,
}

/// Text that is not a time control.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
#[non_exhaustive]
pub struct BadClock;

impl BadClock {
    /// The reason as a clause.
    pub fn text(&self) -> Text {
        text!("time-unreadable")
    }
}

impl TimeControl {
    /// The choices that the apps offer, quickest first within each kind.
    pub fn usual() -> impl Iterator<Item = TimeControl> {
        USUAL
            .into_iter()
            .filter_map(|text| TimeControl::parse(text).ok())
    }

    /// Reads a time control. Without a unit, a base is in minutes and any other time in seconds.
    pub fn parse(text: &str) -> Result<TimeControl, BadClock> {
        let text = text.to_lowercase().replace(' ', "");
        let control = if let Some(each) = text.strip_suffix("/move") {
            TimeControl {
                base: read_span(each, Unit::Second)?,
                increment: None,
            }
        } else {
            let (base, increment) = text.split_once('+').unwrap_or((&text, "0"));
            TimeControl {
                base: read_span(base, Unit::Minute)?,
                increment: Some(read_span(increment, Unit::Second)?),
            }
        };
        if control.base == 0 {
            return Err(BadClock);
        }
        Ok(control)
    }

    /// The time on a clock before the first move.
    #[doc(hidden)]
    pub fn base(&self) -> Millis {
        self.base
    }

    /// With less than this left, a clock is about to run out.
    #[doc(hidden)]
    pub fn low_time(&self) -> Millis {
        (self.base / 10).max(LEAST_LOW_TIME)
    }

    /// In plain words, such as `10m + 5s a move`.
    pub fn label(&self) -> Text {
        let base = Span::of(self.base).label();
        match self.increment {
            None => text!("time-for-each-move", base = base),
            Some(0) => text!("time-each", base = base),
            Some(increment) => {
                let increment = Span::of(increment).label();
                text!("time-with-increment", base = base, increment = increment)
            }
        }
    }
}

/// A length of time in words, as a clock's label has it.
#[doc(hidden)]
pub fn span_label(millis: Millis) -> Text {
    Span::of(millis).label()
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let base = Span::of(self.base);
        match self.increment {
            None => write!(f, "{base}/move"),
            Some(increment) => write!(f, "{base}+{}", Span::of(increment)),
        }
    }
}

impl FromStr for TimeControl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<TimeControl, Self::Err> {
        TimeControl::parse(text).map_err(|reason| reason.text().fixed())
    }
}

/// How much of a clock a computer may spend on one move.
pub fn share_of_clock(left: Duration, increment: Duration) -> Duration {
    let usual = (left / 30).saturating_add(increment / 2);
    usual.min(left / 4)
}

#[derive(Clone, Copy)]
enum Unit {
    Day,
    Hour,
    Minute,
    Second,
}

impl Unit {
    const LARGEST_FIRST: [Unit; 4] = [Unit::Day, Unit::Hour, Unit::Minute, Unit::Second];

    const fn millis(self) -> Millis {
        match self {
            Unit::Day => 86_400_000,
            Unit::Hour => 3_600_000,
            Unit::Minute => 60_000,
            Unit::Second => 1_000,
        }
    }

    fn letter(self) -> char {
        match self {
            Unit::Day => 'd',
            Unit::Hour => 'h',
            Unit::Minute => 'm',
            Unit::Second => 's',
        }
    }
}

/// A length of time in the largest unit that measures it exactly.
struct Span {
    count: u64,
    unit: Unit,
}

impl Span {
    fn of(millis: Millis) -> Span {
        let unit = Unit::LARGEST_FIRST
            .into_iter()
            .find(|unit| millis > 0 && millis.is_multiple_of(unit.millis()))
            .unwrap_or(Unit::Second);
        Span {
            count: millis / unit.millis(),
            unit,
        }
    }

    fn label(&self) -> Text {
        match self.unit {
            Unit::Day => text!("time-days", count = self.count),
            Unit::Hour => text!("time-hours", count = self.count),
            Unit::Minute => text!("time-minutes", count = self.count),
            Unit::Second => text!("time-seconds", count = self.count),
        }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.count, self.unit.letter())
    }
}

fn read_span(text: &str, plain_unit: Unit) -> Result<Millis, BadClock> {
    let unit = Unit::LARGEST_FIRST
        .into_iter()
        .find(|unit| text.ends_with(unit.letter()))
        .unwrap_or(plain_unit);
    let digits = text.strip_suffix(unit.letter()).unwrap_or(text);
    let count: u64 = digits.parse().map_err(|_| BadClock)?;
    match count.checked_mul(unit.millis()) {
        Some(millis) if millis <= LONGEST => Ok(millis),
        _ => Err(BadClock),
    }
}
