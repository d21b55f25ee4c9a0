//! Lists of games: the public ones, a player's own, and the archive of finished ones.

mod archive;
mod listed;
mod queries;
mod routes;
mod service;

pub(crate) use routes::routes;
pub(crate) use service::Lobby;
