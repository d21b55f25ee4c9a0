use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::bail;
use rusqlite::Connection;
use starhop_store::StoreError;

use super::copy::{PartialCopy, open_read_only};
use super::folder;
use super::schema::{FILE_NAME, NEWEST_VERSION, database_files};

/// The first version of the database that saves the sequence.
const VERSION_WITH_SEQUENCE: i64 = 3;

/// Makes a copy of a backup the database of a data folder, on which no server may be running.
///
/// A database that is there already moves to a new folder inside, which is returned. If the backup
/// is damaged, nothing changes.
///
/// ```
/// use starhop_server::{Config, Server, backup, restore};
///
/// let folder = tempfile::tempdir()?;
/// let _server = Server::open(Config::new(folder.path().into()))?;
/// let monday = folder.path().join("monday.sqlite");
/// backup(folder.path(), &monday)?;
/// assert!(restore(folder.path(), &monday).is_err());
/// assert_eq!(restore(&folder.path().join("elsewhere"), &monday)?, None);
/// # Ok::<(), anyhow::Error>(())
/// ```
pub fn restore(data: &Path, from: &Path) -> anyhow::Result<Option<PathBuf>> {
    let failed = |error| StoreError::io(data, &error);
    let _lock = folder::lock(data)?;
    folder::give_to_owner(data, &data.join(folder::LOCK_NAME)).map_err(failed)?;

    let database = data.join(FILE_NAME);
    let copy = PartialCopy::of(from, &database)?;
    let failed_in_copy = |error| StoreError::sqlite(&database, &error);
    let version = version_of(copy.path()).map_err(failed_in_copy)?;
    if version > NEWEST_VERSION {
        bail!(StoreError::TooNew { path: from.into() });
    }
    // The database that is replaced may be missing, or too damaged to read.
    if version >= VERSION_WITH_SEQUENCE
        && let Ok(issued) = sequence_of(&database)
    {
        raise_sequence(copy.path(), issued).map_err(failed_in_copy)?;
    }
    folder::give_to_owner(data, copy.path()).map_err(failed)?;

    let replaced = set_aside(data).map_err(failed)?;
    copy.finish()?;
    Ok(replaced)
}

fn version_of(database: &Path) -> rusqlite::Result<i64> {
    open_read_only(database)?.pragma_query_value(None, "user_version", |row| row.get(0))
}

fn sequence_of(database: &Path) -> rusqlite::Result<i64> {
    open_read_only(database)?.query_row("SELECT sequence FROM time", [], |row| row.get(0))
}

/// Pages that are still open would ignore games with lower numbers than they have seen.
fn raise_sequence(database: &Path, issued: i64) -> rusqlite::Result<()> {
    let sql = "UPDATE time SET sequence = max(sequence, ?)";
    Connection::open(database)?.execute(sql, [issued])?;
    Ok(())
}

/// The log goes too, or SQLite would play the old database's last changes into the new one.
fn set_aside(data: &Path) -> io::Result<Option<PathBuf>> {
    let mut names = database_files().to_vec();
    names.retain(|name| data.join(name).exists());
    if names.is_empty() {
        return Ok(None);
    }
    let aside = unused_folder_in(data);
    folder::private_folders().create(&aside)?;
    folder::give_to_owner(data, &aside)?;
    for name in names {
        fs::rename(data.join(&name), aside.join(&name))?;
    }
    folder::sync(&aside)?;
    Ok(Some(aside))
}

fn unused_folder_in(data: &Path) -> PathBuf {
    let mut number = 1;
    loop {
        let folder = data.join(format!("replaced-{number}"));
        if !folder.exists() {
            return folder;
        }
        number += 1;
    }
}
