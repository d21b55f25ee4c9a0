//! The search for three or more seats: tries each candidate in many quick games, and drops the
//! worst again and again.

mod capture;
mod race;
mod sift;

pub(crate) use capture::search_capture;
pub(crate) use race::{PlayoutRace, search_race};
