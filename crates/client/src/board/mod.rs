//! The board on screen: picking out a move, showing moves, turning it and looking back.
//!
//! It knows nothing of who referees the game, or of why it is being played.

mod control;
mod motion;
mod rows;
mod selection;

pub(crate) use control::{BoardControl, Response};
