//! Studies: games with variations that anyone with the link can read, and the engine's lines for them.

mod analyses;
mod fair_play;
mod making;
mod pictures;
mod queries;
mod routes;
mod service;

pub(crate) use routes::routes;
pub(crate) use service::Studies;
