//! Lists of games: the public ones, and a player's own.

mod listed;
mod queries;
mod routes;
mod service;

pub(crate) use routes::routes;
pub(crate) use service::Lobby;
