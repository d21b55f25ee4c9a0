//! Opens the database file at the newest version.

use std::path::Path;

use anyhow::bail;
use rusqlite::{Connection, OpenFlags};
use starhop_store::{Schema, StoreError};
use starhop_words::text;

use super::upgrade;

pub(super) const FILE_NAME: &str = "starhop.sqlite";

pub(super) const APPLICATION_ID: i32 = i32::from_be_bytes(*b"HopS");
const VERSION_1: &str = include_str!("version_1.sql");
const VERSION_3: &str = include_str!("version_3.sql");
const VERSION_4: &str = include_str!("version_4.sql");
const VERSION_5: &str = include_str!("version_5.sql");
const VERSION_6: &str = include_str!("version_6.sql");
const VERSION_7: &str = include_str!("version_7.sql");
const VERSION_8: &str = include_str!("version_8.sql");
const VERSION_9: &str = include_str!("version_9.sql");

const FIRST: Schema = Schema {
    application_id: APPLICATION_ID,
    migrations: &[VERSION_1],
};

/// Version 2 takes more than SQL, so [`open`] has always reached it before this is used.
const NEWEST: Schema = Schema {
    application_id: APPLICATION_ID,
    migrations: &[
        VERSION_1,
        upgrade::TABLES,
        VERSION_3,
        VERSION_4,
        VERSION_5,
        VERSION_6,
        VERSION_7,
        VERSION_8,
        VERSION_9,
    ],
};

pub(super) const NEWEST_VERSION: i64 = NEWEST.migrations.len() as i64;

/// The database, and the two files that SQLite keeps beside it.
pub(super) fn database_files() -> [String; 3] {
    ["", "-wal", "-shm"].map(|suffix| format!("{FILE_NAME}{suffix}"))
}

/// Creates the database or brings it up to date, as needed.
pub(super) fn open(path: &Path) -> Result<Connection, StoreError> {
    match FIRST.open(path) {
        Ok(version_1) => {
            upgrade::to_version_2(version_1).map_err(|error| StoreError::sqlite(path, &error))?;
        }
        Err(StoreError::TooNew { .. }) => {}
        Err(error) => return Err(error),
    }
    connect(path)
}

/// One more connection to a database that [`open`] has brought up to date.
pub(super) fn connect(path: &Path) -> Result<Connection, StoreError> {
    NEWEST.open(path)
}

/// A connection for a command, which may run beside a server. Only a server makes or upgrades a database.
pub(crate) fn connect_beside(data: &Path) -> anyhow::Result<Connection> {
    let path = data.join(FILE_NAME);
    let version = Connection::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_WRITE)
        .and_then(|db| db.pragma_query_value(None, "user_version", |row| row.get::<_, i64>(0)));
    if version.is_ok_and(|version| version >= NEWEST_VERSION) {
        return Ok(connect(&path)?);
    }
    bail!(text!(
        "server-start-first",
        folder = data.display().to_string()
    ))
}
