use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

/// A failure to read or write, in plain words that name the file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    #[error("{}: {reason}", path.display())]
    File { path: PathBuf, reason: String },
    #[error("{} is damaged ({reason}). It was left as it is; restore it or move it away", path.display())]
    Damaged { path: PathBuf, reason: String },
    #[error("{} is from a newer Starhop, so it was left as it is; please update", path.display())]
    TooNew { path: PathBuf },
    #[error("there is no saved game {0}")]
    NoSuchGame(i64),
    #[error("there is no home folder to keep games in; set STARHOP_HOME")]
    NoHome,
}

impl StoreError {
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

    pub fn io(path: &Path, error: &io::Error) -> StoreError {
        match error.kind() {
            io::ErrorKind::StorageFull => StoreError::file(path, "the disk is full"),
            io::ErrorKind::NotFound => StoreError::file(path, "there is no such file or folder"),
            io::ErrorKind::PermissionDenied => StoreError::file(path, "permission denied"),
            _ => StoreError::file(path, error),
        }
    }

    pub fn sqlite(path: &Path, error: &rusqlite::Error) -> StoreError {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                StoreError::damaged(path, error)
            }
            Some(ErrorCode::DiskFull) => StoreError::file(path, "the disk is full"),
            Some(ErrorCode::SystemIoFailure) => {
                StoreError::file(path, "writing to the disk failed; it may be full")
            }
            Some(ErrorCode::ReadOnly) => {
                StoreError::file(path, "the file or its folder is read-only")
            }
            Some(ErrorCode::CannotOpen) => {
                StoreError::file(path, "cannot be opened; is its folder writable?")
            }
            Some(ErrorCode::DatabaseBusy) => {
                StoreError::file(path, "another program is keeping it busy")
            }
            _ => StoreError::file(path, error),
        }
    }
}
