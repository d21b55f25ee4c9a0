//! The kinds of game that the search plays.

mod capture;
mod cost_race;
mod duel;
mod last_turn;
mod race_code;

pub(crate) use capture::CaptureDuel;
pub(crate) use cost_race::CostRace;
pub(crate) use duel::Duel;
pub(crate) use race_code::code_of;
