//! The data folder. It holds chat and the keys to private games, so it is for its owner alone.

#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

use std::fs::File;
use std::path::Path;

use anyhow::bail;
use starhop_store::StoreError;
use starhop_words::text;

#[cfg(unix)]
pub(super) use unix::{give_to_owner, hide_database, private_folders, sync};
#[cfg(not(unix))]
pub(super) use windows::{give_to_owner, hide_database, private_folders, sync};

pub(super) const LOCK_NAME: &str = "server.lock";

/// Creates the folder if need be. No other server can use it until the file is dropped.
pub(super) fn lock(folder: &Path) -> anyhow::Result<File> {
    let failed = |error| StoreError::io(folder, &error);
    private_folders()
        .recursive(true)
        .create(folder)
        .map_err(failed)?;
    let lock = File::create(folder.join(LOCK_NAME)).map_err(failed)?;
    if lock.try_lock().is_err() {
        let folder = folder.display().to_string();
        bail!(text!("server-folder-in-use", folder = folder));
    }
    Ok(lock)
}
