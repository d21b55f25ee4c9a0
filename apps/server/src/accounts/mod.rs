//! Accounts: a username and password for a player, their devices, and taking or deleting their data.

mod devices;
mod erasing;
mod export;
mod guesses;
mod hasher;
mod queries;
mod recovery_code;
mod routes;
mod service;
mod signing_in;
mod username;

pub(crate) use erasing::erase_guests;
pub(crate) use queries::{is_admin, is_registration_open, player_named, reset_password};
pub(crate) use recovery_code::RecoveryCode;
pub(crate) use routes::routes;
pub(crate) use service::Accounts;
