//! The study board: any game or position, with variations and the engine's lines.

mod board;
mod engine;
mod filing;
mod history;

pub(crate) use board::StudyBoard;
