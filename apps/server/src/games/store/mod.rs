//! The games' rows. All of their SQL is here.

mod chat;
mod events;
mod game_store;
mod participants;
mod records;
mod save;
mod upkeep;

pub(super) use chat::Said;
pub(super) use events::{announcements_after, newest_event};
pub(super) use game_store::GameStore;
pub(crate) use game_store::stored_text;
pub(crate) use participants::{games_with, read_holder};
pub(crate) use save::CANCELLED;
