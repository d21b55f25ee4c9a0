//! Finding a game: pools that pair by rating, and challenges. A restart empties the pools.

mod matching;
mod routes;
mod service;

pub(crate) use matching::{POOL_SIZES, Terms};
pub(crate) use routes::routes;
pub(crate) use service::Pairing;
