//! What takes thought: the computers' moves, hints and reviews.

mod coach;
mod computers;
mod pool;
mod queue;
mod routes;

pub(crate) use coach::Coach;
pub(crate) use computers::Computers;
pub(crate) use pool::Pool;
pub(crate) use routes::routes;
