//! Opening a SQLite file, for the library and the server alike.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};
use starhop_words::text;

use crate::StoreError;

/// How long to wait for another program that is writing.
const PATIENCE: Duration = Duration::from_secs(5);

/// One kind of SQLite database, and how to bring any older version of it up to date.
///
/// ```
/// use starhop_store::{Schema, StoreError};
///
/// const VERSIONS: &[&str] = &[
///     "CREATE TABLE scores (points INTEGER)",
///     "ALTER TABLE scores ADD COLUMN name TEXT",
/// ];
/// let older = Schema { application_id: 7, migrations: &VERSIONS[..1] };
/// let newer = Schema { application_id: 7, migrations: VERSIONS };
///
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("scores.sqlite");
/// older.open(&path)?.execute("INSERT INTO scores VALUES (3)", [])?;
/// assert_eq!(newer.open(&path)?.execute("UPDATE scores SET name = 'Ada'", [])?, 1);
/// assert!(matches!(older.open(&path), Err(StoreError::TooNew { .. })));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Schema {
    /// Tells this kind of file from every other SQLite file.
    pub application_id: i32,
    /// The SQL for each version. Released entries never change.
    pub migrations: &'static [&'static str],
}

impl Schema {
    /// Opens or creates the database, with every commit synced to disk.
    pub fn open(&self, path: &Path) -> Result<Connection, StoreError> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).map_err(|error| StoreError::io(folder, &error))?;
        }
        create_private(path);
        let failed = |error| StoreError::sqlite(path, &error);
        let mut connection = Connection::open(path).map_err(failed)?;
        connection.busy_timeout(PATIENCE).map_err(failed)?;
        // Without these, macOS leaves a commit in the drive's cache. Elsewhere they do nothing.
        for pragma in ["fullfsync", "checkpoint_fullfsync"] {
            connection
                .pragma_update(None, pragma, true)
                .map_err(failed)?;
        }
        // A restored backup is of the current version, but has lost its journal mode.
        if !self.is_current(&connection, path)? || !is_in_wal_mode(&connection).map_err(failed)? {
            self.set_up(&mut connection, path)?;
        }
        connection
            .pragma_update(None, "synchronous", "FULL")
            .map_err(failed)?;
        Ok(connection)
    }

    /// Looks without writing, so that a file which is not ours to change stays untouched.
    fn is_current(&self, connection: &Connection, path: &Path) -> Result<bool, StoreError> {
        let sql = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                   FROM pragma_application_id, pragma_user_version";
        let (application_id, version, tables): (i32, i64, i64) = connection
            .query_row(sql, [], |row| row.try_into())
            .map_err(|error| StoreError::sqlite(path, &error))?;
        let is_blank = application_id == 0 && tables == 0;
        if application_id != self.application_id && !is_blank {
            return Err(StoreError::damaged(path, text!("store-other-database")));
        }
        let newest = self.migrations.len() as i64;
        if version > newest {
            let path = path.to_owned();
            return Err(StoreError::TooNew { path });
        }
        Ok(version == newest)
    }

    fn set_up(&self, connection: &mut Connection, path: &Path) -> Result<(), StoreError> {
        // Two programs may start at once, and only one may set the file up.
        let lock_path = path.with_extension("setup");
        let _lock = lock(&lock_path).map_err(|error| StoreError::io(&lock_path, &error))?;

        let failed = |error| StoreError::sqlite(path, &error);
        connection
            .pragma_update(None, "journal_mode", "WAL")
            .map_err(failed)?;
        connection
            .pragma_update(None, "application_id", self.application_id)
            .map_err(failed)?;
        let migrations = Migrations::from_iter(self.migrations.iter().map(|sql| M::up(sql)));
        match migrations.to_latest(connection) {
            Ok(()) => Ok(()),
            Err(rusqlite_migration::Error::RusqliteError { err, .. }) => Err(failed(err)),
            Err(other) => Err(StoreError::damaged(path, other)),
        }
    }
}

/// A new database is for its owner alone, since it holds tokens or chat. SQLite reports any
/// failure that matters.
fn create_private(path: &Path) {
    let mut options = File::options();
    // On Windows the user's data folder is already private.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let _ = options.write(true).create_new(true).open(path);
}

fn is_in_wal_mode(connection: &Connection) -> rusqlite::Result<bool> {
    let mode: String = connection.pragma_query_value(None, "journal_mode", |row| row.get(0))?;
    Ok(mode == "wal")
}

/// Waits for the lock, which lasts until the file is dropped.
fn lock(path: &Path) -> io::Result<File> {
    let file = File::create(path)?;
    file.lock()?;
    Ok(file)
}
