//! Each player's puzzle rating, and the puzzles that come back to them.

mod queries;
mod routes;
mod service;

pub(crate) use routes::routes;
pub(crate) use service::Practices;
