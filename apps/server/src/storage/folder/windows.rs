//! Here a file takes its folder's permissions, and a user's own folders are private.

use std::fs::DirBuilder;
use std::io;
use std::path::Path;

pub(crate) fn private_folders() -> DirBuilder {
    DirBuilder::new()
}

pub(crate) fn hide_database(_folder: &Path) {}

pub(crate) fn give_to_owner(_folder: &Path, _file: &Path) -> io::Result<()> {
    Ok(())
}

pub(crate) fn sync(_folder: &Path) -> io::Result<()> {
    Ok(())
}
