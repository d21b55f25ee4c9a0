//! Tournaments. The JSON is promised, but these Rust types are not.

use serde::{Deserialize, Serialize};
use starhop_table::span_label;
use starhop_words::{Text, text};

/// A request to organise a tournament.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct NewTournament {
    pub name: String,
    /// `swiss`, `round-robin`, `double-round-robin` or `knockout`.
    pub system: String,
    /// They also say how many play at a table. With teams, each side is one entrant. Without it, `tournament`.
    pub rules: Option<String>,
    /// Options to add to the rules, such as `board=small`.
    pub options: Option<String>,
    /// In place of the number of players that the rules have.
    pub players: Option<usize>,
    /// Without it, the field decides. A knockout ignores it, and so does a round-robin for two at a table.
    pub rounds: Option<usize>,
    pub clock: Option<String>,
    /// It needs a clock and fair rules, and only accounts can join.
    #[serde(default)]
    pub rated: bool,
    /// Whether it is listed, and its games are public.
    #[serde(default)]
    pub public: bool,
    /// Every game is played on a wooden board, and the organiser enters its result.
    #[serde(default)]
    pub on_boards: bool,
    /// The seconds between two rounds. Without it, none.
    pub pause: Option<u32>,
    /// The seconds in which a player must make their first move. Without it 120, or all of a clock of over an hour.
    pub no_show: Option<u32>,
    /// In RFC 3339. Without it, the organiser starts it.
    pub starts_at: Option<String>,
    /// Any text. A request with the same one is taken for a repeat.
    pub nonce: Option<String>,
    /// Needed if the server was started with a key for creating games.
    pub key: Option<String>,
}

/// A tournament, as anyone who has its id may see it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct TournamentInfo {
    pub id: String,
    pub name: String,
    /// A player's id.
    pub organiser: String,
    pub system: String,
    pub rules: String,
    pub clock: Option<String>,
    pub rated: bool,
    pub public: bool,
    pub on_boards: bool,
    /// In seconds.
    pub pause: u64,
    /// In seconds.
    pub no_show: u64,
    pub starts_at: Option<String>,
    pub started: bool,
    pub ended: bool,
    /// Whether the next round waits for the organiser.
    pub held: bool,
    /// Null while it is not known.
    pub planned_rounds: Option<usize>,
    pub rounds: Vec<Vec<PairingInfo>>,
    /// `buchholz`, `sonneborn_berger` or `wins`, in the order in which they decide.
    pub tie_breaks: Vec<String>,
    /// Best first.
    pub standings: Vec<StandingInfo>,
}

/// One table of a round, or a bye.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PairingInfo {
    /// Names it in a `result` command.
    pub number: usize,
    /// Their ids by seat. With teams, by side.
    pub players: Vec<String>,
    /// Null if it is not played here.
    pub game: Option<String>,
    pub bye: bool,
    /// Beside `players`, and null until there is a result. 1 is best. Those who did not come are last.
    pub places: Option<Vec<usize>>,
    /// The ids of those who did not come, and score nothing.
    pub absent: Vec<String>,
    /// Whether the organiser has changed the result.
    pub corrected: bool,
}

/// A line of the standings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct StandingInfo {
    /// Those whom nothing separates share one.
    pub rank: usize,
    /// A player's id, or one that the tournament has given to a computer or to someone with no device.
    pub player: String,
    pub name: String,
    /// `playing`, `sits_out`, `away`, `withdrawn` or `removed`.
    pub status: String,
    pub points: f64,
    /// Beside the tournament's `tie_breaks`.
    pub tie_breaks: Vec<f64>,
    pub games: usize,
}

/// A command, and what tells a repeat of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct TournamentRequest {
    #[serde(flatten)]
    pub command: TournamentCommand,
    /// Any text. A request with one that its sender has used lately does nothing.
    pub nonce: Option<String>,
}

/// The first four are anyone's, and the rest the organiser's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TournamentCommand {
    /// A guest may give a new name.
    Join {
        name: Option<String>,
    },
    /// For the next round. Only the organiser may name another player.
    SitOut {
        player: Option<String>,
    },
    /// Plays in the next round after all. The organiser may name another player, even one whom they have removed.
    Resume {
        player: Option<String>,
    },
    /// Also resigns a game under way.
    Withdraw,
    Start,
    /// In RFC 3339, or null to start by hand.
    Schedule {
        starts_at: Option<String>,
    },
    /// Whether each next round waits for `next_round`.
    Hold {
        held: bool,
    },
    NextRound,
    /// Someone with no device.
    AddPlayer {
        name: String,
    },
    AddComputer {
        level: String,
    },
    /// Also resigns their game under way.
    Remove {
        player: String,
    },
    /// By seat, with 0 for someone who did not come. A game under way is called off. No rating changes.
    Result {
        pairing: usize,
        places: Vec<usize>,
    },
    /// Ends it now. Games under way are called off.
    Finish,
}

/// What a game of a tournament knows of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Competition {
    pub id: String,
    pub name: String,
    pub round: usize,
    /// The milliseconds in which each player must make their first move.
    pub no_show: u64,
}

impl Competition {
    pub fn label(&self) -> Text {
        text!("tournament-game-of", name = &self.name, round = self.round)
    }

    pub fn first_move_notice(&self) -> Text {
        text!("notice-no-show", time = span_label(self.no_show))
    }
}
