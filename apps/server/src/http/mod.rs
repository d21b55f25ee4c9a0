//! What every route shares: connections, rate limits, bodies, headers and the OpenAPI document.

mod allowance;
mod app_age;
mod body;
mod document;
mod guard;
mod language;
mod listener;
mod long_poll;
mod rate_limits;
mod tally;
mod upgrade;

pub(crate) use allowance::{Allowance, SocketPermit};
pub(crate) use app_age::AppAge;
pub(crate) use body::{Body, read_json};
pub(crate) use document::{base_routes, documented};
pub(crate) use guard::guarded;
pub(crate) use listener::serve;
pub(crate) use long_poll::Waiting;
pub(crate) use rate_limits::{Activity, RateLimits};
pub(crate) use upgrade::open_socket;
