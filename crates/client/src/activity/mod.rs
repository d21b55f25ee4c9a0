//! What a session can be busy with: a game, local or online, or an exercise.

mod exercise;
mod game;
mod interface;
mod saving;
mod undo;

pub(crate) use exercise::Attempt;
pub(crate) use game::Play;
pub(crate) use interface::{Activity, Next, Notice};
