//! Rules in a player's words, and the choices that a form offers.

use starhop_words::{Text, text};

use super::Rules;
use super::options::{OptionId, Value};

/// The most seats at which Capture gives everyone a fair share of the turns.
const MOST_FAIR_IN_CAPTURE: usize = 6;

/// A value to offer for an option.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Alternative {
    /// What the value means, in a few words.
    pub label: Text,
    /// The rules with it chosen.
    pub rules: Rules,
}

impl Rules {
    /// The preset, then whatever differs from it, in plain words.
    ///
    /// ```
    /// let rules: starhop_rules::Rules = "super,players=3".parse()?;
    /// assert_eq!(rules.label().to_string(), "Super, 3 players");
    /// # Ok::<(), starhop_rules::BadRules>(())
    /// ```
    pub fn label(&self) -> Text {
        let mut parts = vec![self.preset.label()];
        for option in self.changed_options() {
            parts.push(self.value_label(option));
        }
        Text::list(parts)
    }

    /// Like [`Rules::label`], but with `sets_each` a team is spoken of as one player's sets.
    pub fn label_for(&self, sets_each: bool) -> Text {
        if !sets_each || !self.has_teams() {
            return self.label();
        }
        let players = self.sides().len();
        let sets = self.side_size();
        let table = text!("option-teams-sets-each", players = players, sets = sets);
        let mut parts = vec![self.preset.label(), table];
        for option in self.changed_options() {
            if ![OptionId::PLAYERS, OptionId::TEAMS].contains(&option) {
                parts.push(self.value_label(option));
            }
        }
        Text::list(parts)
    }

    /// What players should know before they choose this table.
    pub fn warning(&self) -> Option<Text> {
        if self.is_capture() && self.players() > MOST_FAIR_IN_CAPTURE {
            return Some(text!("rules-warning-crowd"));
        }
        if !self.is_capture() && self.players() == 5 {
            return Some(text!("rules-warning-five"));
        }
        None
    }

    /// What the value that an option has here means, in a few words.
    pub fn value_label(&self, option: OptionId) -> Text {
        match option.get(self) {
            Value::Number(number) => option.number_label(number),
            Value::Word(word) => option.word_label(word),
        }
    }

    /// The values to offer for an option, the one in force included. Empty if the option does not apply.
    ///
    /// A value that conflicts with another option is left out, except that every number of players is
    /// offered, as by [`Rules::for_players`].
    pub fn alternatives(&self, option: OptionId) -> Vec<Alternative> {
        if !option.applies_to(self) {
            return Vec::new();
        }
        let mut alternatives = Vec::new();
        for value in option.offered(self) {
            let mut rules = *self;
            option.set(&mut rules, value);
            if option == OptionId::PLAYERS {
                rules = self.for_players(rules.players());
            }
            if rules.conflict().is_none() {
                let label = rules.value_label(option);
                alternatives.push(Alternative { label, rules });
            }
        }
        alternatives
    }
}
