use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;
use starhop_words::{Text, text};

/// A failure to read or write, in plain words that name the file.
///
/// ```
/// use std::path::Path;
///
/// let error = starhop_store::read_record(Path::new("missing.hop")).unwrap_err();
/// assert_eq!(error.to_string(), "missing.hop: there is no such file or folder");
/// ```
#[derive(Debug, thiserror::Error)]
#[error("{}", self.text())]
#[non_exhaustive]
pub enum StoreError {
    /// A file could not be read, understood or written.
    File { path: PathBuf, reason: String },
    /// A database is damaged, or is some other program's.
    Damaged { path: PathBuf, reason: String },
    /// A file is from a later release.
    TooNew { path: PathBuf },
    /// The library has no game of this id.
    NoSuchGame(i64),
    /// The platform gives no folder to keep data in.
    NoHome,
}

impl StoreError {
    /// The failure, as a player reads it.
    pub fn text(&self) -> Text {
        match self {
            StoreError::File { path, reason } => {
                text!("store-file", path = shown(path), reason = reason)
            }
            StoreError::Damaged { path, reason } => {
                text!("store-damaged", path = shown(path), reason = reason)
            }
            StoreError::TooNew { path } => text!("store-too-new", path = shown(path)),
            StoreError::NoSuchGame(id) => text!("store-no-such-game", id = *id),
            StoreError::NoHome => text!("store-no-home"),
        }
    }

    pub(crate) fn file(path: &Path, reason: impl Display) -> StoreError {
        StoreError::File {
            path: path.to_owned(),
            reason: reason.to_string(),
        }
    }

    pub(crate) fn damaged(path: &Path, reason: impl Display) -> StoreError {
        StoreError::Damaged {
            path: path.to_owned(),
            reason: reason.to_string(),
        }
    }

    /// What the operating system said of a file, in plainer words where there are any.
    pub fn io(path: &Path, error: &io::Error) -> StoreError {
        let reason = match error.kind() {
            io::ErrorKind::StorageFull => text!("store-disk-full"),
            io::ErrorKind::NotFound => text!("store-not-found"),
            io::ErrorKind::PermissionDenied => text!("store-permission-denied"),
            _ => error.to_string().into(),
        };
        StoreError::file(path, reason)
    }

    /// What SQLite said of a database, in plainer words where there are any.
    pub fn sqlite(path: &Path, error: &rusqlite::Error) -> StoreError {
        let reason = match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                return StoreError::damaged(path, error);
            }
            Some(ErrorCode::DiskFull) => text!("store-disk-full"),
            Some(ErrorCode::SystemIoFailure) => text!("store-write-failed"),
            Some(ErrorCode::ReadOnly) => text!("store-read-only"),
            Some(ErrorCode::CannotOpen) => text!("store-cannot-open"),
            Some(ErrorCode::DatabaseBusy) => text!("store-busy"),
            _ => error.to_string().into(),
        };
        StoreError::file(path, reason)
    }
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}
