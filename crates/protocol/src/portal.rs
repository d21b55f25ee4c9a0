//! A server's pages about people, as lists and buttons that any of our apps can draw. Nothing here is promised.
//!
//! The server decides what is shown and offered. A button only names an ordinary request of the API.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{RatingPoint, TableShape};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PortalPage {
    pub title: String,
    pub about: String,
    pub tabs: Vec<PortalButton>,
    pub sections: Vec<PortalSection>,
    /// Whether it changes by itself, and is worth fetching again every few seconds.
    pub is_live: bool,
    /// Whether it is for a whole room to read. Its first section then stands beside the others, and it is fetched more often.
    pub is_projected: bool,
}

/// Its parts are drawn in this order. Any may be empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PortalSection {
    pub heading: String,
    pub note: String,
    /// A moment that the note speaks of, in RFC 3339, to be shown in the reader's own time.
    pub time: Option<String>,
    pub buttons: Vec<PortalButton>,
    /// The path of a page, whose link is shown with its QR code.
    pub invitation: Option<String>,
    pub boards: Vec<PortalBoard>,
    pub grid: Option<PortalGrid>,
    pub bracket: Vec<PortalStage>,
    /// Empty, or two points at least.
    pub graph: Vec<RatingPoint>,
    pub rows: Vec<PortalRow>,
    /// Whether the rows are choices that stand side by side.
    pub is_tiled: bool,
}

/// A game as it stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PortalBoard {
    pub game: String,
    pub rules: String,
    pub position: String,
    pub shape: TableShape,
    /// By side.
    pub names: Vec<String>,
    pub status: String,
}

/// A table whose first column has ranks, its second names, and the others figures.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PortalGrid {
    pub columns: Vec<String>,
    pub lines: Vec<PortalLine>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PortalLine {
    pub cells: Vec<String>,
    pub is_marked: bool,
    pub target: Option<PortalTarget>,
}

/// One round of a bracket. It has half the matches of the one before.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PortalStage {
    pub heading: String,
    /// Two lines each, with a name and a score. The winner's is marked.
    pub matches: Vec<Vec<PortalLine>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PortalRow {
    /// A rank, or the like.
    pub lead: String,
    pub title: String,
    pub detail: String,
    pub value: String,
    pub is_marked: bool,
    /// What pressing the row does.
    pub target: Option<PortalTarget>,
    pub buttons: Vec<PortalButton>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PortalButton {
    pub label: String,
    /// The one to press, or among tabs and choices the one in force.
    pub is_marked: bool,
    pub target: PortalTarget,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PortalTarget {
    Page {
        path: String,
    },
    Game {
        id: String,
    },
    /// A finished game, on the study board.
    Study {
        game: String,
    },
    /// A text to save. The path is below `api/`.
    File {
        path: String,
    },
    Request {
        request: Box<PortalRequest>,
    },
    /// From a newer server.
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PortalRequest {
    pub method: String,
    /// Below `api/`.
    pub path: String,
    /// An object, to which the form's inputs are added.
    pub body: Value,
    /// Shown before anything is sent.
    pub form: Option<PortalForm>,
    pub sequel: PortalSequel,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PortalForm {
    pub title: String,
    pub note: String,
    pub inputs: Vec<PortalInput>,
    pub accept: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PortalInput {
    /// Its field in the body. `places/0` is the first item of the list `places`.
    pub name: String,
    pub label: String,
    pub kind: InputKind,
    /// What one that is typed in holds at first.
    pub text: String,
    /// Left empty, it is sent as null.
    pub is_optional: bool,
    /// A choice begins at the first.
    pub choices: Vec<PortalChoice>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PortalChoice {
    pub label: String,
    pub value: Value,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum InputKind {
    Choice,
    Username,
    Password,
    NewPassword,
    /// Given in the reader's own time, and sent in RFC 3339.
    Time,
    /// Sent as 2027-01-31.
    Date,
    #[default]
    #[serde(other)]
    Text,
}

/// What an app does with a request's answer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PortalSequel {
    /// Shows these words over the page.
    Tell { words: String },
    /// Goes to the page that has the answer's `id` after this path.
    Open { path: String },
    /// Goes to the game that has the answer's `id`.
    Game,
    /// Goes to this page, and from then on to any game that the news summons the player to.
    Await { path: String },
    /// Takes the answer's `token` in place of its own.
    SignIn { words: String },
    /// Drops its token.
    SignOut,
    /// Shows the answer's `recovery_codes` under these words.
    Codes { words: String },
    /// Saves the answer under this name.
    Download { file: String },
    #[default]
    #[serde(other)]
    Reload,
}
