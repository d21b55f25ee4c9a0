use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use crate::StoreError;

/// One kind of SQLite database, and how to bring any older version of it up to date.
#[derive(Clone, Copy, Debug)]
pub struct Schema {
    /// Tells this kind of file from every other SQLite file.
    pub application_id: i32,
    /// The SQL for each version. Released entries never change.
    pub migrations: &'static [&'static str],
}

/// A new database is for its owner alone, since it holds tokens or chat. SQLite reports any failure that matters.
fn create_private(path: &Path) {
    let mut options = std::fs::File::options();
    // On Windows the user's data folder is already private.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let _ = options.write(true).create_new(true).open(path);
}

impl Schema {
    /// Opens or creates the database, with every commit synced to disk.
    pub fn open(&self, path: &Path) -> Result<Connection, StoreError> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder).map_err(|error| StoreError::io(folder, &error))?;
        }
        create_private(path);
        let failed = |error| StoreError::sqlite(path, &error);
        let mut connection = Connection::open(path).map_err(failed)?;
        connection
            .busy_timeout(Duration::from_secs(5))
            .map_err(failed)?;
        let journal = || {
            connection
                .pragma_query_value(None, "journal_mode", |row| row.get::<_, String>(0))
                .map_err(failed)
        };
        if !self.is_current(&connection, path)? || journal()? != "wal" {
            // A new file, an old one or a restored backup. Two programs may start at once, and only one may set it up.
            let lock_path = path.with_extension("setup");
            let lock =
                std::fs::File::create(&lock_path).and_then(|file| file.lock().map(|()| file));
            let _lock = lock.map_err(|error| StoreError::io(&lock_path, &error))?;
            connection
                .pragma_update(None, "journal_mode", "WAL")
                .map_err(failed)?;
            self.migrate(&mut connection, path)?;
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
        let found = connection.query_row(sql, [], |row| <(i32, i64, i64)>::try_from(row));
        let (id, version, tables) = found.map_err(|error| StoreError::sqlite(path, &error))?;
        if id != self.application_id && (id != 0 || tables > 0) {
            Err(StoreError::damaged(path, "it is some other database"))
        } else if version > self.migrations.len() as i64 {
            Err(StoreError::TooNew {
                path: path.to_owned(),
            })
        } else {
            Ok(version == self.migrations.len() as i64)
        }
    }

    fn migrate(&self, connection: &mut Connection, path: &Path) -> Result<(), StoreError> {
        let failed = |error| StoreError::sqlite(path, &error);

        connection
            .pragma_update(None, "application_id", self.application_id)
            .map_err(failed)?;
        let migrations = Migrations::from_iter(self.migrations.iter().map(|sql| M::up(sql)));
        migrations
            .to_latest(connection)
            .map_err(|error| match error {
                rusqlite_migration::Error::RusqliteError { err, .. } => failed(err),
                other => StoreError::damaged(path, other),
            })
    }
}
