//! The best few moves of a position, each with what is expected to follow, at any table.

mod analyst;
mod candidates;
mod lead;
mod lines;

pub use analyst::Analyst;
pub use lines::{Analysis, ExpectedLine, Forced};
