//! Talking to a server, always from other threads.

mod api;
mod connection;
mod courier;
mod link;
mod listener;

pub(crate) use api::{Api, Trouble};
pub(crate) use connection::{Connection, Joined, News};
pub(crate) use link::Link;
