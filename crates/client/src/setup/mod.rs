//! Setting up a game: the form, and the record that it makes.

mod field;
mod form;
mod occupant;
mod seating;
mod terms;

pub use field::Field;
pub use occupant::Occupant;
pub(crate) use seating::{new_record, next_record, rematch_record};
pub use terms::Setup;
