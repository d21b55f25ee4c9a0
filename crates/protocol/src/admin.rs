//! Reports, and what an administrator does. The JSON is promised, but these Rust types are not.

use serde::{Deserialize, Serialize};

/// A complaint to the administrators.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct NewReport {
    /// The id of whom it is about.
    pub player: String,
    pub game: Option<String>,
    pub text: String,
}

/// Each is logged. Players and games are named by their ids.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum AdminAct {
    /// Lets guests make accounts, or stops them.
    Registration {
        open: bool,
    },
    /// Ends the password and every device. The answer has one recovery code, to be passed on.
    ResetPassword {
        player: String,
    },
    Mute {
        player: String,
        muted: bool,
    },
    Ban {
        player: String,
        banned: bool,
    },
    /// Calls a game off.
    EndGame {
        game: String,
    },
    CloseReport {
        report: i64,
    },
    /// Deletes the unfinished games in which nothing has happened for so many days.
    ClearGames {
        days: u32,
    },
    /// Deletes the guests who have not been here for so many days, and have no unfinished game.
    ClearGuests {
        days: u32,
    },
}

/// What an administrator has to look at.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct AdminInfo {
    pub is_registration_open: bool,
    /// The open ones, oldest first.
    pub reports: Vec<ReportInfo>,
    /// Newest first.
    pub log: Vec<LogEntry>,
    /// Those who are muted or banned.
    pub restricted: Vec<Restricted>,
}

/// A complaint that has not been closed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ReportInfo {
    pub report: i64,
    pub date: String,
    pub reporter_name: String,
    pub player: String,
    pub player_name: String,
    pub game: Option<String>,
    pub text: String,
}

/// One act of an administrator's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct LogEntry {
    /// In UTC.
    pub time: String,
    /// Null for the command line.
    pub admin_name: Option<String>,
    /// A fixed word, such as `ban` or `unban`.
    pub act: String,
    /// The id of the player or game, or the number of the report.
    pub subject: String,
    /// The player's, if it is one who still exists.
    pub subject_name: Option<String>,
    /// How many were cleared away.
    pub count: u32,
}

/// A player who is muted or banned.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Restricted {
    pub id: String,
    pub name: String,
    pub is_muted: bool,
    pub is_banned: bool,
}
