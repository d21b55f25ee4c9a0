//! A game being played, on this device or on a server.
//!
//! A `Host` referees it and holds its record. `Play` puts that on a board: `state` has what it
//! knows, `input` what it does, and `controls`, `questions`, `describe` and `cards` what it shows.

mod aftermath;
mod cards;
mod coaching;
mod computers;
mod controls;
mod describe;
mod host;
mod input;
mod keeper;
mod local;
mod news;
mod questions;
mod remote;
mod side_line;
mod sleep;
mod state;
mod studying;

pub(crate) use state::Play;
