//! The engine as a teacher: hints, the straggler warning, game review, lessons and puzzles.
//!
//! Every claim that the coach makes about a position is computed from that position.
//!
//! ```
//! let game = starhop_rules::Game::new("classic".parse()?);
//! let hint = starhop_ai::coach::hint(&game, &Default::default()).ok_or("the game is over")?;
//! assert!(hint.reason.ends_with('.'));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod exercise;
mod facts;
mod guide;
mod hint;
mod lessons;
mod mistakes;
mod review;

pub use exercise::{Exercise, Verdict};
pub use facts::stragglers;
pub use guide::{GUIDE, GuidePage};
pub use hint::{Hint, hint};
pub use mistakes::Mistake;
pub use review::{Review, Reviewer, TurningPoint};

/// The fewest moves in which ten pieces can cross the board alone (Bell, 2009).
pub const SOLITAIRE_RECORD: usize = 27;

/// A number with its noun, such as `1 row` or `3 rows`.
fn counted(number: impl TryInto<i64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(0);
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
