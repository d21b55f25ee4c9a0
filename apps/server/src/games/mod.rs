//! Hosted games: making them, playing them, and saving and announcing what happens in them.
//!
//! Nothing here knows who listens. Other subjects subscribe to the feed of events.

mod arranging;
mod bringing;
mod change;
mod chat;
mod competing;
mod connection;
mod event;
mod feed;
mod following;
mod handover;
mod holder;
mod hosted;
mod loan;
mod offers;
mod presence;
mod rated;
mod rematch;
mod room;
mod rooms;
mod routes;
mod seating;
mod service;
mod setup;
mod socket;
mod state;
mod store;
mod sweeper;
mod updates;
mod view;
mod visit;

pub(crate) use competing::{Contestant, Fixture, Placing, Progress};
pub(crate) use event::{Event, EventKind};
pub(crate) use feed::Subscription;
pub(crate) use holder::Holder;
pub(crate) use rated::UNHURRIED;
pub(crate) use room::Room;
pub(crate) use rooms::Rooms;
pub(crate) use routes::routes;
pub(crate) use service::Games;
pub(crate) use state::ListedState;
pub(crate) use store::{CANCELLED, games_with, read_holder, stored_text};
pub(crate) use sweeper::sweep;
