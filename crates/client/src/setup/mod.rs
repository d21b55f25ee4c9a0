//! Setting up a game: the form, and the record that it makes.

mod field;
mod form;
mod seating;

pub use field::Field;
pub use form::Setup;
pub use seating::Sitter;
pub(crate) use seating::{new_record, rematch_record};
