//! What players see of each other: profiles, leaderboards, who is online, and whom they follow or block.

mod queries;
mod relations;
mod routes;
mod service;

pub(crate) use relations::blocked_by;
pub(crate) use routes::routes;
pub(crate) use service::Profiles;
