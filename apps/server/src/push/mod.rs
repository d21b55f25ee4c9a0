//! Web Push: a nudge for a browser that has not heard it any other way.

mod courier;
mod destination;
mod queries;
mod routes;
mod service;

pub(crate) use routes::routes;
pub(crate) use service::Push;
