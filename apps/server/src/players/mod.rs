//! Who is asking: players, and the tokens that prove who they are.

mod caller;
mod device_label;
mod owners;
mod person;
mod queries;
mod recovery;
mod routes;
mod service;
mod token;

pub(crate) use caller::{Bearer, Caller};
pub(crate) use device_label::DeviceLabel;
pub(crate) use person::{Person, checked_name};
pub(crate) use queries::{add_device, find_person};
pub(crate) use routes::routes;
pub(crate) use service::Players;
pub(crate) use token::{SecretHash, Token};
