use starhop_rules::{OptionId, RuleOption, Seat};

/// One line of the new-game form. A [`Setup`](crate::Setup) gives its title and its choices, so
/// an app can show any field without knowing which it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Field {
    Preset,
    Seat(Seat),
    Clock,
    Visibility,
    /// One of the ten rule options that [`RuleOption`] names.
    Rule(RuleOption),
    /// Any other rule option.
    Option(OptionId),
    /// One of the [tables that people ask for by name](starhop_rules::NamedTable).
    Table,
    /// Offered in a race between two people.
    HeadStart,
    /// Offered in an online game between people.
    Rated,
}

impl Field {
    /// Programs may look for the first ten options under their older name, so they keep it.
    pub(super) fn of_option(id: OptionId) -> Field {
        let mut named = RuleOption::ALL.into_iter();
        match named.find(|&option| OptionId::from(option) == id) {
            Some(option) => Field::Rule(option),
            None => Field::Option(id),
        }
    }
}
