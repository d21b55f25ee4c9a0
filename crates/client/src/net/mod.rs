//! Talking to a server, always from other threads.

mod api;
mod connection;
mod courier;
mod link;
mod listener;
mod redirect;
mod replica;
mod transport;
mod unsent;

pub(crate) use api::{Api, Trouble};
pub(crate) use connection::{Connection, Joined, News};
pub(crate) use link::Link;
pub(crate) use replica::replica;
pub(crate) use unsent::{Audience, fresh_key};
