//! Puzzle practice. The JSON is promised, but these Rust types are not.

use serde::{Deserialize, Serialize};

use crate::ExerciseInfo;

/// A player's puzzle rating, and the puzzles that wait for them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PracticeInfo {
    /// Null until a built-in puzzle has been tried.
    pub rating: Option<i32>,
    pub rating_text: String,
    pub due: Vec<ExerciseInfo>,
}

/// A try at a puzzle that counts towards the caller's practice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PracticeAttempt {
    pub moves: Vec<String>,
    /// Whether the answer has been asked for, which is a miss.
    #[serde(default)]
    pub gave_up: bool,
}

/// The puzzles that were made of one game's turning points.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct MistakePuzzles {
    /// In the order of the game.
    pub puzzles: Vec<ExerciseInfo>,
}
