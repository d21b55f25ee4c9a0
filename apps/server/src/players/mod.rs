//! Who is asking: players, and the tokens that prove who they are.

mod caller;
mod person;
mod queries;
mod recovery;
mod routes;
mod service;
mod token;

pub(crate) use caller::Caller;
pub(crate) use person::Person;
pub(crate) use routes::routes;
pub(crate) use service::Players;
pub(crate) use token::SecretHash;
