//! The pages about people, for all three apps to draw. They only read: each button names a route of another subject,
//! which makes its own checks.

mod account;
mod admin;
mod archive;
mod parts;
mod people;
mod play;
mod profile;
mod routes;
mod service;
mod sign_in;
mod tournaments;

pub(crate) use routes::routes;
pub(crate) use service::Portal;
