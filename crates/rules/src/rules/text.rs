//! Rules as text: a preset, then `name=value` for each option that differs from it.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

use starhop_words::{Text, text};

use super::options::{Accepted, OptionId, Value};
use super::{Conflict, Rules};
use crate::phrases::{excerpt, one_of};
use crate::{Preset, RuleOption, Star};

const LONGEST_TEXT: usize = 512;

/// Why rules text was refused. The message names the option and its valid values.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub struct BadRules(Cause);

/// `given` is an excerpt of what was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    TooLong,
    UnknownPreset {
        given: String,
    },
    UnknownOption {
        given: String,
    },
    NotInCapture(OptionId),
    BadValue {
        option: OptionId,
        given: String,
        accepted: Accepted,
    },
    GivenTwice(OptionId),
    Conflict(Conflict),
}

impl BadRules {
    /// The reason, for a player to read.
    pub fn text(&self) -> Text {
        match &self.0 {
            Cause::TooLong => text!("rules-too-long", most = LONGEST_TEXT),
            Cause::UnknownPreset { given } => {
                let presets = Text::list(Preset::ALL.map(Preset::name));
                text!("rules-unknown-preset", given = given, presets = presets)
            }
            Cause::UnknownOption { given } => {
                let options = Text::list(OptionId::all().map(OptionId::name));
                text!("rules-unknown-option", given = given, options = options)
            }
            Cause::NotInCapture(option) => {
                let taken = OptionId::all().filter(|other| other.in_capture());
                text!(
                    "rules-not-in-capture",
                    option = option.name(),
                    options = Text::all_of(taken.map(OptionId::name))
                )
            }
            Cause::BadValue {
                option,
                given,
                accepted,
            } => bad_value_text(*option, given, accepted),
            Cause::GivenTwice(option) => text!("rules-given-twice", option = option.name()),
            Cause::Conflict(conflict) => conflict_text(*conflict),
        }
    }
}

fn conflict_text(conflict: Conflict) -> Text {
    match conflict {
        Conflict::NoOpposites { players } => text!("rules-no-opposites", players = players),
        Conflict::NoAlternates { players } => text!("rules-no-alternates", players = players),
        Conflict::SixOnFullBoard => text!("rules-six-on-full-board"),
        Conflict::FifteenOnSmallBoard => text!("rules-fifteen-on-small-board"),
        Conflict::TooManyForExtraRow { star, players } if star == Star::SMALL => {
            text!("rules-too-many-for-ten", players = players)
        }
        Conflict::TooManyForExtraRow { players, .. } => {
            text!("rules-too-many-for-fifteen", players = players)
        }
    }
}

fn bad_value_text(option: OptionId, given: &str, accepted: &Accepted) -> Text {
    match accepted {
        Accepted::Numbers(range) => text!(
            "rules-bad-number",
            option = option.name(),
            given = given,
            least = *range.start(),
            most = *range.end()
        ),
        Accepted::Words(words) => text!(
            "rules-bad-word",
            option = option.name(),
            given = given,
            words = one_of(words)
        ),
    }
}

impl Rules {
    /// An option's value as rules text gives it.
    pub fn value(&self, option: RuleOption) -> String {
        OptionId::from(option).get(self).to_string()
    }

    /// These rules with one option changed.
    pub fn with(&self, option: RuleOption, value: &str) -> Result<Rules, BadRules> {
        let option = OptionId::from(option);
        let mut rules = *self;
        option.set(&mut rules, self.read_value(option, value)?);
        rules.validated()
    }

    fn read_value(&self, option: OptionId, text: &str) -> Result<Value, BadRules> {
        if !option.applies_to(self) {
            return Err(BadRules(Cause::NotInCapture(option)));
        }
        let accepted = option.accepted(self);
        let Some(value) = accepted.read(text) else {
            return Err(BadRules(Cause::BadValue {
                option,
                given: excerpt(text),
                accepted,
            }));
        };
        Ok(value)
    }

    fn validated(self) -> Result<Rules, BadRules> {
        match self.conflict() {
            Some(conflict) => Err(BadRules(Cause::Conflict(conflict))),
            None => Ok(self),
        }
    }
}

impl FromStr for Rules {
    type Err = BadRules;

    fn from_str(text: &str) -> Result<Rules, BadRules> {
        if text.len() > LONGEST_TEXT {
            return Err(BadRules(Cause::TooLong));
        }
        let text = text.to_lowercase();
        let mut parts = text
            .split([',', ';'])
            .map(str::trim)
            .filter(|part| !part.is_empty())
            .peekable();
        let mut rules = match parts.next_if(|part| !part.contains('=')) {
            Some(name) => Rules::new(read_preset(name)?),
            None => Rules::default(),
        };

        let mut given = HashMap::new();
        for part in parts {
            let (name, value) = part.split_once('=').unwrap_or((part, ""));
            let option = read_option(name.trim())?;
            let value = rules.read_value(option, value.trim())?;
            let earlier = given.insert(option, value);
            if earlier.is_some_and(|earlier| earlier != value) {
                return Err(BadRules(Cause::GivenTwice(option)));
            }
        }

        // In the table's order, so that the order of the text never matters.
        for option in OptionId::all() {
            if let Some(&value) = given.get(&option) {
                option.set(&mut rules, value);
            }
        }
        rules.validated()
    }
}

fn read_preset(name: &str) -> Result<Preset, BadRules> {
    let Some(preset) = Preset::ALL.into_iter().find(|preset| preset.name() == name) else {
        let given = excerpt(name);
        return Err(BadRules(Cause::UnknownPreset { given }));
    };
    Ok(preset)
}

fn read_option(name: &str) -> Result<OptionId, BadRules> {
    let Some(option) = OptionId::named(name) else {
        let given = excerpt(name);
        return Err(BadRules(Cause::UnknownOption { given }));
    };
    Ok(option)
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.preset.name())?;
        for option in self.changed_options() {
            write!(f, ",{}={}", option.name(), option.get(self))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
