//! Tournaments: their arrangements and commands, and keeping their games in step with their pairings.
//!
//! `starhop-tournament` says who plays whom. Its pairings are saved before their games are made, and the games' ids follow
//! from them, so whatever a crash cuts short is finished by the next look.

mod commands;
mod desk;
mod export;
mod handover;
mod making;
mod organised;
mod queries;
mod routes;
mod service;
mod settling;
mod view;

pub(crate) use desk::Snapshot;
pub(crate) use organised::Organised;
pub(crate) use queries::ListedTournament;
pub(crate) use routes::routes;
pub(crate) use service::Tournaments;
