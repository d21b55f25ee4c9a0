//! The table of options. Rules text, the choices on offer and their words all follow from it.

use std::fmt;
use std::ops::RangeInclusive;

use starhop_words::Text;

use super::{Corners, Finish, Goal, Hops, Pieces, Repetition, Rules, Stall, Teams, Turns, Win};
use crate::{RuleOption, Star};

const LARGEST_LIMIT: usize = 10_000;

/// Every option, in the order of rules text and of forms.
///
/// Options are also applied in this order, so one may change the default of another below it.
static TABLE: &[Row] = &[
    Row {
        name: "players",
        in_capture: true,
        values: Values::Numbers(Numbers {
            range: Rules::player_range,
            usual: None,
            get: Rules::players,
            set: |rules, players| rules.players = players as u8,
        }),
    },
    Row {
        name: "teams",
        in_capture: false,
        values: Values::Words(&[
            Word::new("none", |rules| rules.teams = Teams::None),
            Word::new("opposite", |rules| rules.teams = Teams::Opposite),
            Word::new("alternate", |rules| rules.teams = Teams::Alternate),
        ]),
    },
    Row {
        name: "board",
        in_capture: false,
        values: Values::Words(&[
            Word::new("full", |rules| rules.set_star(Star::FULL)),
            Word::new("small", |rules| rules.set_star(Star::SMALL)),
        ]),
    },
    Row {
        name: "pieces",
        in_capture: false,
        values: Values::Words(&[
            Word::new("6", |rules| rules.pieces = Pieces::Six),
            Word::new("10", |rules| rules.pieces = Pieces::Ten),
            Word::new("15", |rules| rules.pieces = Pieces::Fifteen),
        ]),
    },
    Row {
        name: "hops",
        in_capture: false,
        values: Values::Words(&[
            Word::new("adjacent", |rules| rules.hops = Hops::Adjacent),
            Word::new("long", |rules| rules.hops = Hops::Long),
        ]),
    },
    Row {
        name: "corners",
        in_capture: true,
        values: Values::Words(&[
            Word::new("open", |rules| rules.corners = Corners::Open),
            Word::new("pass", |rules| rules.corners = Corners::Pass).race_only(),
            Word::new("closed", |rules| rules.corners = Corners::Closed),
        ]),
    },
    Row {
        name: "goal",
        in_capture: false,
        values: Values::Words(&[
            Word::new("free", |rules| rules.goal = Goal::Free),
            Word::new("locked", |rules| rules.goal = Goal::Locked),
        ]),
    },
    Row {
        name: "win",
        in_capture: false,
        values: Values::Words(&[
            Word::new("all", |rules| rules.win = Win::AllOwn),
            Word::new("filled", |rules| rules.win = Win::Filled),
        ]),
    },
    Row {
        name: "finish",
        in_capture: false,
        values: Values::Words(&[
            Word::new("first", |rules| rules.finish = Finish::First),
            Word::new("places", |rules| rules.finish = Finish::Places),
        ]),
    },
    Row {
        name: "turns",
        in_capture: false,
        values: Values::Words(&[
            Word::new("free", |rules| rules.turns = Turns::Free),
            Word::new("equal", |rules| rules.turns = Turns::Equal),
        ]),
    },
    Row {
        name: "repetition",
        in_capture: false,
        values: Values::Words(&[
            Word::new("off", |rules| rules.repetition = Repetition::Off),
            Word::new("end", |rules| rules.repetition = Repetition::End),
        ]),
    },
    Row {
        name: "limit",
        in_capture: false,
        values: Values::Numbers(Numbers {
            range: |_| 0..=LARGEST_LIMIT,
            usual: Some(&[0, 50, 100, 150, 300]),
            get: |rules| rules.limit.into(),
            set: |rules, limit| rules.limit = limit as u16,
        }),
    },
    Row {
        name: "stall",
        in_capture: false,
        values: Values::Words(&[
            Word::new("draw", |rules| rules.stall = Stall::Draw),
            Word::new("distance", |rules| rules.stall = Stall::Distance),
        ]),
    },
];

struct Row {
    /// Its name in rules text, from which the ids of its messages are made.
    name: &'static str,
    /// Whether Capture takes it. Every race does.
    in_capture: bool,
    values: Values,
}

pub(crate) enum Values {
    Numbers(Numbers),
    Words(&'static [Word]),
}

pub(crate) struct Numbers {
    range: fn(&Rules) -> RangeInclusive<usize>,
    /// The numbers to offer, where the whole range would be too many.
    usual: Option<&'static [usize]>,
    get: fn(&Rules) -> usize,
    /// Is given only numbers in the range.
    set: fn(&mut Rules, usize),
}

impl Numbers {
    fn offered(&self, rules: &Rules) -> Vec<usize> {
        let Some(usual) = self.usual else {
            return (self.range)(rules).collect();
        };
        let mut numbers = usual.to_vec();
        numbers.push((self.get)(rules));
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }
}

pub(crate) struct Word {
    pub(crate) name: &'static str,
    in_capture: bool,
    choose: fn(&mut Rules),
}

impl Word {
    const fn new(name: &'static str, choose: fn(&mut Rules)) -> Word {
        Word {
            name,
            in_capture: true,
            choose,
        }
    }

    const fn race_only(mut self) -> Word {
        self.in_capture = false;
        self
    }

    fn applies_to(&self, rules: &Rules) -> bool {
        self.in_capture || !rules.is_capture()
    }

    /// The word in force is the one whose choosing changes nothing.
    fn is_in_force(&self, rules: &Rules) -> bool {
        let mut chosen = *rules;
        (self.choose)(&mut chosen);
        chosen == *rules
    }
}

/// One value of an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Number(usize),
    Word(&'static str),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Number(number) => number.fmt(f),
            Value::Word(word) => word.fmt(f),
        }
    }
}

/// The values that an option takes in one kind of game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Accepted {
    Numbers(RangeInclusive<usize>),
    Words(Vec<&'static str>),
}

impl Accepted {
    /// The value that this text names, if it is one of these.
    pub(super) fn read(&self, text: &str) -> Option<Value> {
        match self {
            Accepted::Numbers(range) => {
                let number = text.parse().ok().filter(|number| range.contains(number))?;
                Some(Value::Number(number))
            }
            Accepted::Words(words) => {
                let word = words.iter().find(|&&word| word == text)?;
                Some(Value::Word(word))
            }
        }
    }
}

/// A setting that rules text gives as `name=value`.
///
/// Later releases add options. A form that is drawn from [`OptionId::all`] gains them unchanged.
///
/// ```
/// use starhop_rules::{OptionId, Preset, Rules};
///
/// let rules = Rules::new(Preset::Capture);
/// let mut form = Vec::new();
/// for option in OptionId::all() {
///     if rules.alternatives(option).len() > 1 {
///         form.push(format!("{}: {}", option.label(), rules.value_label(option)));
///     }
/// }
/// assert_eq!(form, ["Players: 2 players", "Other points: side points are open"]);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct OptionId {
    row: u8,
}

impl OptionId {
    /// The number of players, which forms set apart from the other options.
    pub const PLAYERS: OptionId = OptionId { row: 0 };
    pub(super) const TEAMS: OptionId = OptionId { row: 1 };

    /// Every option, in the order in which to show them. [`OptionId::PLAYERS`] is first.
    pub fn all() -> impl Iterator<Item = OptionId> + Clone {
        (0..TABLE.len() as u8).map(|row| OptionId { row })
    }

    /// The option's name in rules text.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// What a player calls the option.
    pub fn label(self) -> Text {
        Text::message(format!("option-{}", self.name()))
    }

    pub(super) fn named(name: &str) -> Option<OptionId> {
        OptionId::all().find(|option| option.name() == name)
    }

    fn row(self) -> &'static Row {
        &TABLE[usize::from(self.row)]
    }

    pub(crate) fn values(self) -> &'static Values {
        &self.row().values
    }

    pub(super) fn in_capture(self) -> bool {
        self.row().in_capture
    }

    pub(super) fn applies_to(self, rules: &Rules) -> bool {
        self.in_capture() || !rules.is_capture()
    }

    /// What a number means as this option's value.
    pub(crate) fn number_label(self, number: impl Into<Text>) -> Text {
        Text::message(format!("option-{}-number", self.name())).with("number", number)
    }

    /// What one of this option's words means.
    pub(crate) fn word_label(self, word: &str) -> Text {
        Text::message(format!("option-{}-{word}", self.name()))
    }

    /// The values that it takes under the preset of these rules, whatever their other options.
    pub(super) fn accepted(self, rules: &Rules) -> Accepted {
        match self.values() {
            Values::Numbers(numbers) => Accepted::Numbers((numbers.range)(rules)),
            Values::Words(words) => {
                let taken = words.iter().filter(|word| word.applies_to(rules));
                Accepted::Words(taken.map(|word| word.name).collect())
            }
        }
    }

    /// The accepted values that a form should list, the one in force among them.
    pub(super) fn offered(self, rules: &Rules) -> Vec<Value> {
        match self.values() {
            Values::Numbers(numbers) => {
                let offered = numbers.offered(rules);
                offered.into_iter().map(Value::Number).collect()
            }
            Values::Words(words) => {
                let taken = words.iter().filter(|word| word.applies_to(rules));
                taken.map(|word| Value::Word(word.name)).collect()
            }
        }
    }

    pub(super) fn get(self, rules: &Rules) -> Value {
        match self.values() {
            Values::Numbers(numbers) => Value::Number((numbers.get)(rules)),
            Values::Words(words) => {
                let in_force = words.iter().find(|word| word.is_in_force(rules));
                Value::Word(in_force.unwrap_or(&words[0]).name)
            }
        }
    }

    /// Sets one of the accepted values. The mix may then have a conflict.
    pub(super) fn set(self, rules: &mut Rules, value: Value) {
        match (self.values(), value) {
            (Values::Numbers(numbers), Value::Number(number)) => (numbers.set)(rules, number),
            (Values::Words(words), Value::Word(name)) => {
                if let Some(word) = words.iter().find(|word| word.name == name) {
                    (word.choose)(rules);
                }
            }
            _ => debug_assert!(false, "{self:?} does not take {value}"),
        }
    }
}

impl fmt::Debug for OptionId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl From<RuleOption> for OptionId {
    fn from(option: RuleOption) -> OptionId {
        OptionId::named(option.name()).expect("the table has a row for every RuleOption")
    }
}

impl Rules {
    /// The options that must be given after the preset to arrive at these rules.
    pub(super) fn changed_options(&self) -> Vec<OptionId> {
        let mut so_far = Rules::new(self.preset);
        let mut changed = Vec::new();
        for option in OptionId::all() {
            let value = option.get(self);
            if option.get(&so_far) != value {
                option.set(&mut so_far, value);
                changed.push(option);
            }
        }
        changed
    }
}

#[cfg(test)]
mod tests {
    use starhop_words::Text;

    use super::{OptionId, Values};
    use crate::{Level, Preset, RuleOption, Rules};

    /// A missing message shows its id, and a missing variable its name in braces.
    #[track_caller]
    fn assert_has_words(text: Text, id_prefix: &str) {
        let words = text.to_string();
        assert!(!words.starts_with(id_prefix), "{words} is missing");
        assert!(!words.contains('{'), "{words} lacks a variable");
    }

    #[test]
    fn every_preset_and_level_has_its_messages() {
        for preset in Preset::ALL {
            assert_has_words(preset.label(), "preset-");
            assert_has_words(preset.explanation(), "preset-");
        }
        for level in Level::ALL {
            assert_has_words(level.label(), "level-");
        }
    }

    #[test]
    fn every_option_and_value_has_its_message() {
        for option in OptionId::all() {
            assert_has_words(option.label(), "option-");
            match option.values() {
                Values::Numbers(_) => assert_has_words(option.number_label(2), "option-"),
                Values::Words(words) => {
                    for word in *words {
                        assert_has_words(option.word_label(word.name), "option-");
                    }
                }
            }
        }
    }

    #[test]
    fn every_value_reads_back_once_it_is_set() {
        for preset in Preset::ALL {
            let rules = Rules::new(preset);
            for option in OptionId::all().filter(|option| option.applies_to(&rules)) {
                for value in option.offered(&rules) {
                    let mut changed = rules;
                    option.set(&mut changed, value);
                    assert_eq!(option.get(&changed), value, "{option:?} in {preset:?}");
                }
            }
        }
    }

    #[test]
    fn the_options_named_in_code_find_their_rows() {
        assert_eq!(OptionId::PLAYERS, RuleOption::Players.into());
        for option in RuleOption::ALL {
            assert_eq!(OptionId::from(option).name(), option.name());
        }
    }
}
