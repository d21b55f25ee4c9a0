//! A valid mix of a preset and options, and its text form.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::notation::excerpt;
use crate::{Course, Point, Preset, RuleOption, Seat};

const LARGEST_LIMIT: u32 = 10_000;
const LONGEST_TEXT: usize = 512;

/// Why rules text was refused. The message names the option and its valid values.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadRules(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Corners {
    Open,
    Pass,
    Closed,
}

/// The rules of one game. Every value of this type is a valid mix.
///
/// ```
/// let rules: starhop_rules::Rules = "Classic, hops=long, players=3".parse()?;
/// assert_eq!(rules.to_string(), "classic,players=3,hops=long");
/// # Ok::<(), starhop_rules::BadRules>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    preset: Preset,
    /// By option: the number itself, or the index of the word.
    values: [u16; RuleOption::ALL.len()],
}

impl Rules {
    pub fn new(preset: Preset) -> Rules {
        use RuleOption::{Corners, Hops, Limit, Players, Repetition, Stall, Win};
        let changes: &[(RuleOption, u16)] = match preset {
            Preset::Classic | Preset::Capture => &[],
            Preset::Tournament => &[(Win, 1), (Repetition, 1), (Limit, 150), (Stall, 1)],
            Preset::Super => &[(Hops, 1), (Corners, 1)],
        };
        let mut values = [0; RuleOption::ALL.len()];
        values[Players as usize] = 2;
        for &(option, value) in changes {
            values[option as usize] = value;
        }
        Rules { preset, values }
    }

    pub fn preset(&self) -> Preset {
        self.preset
    }

    #[inline]
    fn is_set(&self, option: RuleOption) -> bool {
        self.values[option as usize] != 0
    }

    #[inline]
    pub fn is_capture(&self) -> bool {
        self.preset == Preset::Capture
    }

    #[inline]
    pub fn players(&self) -> usize {
        self.values[RuleOption::Players as usize].into()
    }

    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        (0..self.players() as u8).map(Seat)
    }

    /// Every seat in turn order, beginning with this one.
    pub fn seats_from(&self, first: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
        (first.0..self.players() as u8).chain(0..first.0).map(Seat)
    }

    /// The pieces of each seat in a race.
    pub fn pieces(&self) -> usize {
        if self.is_set(RuleOption::Pieces) {
            15
        } else {
            10
        }
    }

    pub fn long_hops(&self) -> bool {
        self.is_set(RuleOption::Hops)
    }

    pub(crate) fn corners(&self) -> Corners {
        [Corners::Open, Corners::Pass, Corners::Closed]
            [usize::from(self.values[RuleOption::Corners as usize])]
    }

    pub(crate) fn locks_target(&self) -> bool {
        self.is_set(RuleOption::Goal)
    }

    /// Whether other seats' pieces count towards filling a target (`win=filled`).
    #[inline]
    pub fn blockers_fill(&self) -> bool {
        self.is_set(RuleOption::Win)
    }

    pub(crate) fn plays_for_places(&self) -> bool {
        self.is_set(RuleOption::Finish)
    }

    pub fn ends_on_repetition(&self) -> bool {
        self.is_set(RuleOption::Repetition)
    }

    /// The number of moves, by all seats together, that ends the game.
    pub fn move_limit(&self) -> Option<usize> {
        Some(usize::from(self.values[RuleOption::Limit as usize]) * self.players())
            .filter(|&limit| limit > 0)
    }

    pub fn stall_by_distance(&self) -> bool {
        self.is_set(RuleOption::Stall)
    }

    /// The point where a seat starts. Capture seats have none.
    #[inline]
    pub fn home(&self, seat: Seat) -> Option<Point> {
        let points: &[usize] = match self.players() {
            _ if self.is_capture() => &[],
            1 => &[0],
            2 => &[0, 3],
            3 => &[0, 2, 4],
            4 => &[0, 1, 3, 4],
            5 => &[0, 1, 2, 3, 4],
            _ => &[0, 1, 2, 3, 4, 5],
        };
        points.get(seat.index()).map(|&point| Point::ALL[point])
    }

    /// Where a seat of a race may go and must arrive.
    #[inline]
    pub fn course(&self, seat: Seat) -> &'static Course {
        Course::of(self, self.home(seat).unwrap_or(Point::South))
    }

    fn player_range(&self) -> RangeInclusive<usize> {
        if self.is_capture() {
            2..=Seat::MOST
        } else {
            1..=6
        }
    }

    /// An option's value as rules text gives it.
    pub fn value(&self, option: RuleOption) -> String {
        let value = self.values[option as usize];
        option
            .words()
            .get(usize::from(value))
            .map_or_else(|| value.to_string(), |(word, _)| (*word).to_owned())
    }

    /// The values to offer for an option, each with the valid rules that it leads to. Empty if it does not apply.
    pub fn offered(&self, option: RuleOption) -> Vec<(String, Rules)> {
        let mut numbers: Vec<usize> = match option {
            RuleOption::Players => self.player_range().collect(),
            RuleOption::Limit => vec![0, 50, 100, 150, 300, self.values[option as usize].into()],
            _ => Vec::new(),
        };
        numbers.sort_unstable();
        numbers.dedup();
        let words = option.words().iter().map(|(word, _)| (*word).to_owned());
        let choose = |value: String| {
            let rules = match value.parse() {
                Ok(players) if option == RuleOption::Players => self.for_players(players),
                _ => self.with(option, &value).ok()?,
            };
            Some((value, rules))
        };
        numbers
            .iter()
            .map(usize::to_string)
            .chain(words)
            .filter_map(choose)
            .collect()
    }

    /// These rules with one option changed.
    pub fn with(&self, option: RuleOption, value: &str) -> Result<Rules, BadRules> {
        self.set(option, value)?.validated()
    }

    /// These rules for the nearest valid number of players, with ten pieces if fifteen would not fit.
    pub fn for_players(&self, players: usize) -> Rules {
        let (mut rules, range) = (*self, self.player_range());
        rules.values[RuleOption::Players as usize] =
            players.clamp(*range.start(), *range.end()) as u16;
        if rules.players() > 2 {
            rules.values[RuleOption::Pieces as usize] = 0;
        }
        rules
    }

    fn set(mut self, option: RuleOption, text: &str) -> Result<Rules, BadRules> {
        let name = option.name();
        if self.is_capture() && !matches!(option, RuleOption::Players | RuleOption::Corners) {
            return Err(BadRules(format!(
                "capture does not take {name}; its options are players and corners"
            )));
        }
        let number = |range: RangeInclusive<usize>| {
            let valid = format!("a number from {} to {}", range.start(), range.end());
            (
                text.parse().ok().filter(|number| range.contains(number)),
                valid,
            )
        };
        let (value, valid) = match option {
            RuleOption::Players => number(self.player_range()),
            RuleOption::Limit => number(0..=LARGEST_LIMIT as usize),
            _ => {
                let allowed = |word: &str| !(self.is_capture() && word == "pass");
                let words = option.words().iter().map(|&(word, _)| word);
                let valid = words
                    .clone()
                    .filter(|word| allowed(word))
                    .collect::<Vec<_>>()
                    .join(" or ");
                (
                    words.clone().position(|word| word == text && allowed(word)),
                    valid,
                )
            }
        };
        let refusal = || {
            BadRules(format!(
                "{name} cannot be {}; it takes {valid}",
                excerpt(text)
            ))
        };
        self.values[option as usize] = value.ok_or_else(refusal)? as u16;
        Ok(self)
    }

    fn validated(self) -> Result<Rules, BadRules> {
        if self.pieces() == 15 && self.players() > 2 {
            let players = self.players();
            return Err(BadRules(format!(
                "pieces=15 needs one or two players; with {players}, pieces takes 10"
            )));
        }
        Ok(self)
    }

    fn changed_options(&self) -> impl Iterator<Item = RuleOption> {
        let preset = Rules::new(self.preset);
        RuleOption::ALL
            .into_iter()
            .filter(move |&option| self.values[option as usize] != preset.values[option as usize])
    }

    /// The preset's title, then whatever differs from it, in plain words.
    pub fn summary(&self) -> String {
        let changes = self
            .changed_options()
            .map(|option| option.describe(&self.value(option)));
        std::iter::once(self.preset.title().to_owned())
            .chain(changes)
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// What players should know before they choose this table.
    pub fn caution(&self) -> Option<&'static str> {
        match self.players() {
            7.. if self.is_capture() => {
                Some("With more than six players, not everyone gets a fair turn.")
            }
            5 if !self.is_capture() => {
                Some("Five is uneven: seat 3 alone races to an empty point.")
            }
            _ => None,
        }
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::new(Preset::Classic)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.preset.name())?;
        self.changed_options()
            .try_for_each(|option| write!(f, ",{}={}", option.name(), self.value(option)))
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Rules {
    type Err = BadRules;

    fn from_str(text: &str) -> Result<Rules, BadRules> {
        if text.len() > LONGEST_TEXT {
            return Err(BadRules(format!(
                "the rules are longer than {LONGEST_TEXT} bytes"
            )));
        }
        let text = text.to_lowercase();
        let mut parts = text
            .split([',', ';'])
            .map(str::trim)
            .filter(|part| !part.is_empty())
            .peekable();
        let mut rules = Rules::default();
        if let Some(name) = parts.next_if(|part| !part.contains('=')) {
            let preset = Preset::ALL
                .into_iter()
                .find(|preset| preset.name() == name)
                .ok_or_else(|| {
                    let names = Preset::ALL.map(Preset::name).join(", ");
                    BadRules(format!(
                        "there is no preset {}; the presets are {names}",
                        excerpt(name)
                    ))
                })?;
            rules = Rules::new(preset);
        }
        let mut given = Vec::new();
        for part in parts {
            let (name, value) = part.split_once('=').unwrap_or((part, ""));
            let option = RuleOption::ALL
                .into_iter()
                .find(|option| option.name() == name.trim())
                .ok_or_else(|| {
                    let names = RuleOption::ALL.map(RuleOption::name).join(", ");
                    BadRules(format!(
                        "unknown option {}; the options are {names}",
                        excerpt(name.trim())
                    ))
                })?;
            let changed = rules.set(option, value.trim())?;
            if given.contains(&option) && changed != rules {
                return Err(BadRules(format!(
                    "{} is given twice, with different values",
                    option.name()
                )));
            }
            given.push(option);
            rules = changed;
        }
        rules.validated()
    }
}
