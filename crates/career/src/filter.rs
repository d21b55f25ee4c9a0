//! Narrowing a list of games by result, opponent and rules. Every list in every app goes through this.

use std::collections::{BTreeMap, BTreeSet};

use starhop_format::{Scoresheet, SeatName, SeatScore};
use starhop_protocol::{FilterChoices, Labelled};
use starhop_rules::{Rules, Seat, Strength};
use starhop_words::{Text, text};

use crate::household::is_same_name;
use crate::played::Fate;

const RESULTS: [&str; 4] = ["won", "drawn", "lost", "unfinished"];
const COMPUTER: &str = "computer";
const PERSON: &str = "person";
/// Comes before a name that could be taken for one of those words, or for a level.
const NAME_PREFIX: &str = "name:";

/// A game in a list.
#[derive(Clone, Copy, Debug)]
pub struct Listed<'a> {
    pub sheet: &'a Scoresheet,
    /// The reader's seat, if they have one.
    pub seat: Option<Seat>,
}

impl Listed<'_> {
    /// One of [`RESULTS`]. To someone with no seat, a game that has a winner is neither won nor lost.
    fn result(&self) -> Option<&'static str> {
        let [won, drawn, lost, unfinished] = RESULTS;
        if self.sheet.seats.iter().all(|seat| seat.place.is_none()) {
            return (!self.sheet.is_called_off).then_some(unfinished);
        }
        match (
            Fate::of(self.sheet, self.seat.unwrap_or(Seat::FIRST))?,
            self.seat,
        ) {
            (Fate::Drawn, _) => Some(drawn),
            (Fate::Won, Some(_)) => Some(won),
            (Fate::Lost, Some(_)) => Some(lost),
            (_, None) => None,
        }
    }

    /// To someone with no seat, everyone is one.
    fn opponents(&self) -> Vec<&SeatScore> {
        match self.seat {
            Some(seat) => self.sheet.rivals_of(seat).collect(),
            None => self.sheet.seats.iter().collect(),
        }
    }
}

/// One of the three things that a list is narrowed by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facet {
    Result,
    Opponent,
    Rules,
}

impl Facet {
    pub const ALL: [Facet; 3] = [Facet::Result, Facet::Opponent, Facet::Rules];

    /// Its query parameter.
    pub fn name(self) -> &'static str {
        match self {
            Facet::Result => "result",
            Facet::Opponent => "opponent",
            Facet::Rules => "rules",
        }
    }

    /// What to show while it narrows nothing.
    pub fn any_label(self) -> Text {
        match self {
            Facet::Result => text!("filter-any-result"),
            Facet::Opponent => text!("filter-any-opponent"),
            Facet::Rules => text!("filter-any-rules"),
        }
    }

    /// Its own among some choices.
    pub fn among(self, choices: &FilterChoices) -> &[Labelled] {
        match self {
            Facet::Result => &choices.result,
            Facet::Opponent => &choices.opponent,
            Facet::Rules => &choices.rules,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Opponent {
    Computer,
    Person,
    Level(Strength),
    Named(String),
}

impl Opponent {
    fn read(word: &str) -> Opponent {
        if word.eq_ignore_ascii_case(COMPUTER) {
            Opponent::Computer
        } else if word.eq_ignore_ascii_case(PERSON) {
            Opponent::Person
        } else if let Ok(strength) = Strength::parse(word) {
            Opponent::Level(strength)
        } else {
            Opponent::Named(word.strip_prefix(NAME_PREFIX).unwrap_or(word).to_owned())
        }
    }

    fn is(&self, seat: &SeatScore) -> bool {
        match self {
            Opponent::Computer => seat.strength.is_some(),
            Opponent::Person => seat.strength.is_none(),
            Opponent::Level(strength) => seat.strength == Some(*strength),
            Opponent::Named(name) => {
                given_name(seat).is_some_and(|given| is_same_name(given, name))
            }
        }
    }
}

fn given_name(seat: &SeatScore) -> Option<&str> {
    match &seat.name {
        SeatName::Given(name) | SeatName::StandIn(_, name) | SeatName::StandInAt(_, name) => {
            Some(name)
        }
        _ => None,
    }
}

/// Which games a list keeps. By default, all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    result: Option<&'static str>,
    opponent: Option<Opponent>,
    /// The preset and the options that a game's rules text must have.
    rules: Vec<String>,
}

impl Filter {
    /// Reads a word for each of [`Facet::ALL`]. An empty one narrows nothing.
    pub fn read(words: [&str; 3]) -> Result<Filter, Text> {
        let [result, opponent, rules] = words.map(str::trim);
        let mut filter = Filter::default();
        if !result.is_empty() {
            let known = RESULTS
                .into_iter()
                .find(|known| known.eq_ignore_ascii_case(result));
            let unknown = || text!("filter-unknown-result", results = Text::all_of(RESULTS));
            filter.result = Some(known.ok_or_else(unknown)?);
        }
        if !opponent.is_empty() {
            filter.opponent = Some(Opponent::read(opponent));
        }
        if !rules.is_empty() {
            let rules = rules.parse::<Rules>().map_err(|reason| reason.text())?;
            filter.rules = rules.to_string().split(',').map(str::to_owned).collect();
        }
        Ok(filter)
    }

    pub fn keeps_all(&self) -> bool {
        *self == Filter::default()
    }

    pub fn keeps(&self, game: Listed<'_>) -> bool {
        let has_result = self.result.is_none() || game.result() == self.result;
        let faces =
            |opponent: &Opponent| game.opponents().into_iter().any(|seat| opponent.is(seat));
        has_result
            && self.opponent.as_ref().is_none_or(faces)
            && self.keeps_rules(&game.sheet.rules)
    }

    fn keeps_rules(&self, rules: &Rules) -> bool {
        if self.rules.is_empty() {
            return true;
        }
        let text = rules.to_string();
        self.rules
            .iter()
            .all(|wanted| text.split(',').any(|part| part == wanted))
    }
}

/// The words that would keep some of these games.
pub fn filter_choices<'a>(games: impl Iterator<Item = Listed<'a>>) -> FilterChoices {
    let mut results = BTreeSet::new();
    let mut levels = BTreeSet::new();
    let mut has_person = false;
    let mut names = BTreeMap::new();
    let mut all_rules: Vec<Rules> = Vec::new();
    for game in games {
        results.extend(game.result());
        for opponent in game.opponents() {
            levels.extend(opponent.strength);
            has_person |= opponent.strength.is_none();
            names.extend(given_name(opponent).map(|name| (name.to_lowercase(), name.to_owned())));
        }
        if !all_rules.contains(&game.sheet.rules) {
            all_rules.push(game.sheet.rules);
        }
    }

    let mut choices = FilterChoices::default();
    for (word, label) in RESULTS.into_iter().zip(result_labels()) {
        if results.contains(word) {
            choices.result.push(Labelled::new(word, &label));
        }
    }
    if !levels.is_empty() {
        choices
            .opponent
            .push(Labelled::new(COMPUTER, &text!("filter-computer")));
    }
    if has_person {
        choices
            .opponent
            .push(Labelled::new(PERSON, &text!("filter-person")));
    }
    for level in levels {
        choices
            .opponent
            .push(Labelled::new(level, &level.ladder_label()));
    }
    for name in names.into_values() {
        choices
            .opponent
            .push(Labelled::new(format!("{NAME_PREFIX}{name}"), &name.into()));
    }
    all_rules.sort_by_cached_key(Rules::to_string);
    for rules in all_rules {
        choices.rules.push(Labelled::new(rules, &rules.label()));
    }
    choices
}

/// In the order of [`RESULTS`].
fn result_labels() -> [Text; 4] {
    [
        text!("filter-won"),
        text!("filter-drawn"),
        text!("filter-lost"),
        text!("filter-unfinished"),
    ]
}
