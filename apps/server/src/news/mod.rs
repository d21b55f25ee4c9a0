//! Each player's unfinished games, and what to nudge them about. It is all worked out from the rows whenever it is asked
//! for, so nothing can be missed or told twice.

mod agenda;
mod routes;
mod service;
mod socket;

pub(crate) use agenda::Agenda;
pub(crate) use routes::routes;
pub(crate) use service::News;
