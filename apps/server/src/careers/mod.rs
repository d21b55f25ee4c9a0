//! Each player's rating and results, guests included, and what a game did to them.

mod queries;
mod routes;
mod service;

pub(crate) use routes::routes;
pub(crate) use service::Careers;
