//! The SQLite file: its tables, its one writer and its backups. Each subject has its own queries.

mod backup;
mod copy;
mod database;
mod folder;
mod outage;
mod restore;
mod schema;
mod statements;
mod upgrade;
mod writer;

pub use backup::backup;
pub(crate) use database::Database;
pub use restore::restore;
pub(crate) use schema::connect_beside;
pub(crate) use statements::Statements;
