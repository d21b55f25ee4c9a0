//! Talking to a server, always from other threads.

mod api;
mod connection;
mod link;
mod listener;
mod lobby;

pub(crate) use connection::{Connection, Joined, News};
pub use lobby::{Lobby, LobbyRow};
