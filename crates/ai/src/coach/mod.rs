//! The engine as a teacher: hints, the straggler warning, game review, lessons and puzzles.
//!
//! Every claim that the coach makes about a position is computed from that position, or else is
//! worded as an estimate.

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
mod merits;
mod mistakes;
mod puzzles;
mod released;
mod review;
mod reviewer;
mod syllabus;

pub use exercise::Exercise;
pub use facts::stragglers;
pub use feedback::{Feedback, Verdict};
pub use guide::{Topic, guide};
pub use hint::{Hint, HintReason, hint, hint_within};
pub use leads::SOLITAIRE_RECORD;
pub use mistakes::{Mistake, MistakeReason};
#[allow(deprecated)]
pub use released::{GUIDE, GuidePage};
pub use review::{Review, TurningPoint};
pub use reviewer::Reviewer;
