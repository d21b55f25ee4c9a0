//! Reports, and what administrators do about them and about the server. Each act is logged.

mod appointing;
mod queries;
mod routes;
mod service;

pub use appointing::set_admin;
pub(crate) use routes::routes;
pub(crate) use service::Admins;
