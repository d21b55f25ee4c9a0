//! Finding, making and joining games on a server.

mod lists;
mod visit;

pub use lists::LobbyRow;
pub use visit::Lobby;
