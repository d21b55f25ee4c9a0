//! Finding, making and joining games on a server.

mod errand;
mod lists;
mod sign_in;
mod stay;
mod visit;

pub use lists::LobbyRow;
pub use visit::Lobby;
