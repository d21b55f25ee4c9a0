//! What the server works out for a page: possible moves, hints, reviews, lessons and puzzles.

use serde::{Deserialize, Serialize};
use starhop_rules::{Choice, Choices, Hole};

use crate::{Board, Labelled};

/// A move that is being built.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ChoicesRequest {
    pub rules: String,
    pub position: String,
    /// The picked piece, then the landings of the hops so far.
    pub path: Vec<String>,
}

/// A hole that the move being built can go to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ChoiceInfo {
    pub to: String,
    /// The whole path from the picked piece.
    pub path: Vec<String>,
    /// Whether the move may end here.
    pub can_stop: bool,
    /// Whether a further hop leads on from here.
    pub continues: bool,
    /// The pieces that the whole path takes in Capture.
    pub captures: Vec<String>,
}

/// Everywhere that the piece can go in a race, or its next hops in Capture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ChoicesInfo {
    /// Whether the path so far is a legal move.
    pub can_stop: bool,
    /// The pieces that the path so far takes in Capture.
    pub captures: Vec<String>,
    pub next: Vec<ChoiceInfo>,
}

impl ChoicesInfo {
    pub fn of(choices: &Choices) -> ChoicesInfo {
        ChoicesInfo {
            can_stop: choices.can_stop,
            captures: names(&choices.captures),
            next: choices.next.iter().map(ChoiceInfo::of).collect(),
        }
    }
}

impl ChoiceInfo {
    fn of(choice: &Choice) -> ChoiceInfo {
        ChoiceInfo {
            to: choice.to.to_string(),
            path: names(&choice.path),
            can_stop: choice.can_stop,
            continues: choice.continues,
            captures: names(&choice.captures),
        }
    }
}

fn names(holes: &[Hole]) -> Vec<String> {
    holes.iter().map(Hole::to_string).collect()
}

/// The best move, and one reason for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct HintInfo {
    #[serde(rename = "move")]
    pub notation: String,
    pub reason: String,
}

/// A move that cost its seat much.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct TurningPointInfo {
    /// How many of the game's `moves` came before this one.
    pub index: usize,
    pub seat: usize,
    pub played: String,
    pub better: String,
    /// What the move cost, in the review's unit.
    pub loss: f32,
    /// `missed_chain`, `gave_ladder`, `stranded`, `packing`, `slower`, `smaller_haul` or `left_haul`.
    pub kind: String,
    pub reason: String,
}

/// What `starhop review --json` prints, and the server sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ReviewInfo {
    /// `moves` in a race, `pieces` in Capture.
    pub unit: String,
    /// For the start and after each of the game's `moves`, by seat: how far its side is ahead of its best rival.
    pub leads: Vec<Vec<f32>>,
    pub turning_points: Vec<TurningPointInfo>,
}

/// Each request does a little more of the work. Ask again until `review` is set, or stop asking to cancel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ReviewProgress {
    pub done: usize,
    pub total: usize,
    pub review: Option<ReviewInfo>,
}

/// A hint as the server sends it: every field of a `HintInfo`, and `ladder`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct PublishedHint {
    #[serde(flatten)]
    pub hint: HintInfo,
    /// The whole path of the chain that the reason names. Empty if it names none but the move itself.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub ladder: Vec<String>,
}

impl PublishedHint {
    #[doc(hidden)]
    pub fn new(hint: HintInfo, ladder: &[Hole]) -> PublishedHint {
        let ladder = names(ladder);
        PublishedHint { hint, ladder }
    }
}

/// A turning point as the server sends it: every field of a `TurningPointInfo`, `round` and `ladder`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct PublishedTurningPoint {
    #[serde(flatten)]
    pub point: TurningPointInfo,
    /// The move's number, as in the record.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub round: usize,
    /// The whole path of the chain that the reason names. Empty if it names none but the two moves.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub ladder: Vec<String>,
}

impl PublishedTurningPoint {
    #[doc(hidden)]
    pub fn new(point: TurningPointInfo, round: usize, ladder: &[Hole]) -> PublishedTurningPoint {
        PublishedTurningPoint {
            point,
            round,
            ladder: names(ladder),
        }
    }
}

/// How well one seat played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct PerformanceInfo {
    pub seat: usize,
    /// From 0 to 100. Null if the seat never moved.
    pub accuracy: Option<u8>,
    /// The kind of mistake that it made most.
    pub habit: Option<HabitInfo>,
}

/// A kind of mistake, and how often one seat made it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct HabitInfo {
    /// As a turning point's.
    pub kind: String,
    pub count: usize,
    /// Both, in words.
    pub text: String,
    /// The id of the lesson that teaches how to avoid it.
    pub lesson: String,
    pub lesson_title: String,
}

/// A `ReviewInfo` with its turning points in full.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct PublishedReview {
    /// `moves` in a race, `pieces` in Capture.
    pub unit: String,
    /// For the start and after each of the game's `moves`, by seat: how far its side is ahead of its best rival.
    pub leads: Vec<Vec<f32>>,
    pub turning_points: Vec<PublishedTurningPoint>,
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub seats: Vec<PerformanceInfo>,
}

impl PublishedReview {
    #[doc(hidden)]
    pub fn new(
        unit: &str,
        leads: Vec<Vec<f32>>,
        turning_points: Vec<PublishedTurningPoint>,
        seats: Vec<PerformanceInfo>,
    ) -> PublishedReview {
        PublishedReview {
            unit: unit.to_owned(),
            leads,
            turning_points,
            seats,
        }
    }
}

/// Each request does a little more of the work. Ask again until `review` is set, or stop asking to cancel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct PublishedReviewProgress {
    pub done: usize,
    pub total: usize,
    pub review: Option<PublishedReview>,
}

impl PublishedReviewProgress {
    #[doc(hidden)]
    pub fn new(
        done: usize,
        total: usize,
        review: Option<PublishedReview>,
    ) -> PublishedReviewProgress {
        PublishedReviewProgress {
            done,
            total,
            review,
        }
    }
}

/// A lesson or puzzle in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ExerciseInfo {
    pub id: String,
    pub title: String,
    /// 0 for a lesson; 1 to 5 for a puzzle.
    pub grade: u8,
}

/// Everything there is to learn from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Exercises {
    pub lessons: Vec<ExerciseInfo>,
    /// Easiest first.
    pub puzzles: Vec<ExerciseInfo>,
    /// The id of the puzzle for the date that was asked for.
    pub daily: String,
    /// How to play and the game's history: `label` is a heading, `description` its text, and `value` the id of
    /// a lesson whose board illustrates it, or empty.
    pub guide: Vec<Labelled>,
}

/// An attempt at a lesson or puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct AttemptRequest {
    /// Every move of the attempt so far.
    pub moves: Vec<String>,
}

/// A lesson or puzzle after some moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Attempt {
    pub title: String,
    pub text: String,
    pub rules: String,
    pub board: Board,
    /// The holes to reach.
    pub goals: Vec<String>,
    /// `trying`, `solved` or `failed`.
    pub verdict: String,
    pub feedback: String,
    /// One solution from the start, to show on request.
    pub answer: Vec<String>,
}
