//! A player's rating and results, and what one game did to them.

use serde::{Deserialize, Serialize};

/// What `starhop stats --json` prints, and the server sends.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct PlayerRecord {
    /// Empty for someone who has given none.
    pub name: String,
    #[serde(flatten)]
    pub rating: RatingInfo,
    /// Whether `deviation` is still so wide that the rating says little.
    pub provisional: bool,
    pub rated_games: usize,
    /// The rating after each rated game, oldest first.
    pub history: Vec<RatingPoint>,
    /// Every finished game against anyone, rated or not.
    pub results: Tally,
    /// Games against computers alone, under the strongest of them, weakest first.
    pub by_level: Vec<LevelTally>,
    /// Games with a person on another side.
    pub against_people: Tally,
    /// Most played first.
    pub by_kind: Vec<KindTally>,
    /// Races won without help: the three shortest of each kind, in the order of `by_kind`.
    pub fastest_wins: Vec<FastWin>,
    /// In a game that was won without help.
    pub highest_level_beaten: Option<LevelInfo>,
    /// The level that makes an even race.
    pub matched_level: LevelInfo,
    /// The same for Capture.
    pub matched_capture_level: LevelInfo,
}

/// A Glicko-2 rating.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct RatingInfo {
    pub rating: i32,
    /// Nineteen times in twenty, the true strength is within twice this of the rating.
    pub deviation: i32,
}

/// The rating after one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct RatingPoint {
    /// The game's id.
    pub game: String,
    /// Such as `2026-12-25`.
    pub date: String,
    #[serde(flatten)]
    pub rating: RatingInfo,
}

/// Some games by how they went. Only an outright first place is a win, and a shared one is a draw.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Tally {
    pub games: usize,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

/// One of the twenty levels.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct LevelInfo {
    /// From 1 to 20.
    pub level: usize,
    /// What to ask for it by: its name if it has one, or else its number.
    pub value: String,
    /// Its number and any name, in words.
    pub label: String,
    /// The rating that it plays at.
    pub rating: i32,
}

/// The results against one level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct LevelTally {
    #[serde(flatten)]
    pub level: LevelInfo,
    #[serde(flatten)]
    pub results: Tally,
}

/// The results under one set of rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct KindTally {
    pub rules: String,
    /// The rules in words.
    pub label: String,
    #[serde(flatten)]
    pub results: Tally,
}

/// A race that was won in few moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct FastWin {
    /// The game's id.
    pub game: String,
    pub date: String,
    pub rules: String,
    /// The rules in words.
    pub label: String,
    /// The winner's own.
    pub moves: u32,
    /// Who was beaten, in words.
    pub against: String,
}

/// What there is to say once a game is over, besides who won.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct GameSummary {
    /// The moves by which a race was won, or the pieces in Capture. Null unless it was played out and has one winner.
    pub margin: Option<u32>,
    /// The caller's rating before and after the game, if it was rated.
    pub rating_before: Option<RatingInfo>,
    pub rating_after: Option<RatingInfo>,
    /// The level that would make the next game even, if the caller played alone against computers.
    pub next_level: Option<LevelInfo>,
    /// All of that in whole sentences.
    pub lines: Vec<String>,
}

/// The ladder.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Levels {
    /// Weakest first.
    pub levels: Vec<LevelInfo>,
}
