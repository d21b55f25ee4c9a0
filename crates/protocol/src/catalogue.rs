//! What a server offers: its games, and the rules in words, so that a page need hold none.

use serde::{Deserialize, Serialize};
use starhop_rules::{HoleSet, Level, Position, Preset, RuleOption, Rules};
use starhop_table::TimeControl;
use utoipa::ToSchema;

/// A value to send, and what to show for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Labelled {
    pub value: String,
    pub label: String,
    pub description: Option<String>,
}

impl Labelled {
    fn new(value: impl ToString, label: impl ToString, description: Option<&str>) -> Labelled {
        Labelled {
            value: value.to_string(),
            label: label.to_string(),
            description: description.map(str::to_owned),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ServerInfo {
    /// Whether creating a game needs the server's key.
    pub needs_key: bool,
    pub presets: Vec<Labelled>,
    pub levels: Vec<String>,
    pub clocks: Vec<Labelled>,
}

impl ServerInfo {
    pub fn new(needs_key: bool) -> ServerInfo {
        let preset = |preset: Preset| {
            Labelled::new(preset.name(), preset.title(), Some(preset.description()))
        };
        ServerInfo {
            needs_key,
            presets: Preset::ALL.map(preset).into(),
            levels: Level::ALL.map(|level| level.to_string()).into(),
            clocks: TimeControl::usual()
                .map(|clock| Labelled::new(clock, clock.describe(), None))
                .collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct SeatInfo {
    /// The holes that the seat races to. Empty in Capture.
    pub target: Vec<String>,
    /// The clockwise sixths of a turn that bring its home to the bottom.
    pub turn: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct OptionInfo {
    pub name: String,
    pub title: String,
    /// The label of the choice in force.
    pub current: String,
    /// Each `value` is the whole rules text with that choice made, and is a valid mix.
    pub choices: Vec<Labelled>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RulesInfo {
    pub rules: String,
    pub preset: String,
    pub summary: String,
    pub caution: Option<String>,
    pub capture: bool,
    pub start: String,
    pub seats: Vec<SeatInfo>,
    /// `players` first, then the other options that apply.
    pub options: Vec<OptionInfo>,
}

impl RulesInfo {
    pub fn of(rules: Rules) -> RulesInfo {
        let seat = |seat| {
            let target = rules
                .home(seat)
                .map_or(HoleSet::EMPTY, |_| rules.course(seat).target());
            let turn = rules.home(seat).map_or(0, |home| home.turn_to_bottom());
            SeatInfo {
                target: target.iter().map(|hole| hole.to_string()).collect(),
                turn,
            }
        };
        let option = |option: RuleOption| {
            let choice = |(value, rules): (String, Rules)| {
                Labelled::new(rules, option.describe(&value), None)
            };
            let choices: Vec<Labelled> = rules.offered(option).into_iter().map(choice).collect();
            let (name, title, current) = (
                option.name().into(),
                option.title().into(),
                option.describe(&rules.value(option)),
            );
            (choices.len() > 1).then_some(OptionInfo {
                name,
                title,
                current,
                choices,
            })
        };
        RulesInfo {
            rules: rules.to_string(),
            preset: rules.preset().name().to_owned(),
            summary: rules.summary(),
            caution: rules.caution().map(str::to_owned),
            capture: rules.is_capture(),
            start: Position::start(rules).to_string(),
            seats: rules.seats().map(seat).collect(),
            options: RuleOption::ALL.into_iter().filter_map(option).collect(),
        }
    }
}

/// A game in a list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Listing {
    pub id: String,
    pub rules: String,
    /// The rules in words.
    pub summary: String,
    pub position: String,
    pub clock: Option<String>,
    /// By seat; empty for an open one.
    pub names: Vec<String>,
    pub open_seats: usize,
    pub moves: usize,
    pub turn: Option<usize>,
    /// The player id of the person to move.
    pub waiting_for: Option<String>,
    pub ended: Option<String>,
}

/// Games, unfinished ones first and then newest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Listings {
    /// Changes when a public game begins, fills or ends. Pass it as `after` to wait for that.
    pub sequence: u64,
    pub games: Vec<Listing>,
}
