//! The kinds of game that have ratings of their own, and which rules may be rated at all.

use std::fmt;

use starhop_rules::{Rules, Star};
use starhop_words::{Text, text};

/// At a larger table of Capture, some get few turns.
const MOST_PLAYERS: usize = 6;
/// With a lower limit, a race may be stopped before it is run.
const LEAST_MOVE_LIMIT: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Family {
    #[default]
    Race,
    LongHops,
    SmallBoard,
    Capture,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Company {
    #[default]
    Duel,
    Table,
    Teams,
}

/// Games that ask for much the same skill. The default is the race of two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameKind {
    family: Family,
    company: Company,
}

impl GameKind {
    pub fn of(rules: &Rules) -> GameKind {
        let family = if rules.is_capture() {
            Family::Capture
        } else if rules.long_hops() {
            Family::LongHops
        } else if rules.star() == Star::SMALL {
            Family::SmallBoard
        } else {
            Family::Race
        };
        let company = if rules.has_teams() {
            Company::Teams
        } else if rules.players() > 2 {
            Company::Table
        } else {
            Company::Duel
        };
        GameKind { family, company }
    }

    pub fn all() -> impl Iterator<Item = GameKind> {
        let families = [
            Family::Race,
            Family::LongHops,
            Family::SmallBoard,
            Family::Capture,
        ];
        families.into_iter().flat_map(|family| {
            [Company::Duel, Company::Table, Company::Teams]
                .map(|company| GameKind { family, company })
        })
    }

    /// Reads what is displayed.
    pub fn from_name(name: &str) -> Option<GameKind> {
        GameKind::all().find(|kind| kind.to_string() == name)
    }

    pub(crate) fn is_duel(self) -> bool {
        self.company == Company::Duel
    }

    pub fn label(self) -> Text {
        let game = match self.family {
            Family::Race => text!("kind-race"),
            Family::LongHops => text!("kind-long-hops"),
            Family::SmallBoard => text!("kind-small-board"),
            Family::Capture => text!("kind-capture"),
        };
        match self.company {
            Company::Duel => text!("kind-duel", game = game),
            Company::Table => text!("kind-table", game = game),
            Company::Teams => text!("kind-teams", game = game),
        }
    }
}

/// The name by which programs and the database know it.
impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let family = match self.family {
            Family::Race => "race",
            Family::LongHops => "super",
            Family::SmallBoard => "small",
            Family::Capture => "capture",
        };
        match self.company {
            Company::Duel => write!(f, "{family}"),
            Company::Table => write!(f, "{family}-table"),
            Company::Teams => write!(f, "{family}-teams"),
        }
    }
}

/// Whether people may play a rated game under these rules, or why not.
pub fn check_fair(rules: &Rules) -> Result<(), Text> {
    let is_lopsided = rules.players() == 5 && !rules.is_capture();
    if is_lopsided || !(2..=MOST_PLAYERS).contains(&rules.players()) {
        return Err(text!("rated-unfair-table"));
    }
    if !rules.is_capture() && !rules.blockers_fill() {
        return Err(text!("rated-blockable"));
    }
    if rules
        .move_limit()
        .is_some_and(|limit| limit < LEAST_MOVE_LIMIT * rules.players())
    {
        return Err(text!("rated-short-limit", least = LEAST_MOVE_LIMIT));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fair_rules_have_a_kind_whose_name_reads_back() {
        for (rules, name) in [
            ("tournament", "race"),
            ("tournament,players=3", "race-table"),
            ("tournament,players=4,teams=opposite", "race-teams"),
            ("tournament,board=small", "small"),
            ("super,win=filled", "super"),
            ("capture,players=5", "capture-table"),
        ] {
            let rules = rules.parse().unwrap();
            assert_eq!(check_fair(&rules), Ok(()));
            assert_eq!(GameKind::from_name(name), Some(GameKind::of(&rules)));
        }
    }

    #[test]
    fn rules_that_favour_a_seat_or_a_spoiler_are_not_fair() {
        for rules in [
            "classic",
            "tournament,players=5",
            "tournament,players=1",
            "tournament,limit=99",
            "capture,players=7",
        ] {
            assert!(check_fair(&rules.parse().unwrap()).is_err(), "{rules}");
        }
    }
}
