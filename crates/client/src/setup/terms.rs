//! What is chosen before a game, and the game that it makes.

use starhop_format::{Record, Unrated};
use starhop_protocol::people::GameRequest;
use starhop_protocol::{NewGame, Visibility};
use starhop_rules::{Game, HeadStart, NamedTable, Position, Preset, Rules, Seat};
use starhop_store::LastSetup;
use starhop_table::{Player, TimeControl, is_blank, printable};
use starhop_words::{Text, say, text};

use super::occupant::Occupant;
use super::seating::new_record;
use crate::client::Client;
use crate::picture::Picture;
use crate::versus::versus;

/// Everything that is chosen before a game, and the form on which to choose it.
///
/// ```
/// use starhop_client::{Field, Setup};
///
/// let mut setup = Setup::default();
/// assert_eq!(setup.value(Field::Clock), "no clock");
/// setup.cycle(Field::Clock, true);
/// assert_eq!(setup.value(Field::Clock), "3m + 2s a move");
///
/// // An app draws the whole form without naming any field.
/// for field in [setup.main_fields(), setup.option_fields()].concat() {
///     println!("{}: {}", setup.title(field), setup.value(field));
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(super) rules: Rules,
    /// Whether one player holds every seat of a team, if the rules have teams.
    pub(super) sets_each: bool,
    /// For every seat there could be, so that choices outlast a change in the number of players.
    pub(super) sitters: Vec<Occupant>,
    pub(super) names: Vec<String>,
    pub(super) clock: Option<TimeControl>,
    /// It counts only while the form offers it.
    pub(super) head_start: Option<HeadStart>,
    /// A position from the editor or a study, which also fixes the rules.
    pub(super) own_start: Option<Position>,
    /// Set for an online game.
    pub(super) visibility: Option<Visibility>,
    /// It counts only while the form offers it.
    pub(super) is_rated: bool,
}

impl Default for Setup {
    /// One person against the level that suits them, under the classic rules.
    fn default() -> Setup {
        let mut sitters = vec![Occupant::Matched; Seat::MOST];
        sitters[0] = Occupant::Human;
        Setup {
            rules: Rules::default(),
            sets_each: false,
            sitters,
            names: vec![String::new(); Seat::MOST],
            clock: None,
            head_start: None,
            own_start: None,
            visibility: None,
            is_rated: false,
        }
    }
}

impl Setup {
    /// Me against whoever follows the link, under the tournament rules.
    pub fn online() -> Setup {
        let mut setup = Setup {
            rules: Rules::new(Preset::Tournament),
            visibility: Some(Visibility::Private),
            ..Setup::default()
        };
        setup.sitters[1..].fill(Occupant::Open);
        setup
    }

    /// The local game that was set up last. Whatever cannot be read keeps its default.
    pub fn last(client: &Client) -> Setup {
        let last = &client.settings().last_setup;
        let mut setup = Setup {
            rules: last.rules.parse().unwrap_or_default(),
            clock: TimeControl::parse(&last.clock).ok(),
            ..Setup::default()
        };
        setup.sets_each =
            setup.rules.has_teams() && last.players.len() == setup.rules.sides().len();
        for (sitter, word) in setup.sitters.iter_mut().zip(&last.players) {
            if let Ok(remembered) = word.parse() {
                *sitter = remembered;
            }
        }
        for (seat, name) in setup.rules.seats().zip(&last.names) {
            setup.set_name(seat, name);
        }
        setup
    }

    /// The same players and clock, from a position and under its rules.
    pub fn starting_at(self, position: Position) -> Setup {
        Setup {
            rules: *position.rules(),
            sets_each: false,
            own_start: Some(position),
            ..self
        }
    }

    /// Whether the rules are still to be chosen, as they are unless the game [starts at](Setup::starting_at) a position.
    pub fn offers_rules(&self) -> bool {
        self.own_start.is_none()
    }

    /// Makes this the [last](Setup::last) setup.
    pub fn remember(&self, client: &Client) {
        let last = LastSetup {
            rules: self.rules.to_string(),
            players: self.sitters().iter().map(Occupant::to_string).collect(),
            names: self.names[..self.sitters().len()].to_vec(),
            clock: self.clock_text().unwrap_or_default(),
        };
        client.change_settings(|settings| settings.last_setup = last.clone());
    }

    /// Whether this is for [`Lobby::create`](crate::Lobby::create), and not for [`Client::start`].
    pub fn is_online(&self) -> bool {
        self.visibility.is_some()
    }

    /// The rules as chosen so far.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The table that has been chosen, or of which these rules are a variation.
    pub fn table(&self) -> NamedTable {
        NamedTable::of(&self.rules, self.sets_each)
    }

    /// The seats that whoever is chosen for this one plays: itself, or all of a player's sets.
    pub fn seats_with(&self, seat: Seat) -> Vec<Seat> {
        if self.table().sets_each() {
            self.rules.seats_of(self.rules.side(seat)).collect()
        } else {
            vec![seat]
        }
    }

    /// One for each seat of these rules, or for each side if players have several sets.
    pub(super) fn sitters(&self) -> &[Occupant] {
        if self.table().sets_each() {
            &self.sitters[..self.rules.sides().len()]
        } else {
            &self.sitters[..self.rules.players()]
        }
    }

    /// The seats that have a sitter of their own, with partners together.
    pub(super) fn seats_to_fill(&self) -> impl Iterator<Item = Seat> {
        let sides = self.rules.sides();
        let seats = sides.flat_map(|side| self.rules.seats_of(side));
        seats.filter(|seat| seat.index() < self.sitters().len())
    }

    pub(super) fn clock_text(&self) -> Option<String> {
        self.clock.map(|clock| clock.to_string())
    }

    /// Against the computer, the level is what evens a game.
    pub(super) fn head_starts(&self) -> Vec<HeadStart> {
        let is_person = |sitter: &Occupant| matches!(sitter, Occupant::Human | Occupant::Open);
        if !self.offers_rules() || !self.sitters().iter().all(is_person) {
            return Vec::new();
        }
        HeadStart::all(&self.rules)
    }

    pub(super) fn head_start(&self) -> Option<HeadStart> {
        self.head_start
            .filter(|chosen| self.head_starts().contains(chosen))
    }

    pub(super) fn start(&self) -> Position {
        match self.head_start() {
            Some(head_start) => head_start.position(self.rules),
            None => self
                .own_start
                .unwrap_or_else(|| Position::start(self.rules)),
        }
    }

    /// Between me and people who are yet to come, from the usual start.
    pub(super) fn offers_rating(&self) -> bool {
        let open = self
            .sitters()
            .iter()
            .filter(|&&sitter| sitter == Occupant::Open);
        let is_among_people =
            open.count() + 1 == self.sitters().len() && self.sitters().contains(&Occupant::Human);
        is_among_people && self.sitters().len() > 1 && !self.is_set_up()
    }

    pub(super) fn is_set_up(&self) -> bool {
        self.start() != Position::start(self.rules)
    }

    pub(crate) fn of_rules(rules: Rules) -> Setup {
        Setup {
            rules,
            ..Setup::default()
        }
    }

    /// The board as the game would begin.
    pub fn picture(&self) -> Picture {
        Picture::of(&self.start())
    }

    /// The rules and the players, in a line.
    pub fn summary(&self) -> String {
        let named = self.sitters().iter().zip(&self.names);
        let names = named.map(|(sitter, name)| match sitter {
            Occupant::Human if !is_blank(name) => name.as_str().into(),
            Occupant::Human => text!("setup-summary-human"),
            Occupant::Open => text!("setup-summary-open"),
            Occupant::Computer(level) => level.label(),
            Occupant::Matched => text!("setup-matched"),
        });
        let players = versus(&self.rules, &names.collect::<Vec<Text>>());
        say!(
            "setup-summary",
            rules = self.rules_label(),
            players = players
        )
    }

    /// The rules in words.
    pub fn rules_label(&self) -> Text {
        self.rules.label_for(self.sets_each)
    }

    /// The name typed for a seat, if it takes one.
    pub fn name(&self, seat: Seat) -> Option<&str> {
        if self.is_online() || self.sitters[seat.index()] != Occupant::Human {
            return None;
        }
        Some(&self.names[seat.index()])
    }

    /// Names a seat, for as long as a person at this screen has it.
    pub fn set_name(&mut self, seat: Seat, name: &str) {
        self.names[seat.index()] = printable(name).chars().take(Player::LONGEST_NAME).collect();
    }
}

/// The game that the form describes.
impl Setup {
    /// What to know before the game begins: whether it will be rated, and how its level is picked.
    pub fn outlook(&self) -> Option<String> {
        let count = |wanted| {
            self.sitters()
                .iter()
                .filter(|&&sitter| sitter == wanted)
                .count()
        };
        if self.is_rated && self.offers_rating() {
            return Some(say!("setup-rated-among-people"));
        }
        let is_against_computers = count(Occupant::Human) == 1 && count(Occupant::Open) == 0;
        if !is_against_computers || self.sitters().len() == 1 {
            return None;
        }
        if self.is_set_up() {
            return Some(Unrated::SetUp.text().to_string());
        }
        if self.rules.has_teams() && !self.table().sets_each() {
            return Some(Unrated::Partnered.text().to_string());
        }
        if count(Occupant::Matched) > 0 {
            return Some(say!("setup-rated-and-matched"));
        }
        Some(say!("setup-rated"))
    }

    /// A name typed on the form comes before the one in the settings.
    pub(crate) fn record(&self, client: &Client) -> Record {
        let mut typed_names = Vec::new();
        for seat in self.seats_to_fill() {
            if let Some(name) = self.name(seat)
                && !is_blank(name)
            {
                typed_names.push((seat, name));
            }
        }
        let own_name = client.settings().name.clone();
        let first_name = typed_names
            .first()
            .map_or(own_name.as_str(), |&(_, name)| name);
        let sitters = client.settle(self.sitters(), &self.rules, first_name);
        let mut record = new_record(
            Game::from_position(self.start()),
            &sitters,
            self.clock,
            first_name,
        );
        for (seat, name) in typed_names {
            for seat in self.seats_with(seat) {
                record.table.seat_player(seat, Player::typed(name));
            }
        }
        record
    }

    /// What to ask of a server. `key` is empty unless the server wants one.
    pub(crate) fn request(&self, client: &Client, key: &str) -> GameRequest {
        let own_name = client.settings().name.clone();
        let sitters = client.settle(self.sitters(), &self.rules, &own_name);
        let seats = sitters.iter().map(|sitter| match sitter {
            Occupant::Human => "me".to_owned(),
            other => other.to_string(),
        });
        let game = NewGame {
            rules: Some(self.rules.to_string()),
            seats: seats.collect(),
            clock: self.clock_text(),
            visibility: self.visibility,
            start: self.is_set_up().then(|| self.start().to_string()),
            key: (!key.is_empty()).then(|| key.to_owned()),
        };
        GameRequest {
            game,
            rated: self.is_rated && self.offers_rating(),
        }
    }
}
