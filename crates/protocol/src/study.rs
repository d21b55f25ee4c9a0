//! Studies, engine lines and the position editor. The JSON is promised, but these Rust types are not.
//!
//! A *place* names a position of a study. `12` is after twelve entries of the main line, and `12.0.3` is after three
//! entries of the first variation that branches off there.

use serde::{Deserialize, Serialize};

use crate::Board;

/// A change to a study, made at one of its places.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum StudyEdit {
    /// Plays moves from here. Those that the study has already are only followed.
    Play { moves: Vec<String> },
    /// Marks the move that led here, or with null takes its mark off.
    Mark { mark: Option<String> },
    /// Replaces the words of the comment here.
    Comment { text: String },
    /// Draws an arrow, or a ring if both holes are the same. Drawing it again rubs it out.
    Draw { from: String, to: String },
    /// Exchanges this variation with the line that it branches from.
    Promote,
    /// Deletes the move that led here, and all that follows it.
    Delete,
    /// Sets the title, the date and by seat the names.
    Describe { details: StudyDetails },
}

/// What people type about a game. Each may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct StudyDetails {
    pub title: String,
    pub date: String,
    /// By seat.
    pub names: Vec<String>,
}

/// One move of a study's list, in which a variation follows the move that it replaces.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct StudyRow {
    /// The place after it.
    pub place: String,
    /// How many variations it lies in.
    pub depth: usize,
    /// Whether it begins a variation, or takes a line up again after one.
    pub is_break: bool,
    pub round: usize,
    /// Whether it is its round's first move.
    pub begins_round: bool,
    pub seat: usize,
    /// The move with its mark, or in words how the game was given up.
    pub text: String,
    /// The beginning of what is said of it. Empty for nothing.
    pub comment: String,
}

/// A study at one of its places.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct StudySpot {
    pub place: String,
    pub board: Board,
    /// Whose turn it is, or how the game has ended.
    pub status: String,
    /// The move that led here, and whose it was.
    pub last_move: Option<String>,
    pub last_mover: Option<usize>,
    pub mark: Option<String>,
    pub comment: String,
    /// The two holes of each arrow. A ring has the same one twice.
    pub drawings: Vec<Vec<String>>,
    /// The places a move back, a move on, and at the end of this line.
    pub previous: Option<String>,
    pub next: Option<String>,
    pub last: String,
    /// The places after each move that was tried instead of the last one, with this place among them.
    pub alternatives: Vec<String>,
    pub can_promote: bool,
}

/// A study on a server. Anyone who has its id may read it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PublishedStudy {
    pub id: String,
    /// Counts its changes.
    pub revision: u64,
    /// Whether the caller may change it.
    pub is_mine: bool,
    /// Its title, or else who played.
    pub heading: String,
    pub rules: String,
    pub details: StudyDetails,
    /// As `.hop` text.
    pub record: String,
    pub rows: Vec<StudyRow>,
    /// Where to begin reading it, or where a change has left it.
    pub spot: StudySpot,
}

/// What a study is made from. With none of `record`, `game` and `position`, it is the start of a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct NewStudy {
    /// `.hop` text.
    pub record: Option<String>,
    /// Which of the games in `record`, from 1. It is needed if there are several.
    pub number: Option<usize>,
    /// The id of a game on this server.
    pub game: Option<String>,
    /// Whether to add the moves that the review of `game` prefers. The review must be finished.
    #[serde(default)]
    pub better_moves: bool,
    pub rules: Option<String>,
    pub position: Option<String>,
}

/// An edit, or a whole record to put back as undo does.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct StudyChange {
    /// The one that the change was made to. 409 if that has passed.
    pub revision: u64,
    pub place: String,
    pub edit: Option<StudyEdit>,
    pub record: Option<String>,
}

/// A line of a list of studies.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct StudyListing {
    pub id: String,
    pub heading: String,
    /// Its moves, with those of its variations.
    pub moves: usize,
}

/// The caller's studies, the latest changed first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct StudyListings {
    pub studies: Vec<StudyListing>,
}

/// The games that a `.hop` file holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct RecordGames {
    /// Each one's title, or else who played.
    pub headings: Vec<String>,
}

/// A position of a study, to be thought about some more.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct AnalysisRequest {
    pub place: String,
    /// From 1 to 5.
    pub lines: usize,
}

/// The best moves of a position, as `starhop analyse --json` prints them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct AnalysisInfo {
    /// `moves` in a race, `pieces` in Capture.
    pub unit: String,
    pub depth: u32,
    pub nodes: u64,
    /// Whether more thought would change nothing.
    pub is_finished: bool,
    /// Best first.
    pub lines: Vec<LineInfo>,
    /// For a lead bar: the seat that it is drawn for, how much of it that seat has from 0 to 1, and the seat that has the
    /// rest, if there is one rival.
    pub bar_seat: usize,
    pub bar_share: f32,
    pub bar_rival: Option<usize>,
}

/// A move, and the play that is expected after it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct LineInfo {
    pub moves: Vec<String>,
    /// The mover's, over its best rival.
    pub lead: f64,
    /// The lead in a few characters, or that the result is forced.
    pub label: String,
}

/// A change to a position that is being set up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum DraftEdit {
    /// Puts a seat's marble in a hole, or takes it out if it is there. In Capture any seat will do.
    Toggle {
        hole: String,
        seat: usize,
    },
    Erase {
        hole: String,
    },
    Turn {
        seat: usize,
    },
    /// In Capture, gives a seat one of the marbles that have been taken.
    Bin {
        seat: usize,
    },
    Rules {
        rules: String,
    },
    /// Reads position text. If that is plainly of another table, the rules change to suit it.
    Paste {
        text: String,
    },
    Clear,
    Reset,
}

/// A position that is being set up, and perhaps a change to it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct DraftRequest {
    pub rules: String,
    /// Without it, the usual start.
    pub position: Option<String>,
    pub edit: Option<DraftEdit>,
}

/// A position that is being set up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct DraftInfo {
    pub rules: String,
    pub position: String,
    pub turn: usize,
    /// By seat: its marbles on the board, or in Capture those that it has taken.
    pub counts: Vec<usize>,
    /// Why it could not be played from, as a sentence.
    pub problem: Option<String>,
}
