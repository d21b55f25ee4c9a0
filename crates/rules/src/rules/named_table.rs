//! The tables that people ask for by name, so that nobody need know the options behind them.

use starhop_words::Text;

use super::{Pieces, Rules, Teams};
use crate::{Preset, Star};

/// Who plays with whom, on which board. It leaves the preset and the house rules as they are.
///
/// ```
/// use starhop_rules::{NamedTable, Rules};
///
/// let diamond = NamedTable::all().find(|table| table.name() == "diamond").unwrap();
/// let rules = diamond.applied_to(Rules::default());
/// assert_eq!(rules.to_string(), "classic,players=3,board=small,pieces=10");
/// assert_eq!(NamedTable::of(&rules, false), diamond);
/// # Ok::<(), starhop_rules::BadRules>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedTable {
    /// The ids of its messages are made from this.
    name: &'static str,
    players: u8,
    teams: Teams,
    star: Star,
    pieces: Pieces,
    sets_each: bool,
}

const USUAL: NamedTable = NamedTable {
    name: "usual",
    players: 2,
    teams: Teams::None,
    star: Star::FULL,
    pieces: Pieces::Ten,
    sets_each: false,
};
const QUICK: NamedTable = NamedTable {
    name: "quick",
    star: Star::SMALL,
    pieces: Pieces::Six,
    ..USUAL
};

const TABLES: [NamedTable; 10] = [
    USUAL,
    QUICK,
    NamedTable::partners("two-v-two", 4, Teams::Opposite),
    NamedTable::partners("three-pairs", 6, Teams::Opposite),
    NamedTable::partners("three-v-three", 6, Teams::Alternate),
    NamedTable::sets("two-sets", 4, Teams::Opposite),
    NamedTable::sets("two-sets-for-three", 6, Teams::Opposite),
    NamedTable::sets("three-sets", 6, Teams::Alternate),
    NamedTable::diamond("diamond", Star::SMALL, Pieces::Ten),
    NamedTable::diamond("large-diamond", Star::FULL, Pieces::Fifteen),
];

impl NamedTable {
    const fn partners(name: &'static str, players: u8, teams: Teams) -> NamedTable {
        NamedTable {
            name,
            players,
            teams,
            ..USUAL
        }
    }

    const fn sets(name: &'static str, players: u8, teams: Teams) -> NamedTable {
        NamedTable {
            sets_each: true,
            ..NamedTable::partners(name, players, teams)
        }
    }

    const fn diamond(name: &'static str, star: Star, pieces: Pieces) -> NamedTable {
        NamedTable {
            name,
            players: 3,
            star,
            pieces,
            ..USUAL
        }
    }

    /// Every table, in the order in which to offer them.
    pub fn all() -> impl Iterator<Item = NamedTable> + Clone {
        TABLES.into_iter()
    }

    /// The table that these rules are, or are a variation of. `sets_each` counts only with teams.
    pub fn of(rules: &Rules, sets_each: bool) -> NamedTable {
        let is_match = |table: &NamedTable| {
            if table.players != rules.players || table.teams != rules.teams {
                false
            } else if rules.has_teams() {
                table.sets_each == sets_each
            } else {
                table.star == rules.star && table.pieces == rules.pieces
            }
        };
        match NamedTable::all().find(is_match) {
            Some(table) => table,
            None if rules.star == Star::SMALL => QUICK,
            None => USUAL,
        }
    }

    /// A fixed word for programs.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// What people call it.
    pub fn label(self) -> Text {
        Text::message(format!("table-{}", self.name))
    }

    /// Who plays, and how it is won, in a line.
    pub fn explanation(self) -> Text {
        Text::message(format!("table-{}-explanation", self.name))
    }

    /// Whether one player holds every seat of a side.
    pub fn sets_each(self) -> bool {
        self.sets_each
    }

    /// These rules at this table. Capture has only the usual one, and becomes the classic race at any other.
    pub fn applied_to(self, rules: Rules) -> Rules {
        if rules.is_capture() && self == USUAL {
            return rules;
        }
        let race = if rules.is_capture() {
            Rules::default()
        } else {
            rules
        };
        Rules {
            players: self.players,
            teams: self.teams,
            star: self.star,
            pieces: self.pieces,
            ..race
        }
    }
}

impl Rules {
    /// The same table under a preset. Any other preset than the one in force brings its own house rules.
    pub fn with_preset(&self, preset: Preset) -> Rules {
        if preset == self.preset {
            return *self;
        }
        let rules = Rules::new(preset).for_players(self.players());
        if rules.is_capture() || NamedTable::of(self, false) == USUAL {
            return rules;
        }
        Rules {
            teams: self.teams,
            star: self.star,
            pieces: self.pieces,
            ..rules
        }
    }
}

#[cfg(test)]
mod tests {
    use super::NamedTable;
    use crate::{Preset, Rules};

    #[test]
    fn every_table_is_valid_is_recognised_and_has_its_words() {
        for table in NamedTable::all() {
            for preset in Preset::ALL {
                let rules = table.applied_to(Rules::new(preset));
                assert_eq!(rules.conflict(), None);
                assert_eq!(NamedTable::of(&rules, table.sets_each()), table);
                let faster = rules.with_preset(Preset::Super);
                assert_eq!(NamedTable::of(&faster, table.sets_each()), table);
            }
            for words in [table.label(), table.explanation()] {
                assert!(!words.to_string().starts_with("table-"), "{words}");
            }
        }
    }
}
