use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::Millis;

const UNITS: [(char, Millis); 4] = [
    ('d', 86_400_000),
    ('h', 3_600_000),
    ('m', 60_000),
    ('s', 1_000),
];
const LONGEST: Millis = 30 * UNITS[0].1;

/// How much time players have: `10m+5s` is a base plus an increment, and `30s/move` a fresh time each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub(crate) base: Millis,
    /// `None` gives the base afresh for every move.
    pub(crate) increment: Option<Millis>,
}

impl TimeControl {
    /// The choices that the apps offer, quickest first within each kind.
    pub fn usual() -> impl Iterator<Item = TimeControl> {
        [
            "3m+2s", "5m+3s", "10m+5s", "20m+10s", "15s/move", "30s/move", "2m/move", "1d/move",
            "3d/move",
        ]
        .into_iter()
        .filter_map(|text| text.parse().ok())
    }

    /// In plain words, such as `10m + 5s a move`.
    pub fn describe(&self) -> String {
        match self.increment {
            None => format!("{} for each move", span(self.base)),
            Some(0) => format!("{} each", span(self.base)),
            Some(increment) => format!("{} + {} a move", span(self.base), span(increment)),
        }
    }
}

/// How much of a clock a computer may spend on one move.
pub fn share_of_clock(left: Duration, increment: Duration) -> Duration {
    (left / 30).saturating_add(increment / 2).min(left / 4)
}

fn span(millis: Millis) -> String {
    let fits = UNITS
        .into_iter()
        .find(|&(_, size)| millis >= size && millis.is_multiple_of(size));
    let (unit, size) = fits.unwrap_or(UNITS[3]);
    format!("{}{unit}", millis / size)
}

fn read_span(text: &str, plain_unit: char) -> Option<Millis> {
    let unit = text
        .chars()
        .last()
        .filter(char::is_ascii_alphabetic)
        .unwrap_or(plain_unit);
    let (_, size) = UNITS.into_iter().find(|&(known, _)| known == unit)?;
    let number: Millis = text.strip_suffix(unit).unwrap_or(text).parse().ok()?;
    number.checked_mul(size).filter(|&millis| millis <= LONGEST)
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.increment {
            None => write!(f, "{}/move", span(self.base)),
            Some(increment) => write!(f, "{}+{}", span(self.base), span(increment)),
        }
    }
}

impl FromStr for TimeControl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<TimeControl, Self::Err> {
        let text = text.to_lowercase().replace(' ', "");
        let control = match text.strip_suffix("/move") {
            Some(each) => read_span(each, 's').map(|base| TimeControl {
                base,
                increment: None,
            }),
            None => {
                let (base, increment) = text.split_once('+').unwrap_or((&text, "0"));
                let spans = read_span(base, 'm').zip(read_span(increment, 's'));
                spans.map(|(base, increment)| TimeControl {
                    base,
                    increment: Some(increment),
                })
            }
        };
        control
            .filter(|control| control.base > 0)
            .ok_or("a clock is written like 10m+5s or 30s/move, in s, m, h or d, from 1s to 30d")
    }
}
