//! Released functions that have been superseded. Nothing of ours calls them.

use crate::rules::options::Values;
use crate::{OptionId, Preset, RuleOption, Rules};

impl Preset {
    /// Use [`Preset::label`].
    #[deprecated(note = "use `Preset::label`")]
    pub fn title(self) -> &'static str {
        self.label().fixed()
    }

    /// Use [`Preset::explanation`].
    #[deprecated(note = "use `Preset::explanation`")]
    pub fn description(self) -> &'static str {
        self.explanation().fixed()
    }
}

impl RuleOption {
    /// Use [`OptionId::label`].
    #[deprecated(note = "use `OptionId::label`")]
    pub fn title(self) -> &'static str {
        OptionId::from(self).label().fixed()
    }

    /// Use [`Rules::value_label`].
    #[deprecated(note = "use `Rules::value_label`")]
    pub fn describe(self, value: &str) -> String {
        let option = OptionId::from(self);
        // Any text is taken, and what is not a value is shown as it was given.
        let label = match option.values() {
            Values::Numbers(_) => match value.parse::<usize>() {
                Ok(number) if number.to_string() == value => option.number_label(number),
                _ => option.number_label(value),
            },
            Values::Words(words) if words.iter().any(|word| word.name == value) => {
                option.word_label(value)
            }
            Values::Words(_) => value.into(),
        };
        label.to_string()
    }
}

impl Rules {
    /// Use [`Rules::label`].
    #[deprecated(note = "use `Rules::label`")]
    pub fn summary(&self) -> String {
        self.label().to_string()
    }

    /// Use [`Rules::warning`].
    #[deprecated(note = "use `Rules::warning`")]
    pub fn caution(&self) -> Option<&'static str> {
        self.warning().map(|warning| warning.fixed())
    }

    /// Use [`Rules::alternatives`].
    #[deprecated(note = "use `Rules::alternatives`")]
    pub fn offered(&self, option: RuleOption) -> Vec<(String, Rules)> {
        self.alternatives(option.into())
            .into_iter()
            .map(|alternative| (alternative.rules.value(option), alternative.rules))
            .collect()
    }
}
