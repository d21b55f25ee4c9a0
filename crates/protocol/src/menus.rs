//! What a server offers: its choices, and the rules in words, so that a page need hold none.

use serde::{Deserialize, Serialize};
use starhop_rules::{Level, OptionId, Position, Preset, Rules, Seat};
use starhop_table::TimeControl;
use starhop_words::Text;

/// A value to send, and what to show for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Labelled {
    pub value: String,
    pub label: String,
    pub description: Option<String>,
}

impl Labelled {
    #[doc(hidden)]
    pub fn new(value: impl ToString, label: &Text) -> Labelled {
        Labelled {
            value: value.to_string(),
            label: label.to_string(),
            description: None,
        }
    }

    pub(crate) fn of_preset(preset: Preset) -> Labelled {
        Labelled {
            description: Some(preset.explanation().to_string()),
            ..Labelled::new(preset.name(), &preset.label())
        }
    }
}

/// What a new game on this server can be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ServerInfo {
    /// Whether creating a game needs the server's key.
    pub needs_key: bool,
    pub presets: Vec<Labelled>,
    pub levels: Vec<String>,
    pub clocks: Vec<Labelled>,
}

impl ServerInfo {
    pub fn new(needs_key: bool) -> ServerInfo {
        let clocks = TimeControl::usual().map(|clock| Labelled::new(clock, &clock.label()));
        ServerInfo {
            needs_key,
            presets: Preset::ALL.map(Labelled::of_preset).into(),
            levels: Level::ALL.map(|level| level.to_string()).into(),
            clocks: clocks.collect(),
        }
    }
}

/// Where a seat races to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct SeatInfo {
    /// The holes that the seat races to. Empty in Capture.
    pub target: Vec<String>,
    /// The clockwise sixths of a turn that bring its home to the bottom.
    pub turn: usize,
}

impl SeatInfo {
    fn of(rules: &Rules, seat: Seat) -> SeatInfo {
        let Some(home) = rules.home(seat) else {
            return SeatInfo {
                target: Vec::new(),
                turn: 0,
            };
        };
        let target = rules.course(seat).target();
        SeatInfo {
            target: target.iter().map(|hole| hole.to_string()).collect(),
            turn: home.turn_to_bottom(),
        }
    }
}

/// A rule option, and the choices that it offers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct OptionInfo {
    pub name: String,
    pub title: String,
    /// The label of the choice in force.
    pub current: String,
    /// Each `value` is the whole rules text with that choice made, and is a valid mix.
    pub choices: Vec<Labelled>,
}

impl OptionInfo {
    /// `None` if the option leaves nothing to choose under these rules.
    fn of(rules: &Rules, option: OptionId) -> Option<OptionInfo> {
        let alternatives = rules.alternatives(option);
        if alternatives.len() < 2 {
            return None;
        }
        let choices = alternatives
            .iter()
            .map(|alternative| Labelled::new(alternative.rules, &alternative.label));
        Some(OptionInfo {
            name: option.name().to_owned(),
            title: option.label().to_string(),
            current: rules.value_label(option).to_string(),
            choices: choices.collect(),
        })
    }
}

/// A set of rules in words, with what a page needs to draw and to change them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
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
    /// ```
    /// let info = starhop_protocol::RulesInfo::of("super,players=3".parse()?);
    /// assert_eq!(info.summary, "Super, 3 players");
    /// assert_eq!(info.options[0].name, "players");
    /// # Ok::<(), starhop_rules::BadRules>(())
    /// ```
    pub fn of(rules: Rules) -> RulesInfo {
        let seats = rules.seats().map(|seat| SeatInfo::of(&rules, seat));
        let options = OptionId::all().filter_map(|option| OptionInfo::of(&rules, option));
        RulesInfo {
            rules: rules.to_string(),
            preset: rules.preset().name().to_owned(),
            summary: rules.label().to_string(),
            caution: rules.warning().map(|warning| warning.to_string()),
            capture: rules.is_capture(),
            start: Position::start(rules).to_string(),
            seats: seats.collect(),
            options: options.collect(),
        }
    }
}
