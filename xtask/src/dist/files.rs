use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub(super) fn copy_into(file: &Path, folder: &Path) -> Result<()> {
    let name = file.file_name().context("not a file")?;
    fs::create_dir_all(folder)?;
    fs::copy(file, folder.join(name)).with_context(|| file.display().to_string())?;
    Ok(())
}

/// At any depth, in order.
pub(super) fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_under(&path)?);
        } else {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}
