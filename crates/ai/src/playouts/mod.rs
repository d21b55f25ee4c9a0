//! The search for three or more seats: tries each candidate in many quick games, and drops the
//! worst again and again.

mod capture;
mod race;
mod sift;
mod team;
mod track;

pub(crate) use capture::search_capture;
pub(crate) use race::search_race;
pub(crate) use team::search_for_side;
pub(crate) use track::{OWN, Track};
