//! The search for three or more seats: tries each candidate in many quick games, and drops the
//! worst again and again.

mod capture;
mod race;
mod sift;
mod track;
mod worth;

pub(crate) use capture::search_capture;
pub(crate) use race::search_race;
pub(crate) use track::Track;
pub(crate) use worth::Regard;
