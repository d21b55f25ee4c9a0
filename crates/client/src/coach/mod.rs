//! The coach's work on the game on screen, done on other threads.

mod advice;
mod hint;
mod review;

pub(crate) use advice::Advice;
pub(crate) use hint::HintRequest;
pub(crate) use review::GameReview;
