//! What a session can be busy with: a game, local or online, an exercise or a study.

mod exercise;
mod game;
mod interface;
mod saving;
mod study;
mod undo;

pub(crate) use exercise::Attempt;
pub(crate) use game::Play;
pub(crate) use interface::{Activity, Next, Notice, ToStudy};
pub(crate) use study::StudyBoard;
