//! The new-game form. Each field offers only choices that keep the whole valid.

use std::fmt;
use std::str::FromStr;

use starhop_format::Record;
use starhop_format::style::seat_style;
use starhop_protocol::{NewGame, Visibility};
use starhop_rules::{Game, Level, Position, Preset, RuleOption, Rules, Seat};
use starhop_store::LastSetup;
use starhop_table::{Player, Table, TimeControl};

use crate::{Client, Picture};

const USUAL_RIVAL: Sitter = Sitter::Computer(Level::Easy);

/// A record of a table, dated today.
pub(crate) fn dated(table: Table) -> Record {
    let mut record = Record::new(table);
    record.set_tag("Date", &starhop_store::today());
    record
}

/// The record of a game that begins now, with a fresh seed for its computers.
pub(crate) fn new_record(game: Game, players: Vec<Player>, clock: Option<TimeControl>) -> Record {
    dated(Table::new(
        game,
        players,
        clock,
        rand::random::<u32>().into(),
    ))
}

/// Who is to sit in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sitter {
    /// Someone at this screen.
    Human,
    /// Whoever follows the link to an online game.
    Open,
    Computer(Level),
}

impl fmt::Display for Sitter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Sitter::Human => f.write_str("human"),
            Sitter::Open => f.write_str("open"),
            Sitter::Computer(level) => level.fmt(f),
        }
    }
}

impl FromStr for Sitter {
    type Err = String;

    fn from_str(text: &str) -> Result<Sitter, String> {
        if text.trim().eq_ignore_ascii_case("human") {
            return Ok(Sitter::Human);
        }
        text.parse()
            .map(Sitter::Computer)
            .map_err(|reason| format!("a player is human or a level, and {reason}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Field {
    Preset,
    Seat(Seat),
    Clock,
    Visibility,
    Rule(RuleOption),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    rules: Rules,
    /// For every seat there could be, so that choices outlast a change in the number of players.
    sitters: Vec<Sitter>,
    names: Vec<String>,
    clock: Option<TimeControl>,
    /// Set for an online game.
    visibility: Option<Visibility>,
}

impl Default for Setup {
    /// One person against `easy`, under the classic rules.
    fn default() -> Setup {
        let mut sitters = vec![USUAL_RIVAL; Seat::MOST];
        sitters[0] = Sitter::Human;
        Setup {
            rules: Rules::default(),
            sitters,
            names: vec![String::new(); Seat::MOST],
            clock: None,
            visibility: None,
        }
    }
}

impl Setup {
    /// The local game that was set up last.
    pub fn last(client: &Client) -> Setup {
        let (last, mut setup) = (&client.settings().last_setup, Setup::default());
        (setup.rules, setup.clock) = (
            last.rules.parse().unwrap_or_default(),
            last.clock.parse().ok(),
        );
        setup
            .sitters
            .iter_mut()
            .zip(&last.players)
            .for_each(|(sitter, text)| *sitter = text.parse().unwrap_or(*sitter));
        setup
            .rules
            .seats()
            .zip(&last.names)
            .for_each(|(seat, name)| setup.set_name(seat, name));
        setup
    }

    pub fn remember(&self, client: &Client) {
        let last = LastSetup {
            rules: self.rules.to_string(),
            players: self.sitters[..self.rules.players()]
                .iter()
                .map(Sitter::to_string)
                .collect(),
            names: self.names[..self.rules.players()].to_vec(),
            clock: self
                .clock
                .map(|clock| clock.to_string())
                .unwrap_or_default(),
        };
        client.change_settings(|settings| settings.last_setup = last.clone());
    }

    /// Me against whoever follows the link, under the tournament rules.
    pub fn online() -> Setup {
        let mut setup = Setup {
            rules: Rules::new(Preset::Tournament),
            visibility: Some(Visibility::Private),
            ..Setup::default()
        };
        setup.sitters[1..].fill(Sitter::Open);
        setup
    }

    pub fn is_online(&self) -> bool {
        self.visibility.is_some()
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn picture(&self) -> Picture {
        Picture::of(&Position::start(self.rules))
    }

    /// The rules and the players, in a line.
    pub fn summary(&self) -> String {
        let sitters = self.sitters[..self.rules.players()]
            .iter()
            .take(6)
            .map(Sitter::to_string);
        format!(
            "{} · {}",
            self.rules.summary(),
            sitters.collect::<Vec<_>>().join(" v ")
        )
    }

    /// The name typed for a seat, if it takes one.
    pub fn name(&self, seat: Seat) -> Option<&str> {
        (self.sitters[seat.index()] == Sitter::Human && !self.is_online())
            .then(|| self.names[seat.index()].as_str())
    }

    pub fn set_name(&mut self, seat: Seat, name: &str) {
        self.names[seat.index()] = starhop_table::printable(name)
            .chars()
            .take(Player::LONGEST_NAME)
            .collect();
    }

    /// The fields that lead the form.
    pub fn main_fields(&self) -> Vec<Field> {
        let first = [Field::Preset, Field::Rule(RuleOption::Players)].into_iter();
        let last = [Field::Clock]
            .into_iter()
            .chain(self.visibility.map(|_| Field::Visibility));
        first
            .chain(self.rules.seats().map(Field::Seat))
            .chain(last)
            .collect()
    }

    /// The house rules, which are a step away.
    pub fn option_fields(&self) -> Vec<Field> {
        let applies = |&option: &RuleOption| {
            option != RuleOption::Players && self.rules.offered(option).len() > 1
        };
        RuleOption::ALL
            .into_iter()
            .filter(applies)
            .map(Field::Rule)
            .collect()
    }

    pub fn title(&self, field: Field) -> String {
        match field {
            Field::Preset => "Game".into(),
            Field::Seat(seat) if self.rules.is_capture() => format!("Player {seat}"),
            Field::Seat(seat) => seat_style(seat).name.into(),
            Field::Clock => "Clock".into(),
            Field::Visibility => "Who can join".into(),
            Field::Rule(option) => option.title().into(),
        }
    }

    /// A field's choices: each one's label, and the form with it chosen. The one in force equals `self`.
    pub fn choices(&self, field: Field) -> Vec<(String, Setup)> {
        let with_rules = |rules: Rules| Setup {
            rules,
            ..self.clone()
        };
        match field {
            Field::Preset => Vec::from(Preset::ALL.map(|preset| {
                let rules = if preset == self.rules.preset() {
                    self.rules
                } else {
                    Rules::new(preset)
                };
                (
                    preset.title().into(),
                    with_rules(rules.for_players(self.rules.players())),
                )
            })),
            Field::Rule(option) => {
                let offered = self.rules.offered(option).into_iter();
                offered
                    .map(|(value, rules)| (option.describe(&value), with_rules(rules)))
                    .collect()
            }
            Field::Seat(seat) => {
                let sitters = [Sitter::Human]
                    .into_iter()
                    .chain(self.visibility.map(|_| Sitter::Open));
                sitters
                    .chain(Level::ALL.map(Sitter::Computer))
                    .map(|sitter| self.with_sitter(seat, sitter))
                    .collect()
            }
            Field::Clock => {
                let unusual = self
                    .clock
                    .filter(|&clock| TimeControl::usual().all(|usual| usual != clock));
                let clocks = [None]
                    .into_iter()
                    .chain(TimeControl::usual().chain(unusual).map(Some));
                let label = |clock: Option<TimeControl>| {
                    clock.map_or("no clock".into(), |clock| clock.describe())
                };
                clocks
                    .map(|clock| {
                        (
                            label(clock),
                            Setup {
                                clock,
                                ..self.clone()
                            },
                        )
                    })
                    .collect()
            }
            Field::Visibility => [
                ("whoever has the link", Visibility::Private),
                ("anyone in the lobby", Visibility::Public),
            ]
            .map(|(label, visibility)| {
                (
                    label.into(),
                    Setup {
                        visibility: Some(visibility),
                        ..self.clone()
                    },
                )
            })
            .into(),
        }
    }

    fn with_sitter(&self, seat: Seat, sitter: Sitter) -> (String, Setup) {
        let mut setup = self.clone();
        setup.sitters[seat.index()] = sitter;
        let label = match sitter {
            Sitter::Human => if self.is_online() { "me" } else { "person" }.into(),
            Sitter::Open => "a friend".into(),
            Sitter::Computer(level) => format!("computer, {level}"),
        };
        (label, setup)
    }

    /// The label of a field's choice in force.
    pub fn value(&self, field: Field) -> String {
        self.choices(field)
            .into_iter()
            .find(|(_, setup)| setup == self)
            .map(|(label, _)| label)
            .unwrap_or_default()
    }

    /// Moves a field to its next or previous choice, going round.
    pub fn cycle(&mut self, field: Field, forwards: bool) {
        let mut choices = self.choices(field);
        let at = choices
            .iter()
            .position(|(_, setup)| setup == self)
            .unwrap_or(0);
        if let Some(next) = (at + choices.len())
            .checked_add_signed(if forwards { 1 } else { -1 })
            .filter(|_| !choices.is_empty())
        {
            *self = choices.swap_remove(next % choices.len()).1;
        }
    }

    pub(crate) fn record(&self, own_name: &str) -> Record {
        let mut record = Setup::seated(
            Game::new(self.rules),
            &self.sitters[..self.rules.players()],
            self.clock,
            own_name,
        );
        for seat in self.rules.seats() {
            if let Some(name) = self.name(seat).filter(|name| !name.trim().is_empty()) {
                record.table.seat_player(seat, Player::person(name));
            }
        }
        record
    }

    /// A new record of a game with these sitters, dated today. A lone person is called `own_name`, or else "You".
    pub fn seated(
        game: Game,
        sitters: &[Sitter],
        clock: Option<TimeControl>,
        own_name: &str,
    ) -> Record {
        let is_alone = sitters
            .iter()
            .filter(|&&sitter| sitter == Sitter::Human)
            .count()
            == 1;
        let player = |sitter: &Sitter| match sitter {
            Sitter::Computer(level) => Player::computer(*level),
            _ if is_alone => Player::person(if own_name.trim().is_empty() {
                "You"
            } else {
                own_name
            }),
            _ => Player::default(),
        };
        new_record(game, sitters.iter().map(player).collect(), clock)
    }

    pub(crate) fn request(&self, key: &str) -> NewGame {
        let seat = |sitter: &Sitter| {
            if *sitter == Sitter::Human {
                "me".into()
            } else {
                sitter.to_string()
            }
        };
        NewGame {
            rules: Some(self.rules.to_string()),
            seats: self.sitters[..self.rules.players()]
                .iter()
                .map(seat)
                .collect(),
            clock: self.clock.map(|clock| clock.to_string()),
            visibility: self.visibility,
            start: None,
            key: Some(key.to_owned()).filter(|key| !key.is_empty()),
        }
    }
}
