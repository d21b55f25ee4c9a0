//! A checked, private copy of a server's database, which has no name until it is whole.

use std::path::Path;

use anyhow::bail;
use rusqlite::{Connection, ErrorCode, OpenFlags, ffi};
use starhop_store::StoreError;
use starhop_words::text;
use tempfile::NamedTempFile;

use super::folder;
use super::schema::APPLICATION_ID;

/// It is deleted if it is dropped unfinished.
pub(super) struct PartialCopy<'a> {
    file: NamedTempFile,
    target: &'a Path,
}

impl<'a> PartialCopy<'a> {
    /// Copies `source` as it stood at one moment, to a hidden file beside `target`.
    pub(super) fn of(source: &Path, target: &'a Path) -> anyhow::Result<PartialCopy<'a>> {
        let db = open_checked(source)?;
        let failed = |error| StoreError::io(target, &error);
        // It is for its owner alone, and SQLite keeps the mode of a file that is empty.
        let file = tempfile::Builder::new()
            .prefix(".starhop-")
            .suffix(".partial")
            .tempfile_in(folder_of(target))
            .map_err(failed)?;
        let Some(name) = file.path().to_str() else {
            bail!(text!("server-backup-not-unicode"));
        };
        if let Err(error) = db.execute("VACUUM INTO ?", [name]) {
            let at_fault = if is_from_reading(&error) {
                source
            } else {
                target
            };
            bail!(StoreError::sqlite(at_fault, &error));
        }
        Ok(PartialCopy { file, target })
    }

    pub(super) fn path(&self) -> &Path {
        self.file.path()
    }

    /// Gives the copy its name, unless a file has taken that meanwhile.
    pub(super) fn finish(self) -> Result<(), StoreError> {
        let failed = |error| StoreError::io(self.target, &error);
        self.file.as_file().sync_all().map_err(failed)?;
        let renaming = self.file.persist_noclobber(self.target);
        renaming.map_err(|refusal| failed(refusal.error))?;
        folder::sync(folder_of(self.target)).map_err(failed)
    }
}

fn folder_of(file: &Path) -> &Path {
    let folder = file.parent().filter(|folder| *folder != Path::new(""));
    folder.unwrap_or(Path::new("."))
}

pub(super) fn open_read_only(path: &Path) -> rusqlite::Result<Connection> {
    Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
}

/// SQLite would copy an empty file, another program's and some kinds of damage without a word.
fn open_checked(path: &Path) -> anyhow::Result<Connection> {
    // SQLite does not say why it cannot open a file.
    std::fs::metadata(path).map_err(|error| StoreError::io(path, &error))?;
    let failed = |error| StoreError::sqlite(path, &error);
    let db = open_read_only(path).map_err(failed)?;
    let application: i32 = db
        .pragma_query_value(None, "application_id", |row| row.get(0))
        .map_err(failed)?;
    if application != APPLICATION_ID {
        let file = path.display().to_string();
        bail!(text!("server-not-its-database", file = file));
    }
    let verdict: String = db
        .query_row("PRAGMA quick_check(1)", [], |row| row.get(0))
        .map_err(failed)?;
    if verdict != "ok" {
        bail!(StoreError::Damaged {
            path: path.to_owned(),
            reason: verdict.replace('\n', " "),
        });
    }
    Ok(db)
}

fn is_from_reading(error: &rusqlite::Error) -> bool {
    let Some(error) = error.sqlite_error() else {
        return false;
    };
    let is_about_contents = matches!(
        error.code,
        ErrorCode::DatabaseCorrupt | ErrorCode::ConstraintViolation | ErrorCode::DatabaseBusy
    );
    is_about_contents || error.extended_code == ffi::SQLITE_IOERR_READ
}
