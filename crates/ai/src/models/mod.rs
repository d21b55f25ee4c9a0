//! The kinds of game that the search plays.

mod best_reply;
mod capture;
mod duel;
mod last_turn;
mod race_code;

pub(crate) use best_reply::BestReplyRace;
pub(crate) use capture::CaptureDuel;
pub(crate) use duel::Duel;
pub(crate) use race_code::code_of;
