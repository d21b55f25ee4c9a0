//! The engine as a teacher: hints, the straggler warning, game review, lessons and puzzles.
//!
//! Every claim that the coach makes about a position is computed from that position, or else is
//! worded as an estimate.

mod analysis;
mod best_move;
#[doc(hidden)]
pub mod claims;
mod effort;
mod endgame;
mod exercise;
mod facts;
mod feedback;
mod flaws;
mod guide;
mod hint;
mod leads;
mod lessons;
mod margins;
mod merits;
mod mistakes;
mod performance;
mod puzzles;
mod quality;
mod released;
mod review;
mod reviewer;
mod script;
mod syllabus;
mod turning_point;

pub use analysis::{Analysis, Analyst, ExpectedLine, Forced};
pub use exercise::Exercise;
pub use facts::stragglers;
pub use feedback::{Feedback, Verdict};
pub use guide::{Topic, guide};
pub use hint::{Hint, HintReason, hint, hint_within};
pub use leads::SOLITAIRE_RECORD;
pub use margins::margins;
pub use mistakes::{Mistake, MistakeReason};
pub use performance::{Habit, Performance};
pub use quality::move_quality;
#[allow(deprecated)]
pub use released::{GUIDE, GuidePage};
pub use review::Review;
pub use reviewer::Reviewer;
pub use turning_point::TurningPoint;
