//! The shape of a table, and the others that could be chosen, so that a page can draw them all.

use serde::{Deserialize, Serialize};
use starhop_rules::{Game, HeadStart, NamedTable, Position, Preset, Rules, Seat, Side};

use crate::{Labelled, RulesInfo};

/// Seats that win and lose together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct TeamInfo {
    /// Such as `Team A`.
    pub label: String,
    pub seats: Vec<usize>,
}

impl TeamInfo {
    pub(crate) fn of(rules: &Rules, side: Side) -> TeamInfo {
        TeamInfo {
            label: side.label().to_string(),
            seats: rules.seats_of(side).map(Seat::number).collect(),
        }
    }

    fn all(rules: &Rules) -> Vec<TeamInfo> {
        if !rules.has_teams() {
            return Vec::new();
        }
        let sides = rules.sides();
        sides.map(|side| TeamInfo::of(rules, side)).collect()
    }
}

/// What a page needs, besides a position, to draw a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct TableShape {
    /// The rows of each of the star's points: 4 on the full board, and 3 on the small one.
    pub point_rows: usize,
    /// Empty without teams.
    pub teams: Vec<TeamInfo>,
}

impl TableShape {
    #[doc(hidden)]
    pub fn of(rules: &Rules) -> TableShape {
        TableShape {
            point_rows: rules.star().point_rows(),
            teams: TeamInfo::all(rules),
        }
    }
}

impl Default for TableShape {
    /// The full board, without teams.
    fn default() -> TableShape {
        TableShape::of(&Rules::default())
    }
}

/// A table that people ask for by name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct NamedTableInfo {
    /// A fixed word, such as `two-v-two`.
    pub name: String,
    pub label: String,
    pub description: String,
    /// The whole rules text with this table chosen.
    pub rules: String,
    /// One player holds every seat of a team, so a new game's `seats` has one word for each team.
    pub sets_each: bool,
    /// Whether the rules that were asked about are this table, or a variation of it.
    pub current: bool,
    pub start: String,
    pub shape: TableShape,
}

/// A set of rules as the server describes it: every field of a `RulesInfo`, and more.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct PublishedRules {
    #[serde(flatten)]
    pub info: RulesInfo,
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub shape: TableShape,
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub tables: Vec<NamedTableInfo>,
    /// In the order of the server's `presets`. Each `value` is the whole rules text for this table
    /// under that preset.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub presets: Vec<Labelled>,
    /// Empty unless two race.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub head_starts: Vec<HeadStartInfo>,
}

/// Some moves that are made for one seat before the game begins.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct HeadStartInfo {
    pub seat: usize,
    pub moves: usize,
    /// What to give a new game as its `start`.
    pub start: String,
}

impl HeadStartInfo {
    fn all(rules: Rules) -> Vec<HeadStartInfo> {
        let describe = |head_start: HeadStart| HeadStartInfo {
            seat: head_start.seat().number(),
            moves: head_start.moves(),
            start: head_start.position(rules).to_string(),
        };
        HeadStart::all(&rules).into_iter().map(describe).collect()
    }
}

impl PublishedRules {
    /// `sets_each` tells several sets each from partners, whose rules are the same.
    pub fn of(rules: Rules, sets_each: bool) -> PublishedRules {
        let current = NamedTable::of(&rules, sets_each);
        let tables = NamedTable::all().map(|table| {
            let is_current = table == current;
            let rules = if is_current {
                rules
            } else {
                table.applied_to(rules)
            };
            NamedTableInfo {
                name: table.name().to_owned(),
                label: table.label().to_string(),
                description: table.explanation().to_string(),
                rules: rules.to_string(),
                sets_each: table.sets_each(),
                current: is_current,
                start: Position::start(rules).to_string(),
                shape: TableShape::of(&rules),
            }
        });
        let presets = Preset::ALL.map(|preset| Labelled {
            value: rules.with_preset(preset).to_string(),
            ..Labelled::of_preset(preset)
        });
        let info = RulesInfo {
            summary: rules.label_for(sets_each).to_string(),
            ..RulesInfo::of(rules)
        };
        PublishedRules {
            info,
            shape: TableShape::of(&rules),
            tables: tables.collect(),
            presets: presets.into(),
            head_starts: HeadStartInfo::all(rules),
        }
    }
}

/// How a team stands in a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct TeamState {
    #[serde(flatten)]
    pub team: TeamInfo,
    /// What to call it in a result: `Ada and Ben`, or its label where names would not tell.
    pub name: String,
    /// Its seats that have filled their target.
    pub home: Vec<usize>,
    /// The distance left of its other seats, together.
    pub to_go: u32,
    /// Set once it has finished or left, or the game has ended.
    pub place: Option<usize>,
}

impl TeamState {
    #[doc(hidden)]
    pub fn new(game: &Game, side: Side, name: String) -> TeamState {
        let seats = game.rules().seats_of(side);
        let home = seats.filter(|&seat| game.is_home(seat));
        TeamState {
            team: TeamInfo::of(game.rules(), side),
            name,
            home: home.map(Seat::number).collect(),
            to_go: game.distance_left(side),
            place: game.place(side.first_seat()),
        }
    }
}
