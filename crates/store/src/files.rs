//! Finding, reading and safely replacing files.

use std::fs::{self, File, Permissions};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use starhop_format::Record;

use crate::StoreError;

/// `STARHOP_HOME`, or else a `starhop` folder in the platform's data folder.
pub fn data_folder() -> Result<PathBuf, StoreError> {
    if let Some(home) = std::env::var_os("STARHOP_HOME")
        && !home.is_empty()
    {
        return Ok(home.into());
    }
    let platform =
        etcetera::base_strategy::choose_native_strategy().map_err(|_| StoreError::NoHome)?;
    Ok(platform.data_dir().join("starhop"))
}

/// A path as people type or paste it into a field: perhaps in quotes, perhaps from `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    if let Some(rest) = text.strip_prefix("~/")
        && let Some(home) = std::env::home_dir()
    {
        return home.join(rest);
    }
    text.into()
}

/// Reads a `.hop` file.
pub fn read_record(path: &Path) -> Result<Record, StoreError> {
    let file = File::open(path).map_err(|error| StoreError::io(path, &error))?;
    read_record_from(file, path)
}

/// Reads a record from a stream, no further than the size limit. `name` is what errors call it.
pub fn read_record_from(source: impl Read, name: &Path) -> Result<Record, StoreError> {
    let bytes = read_at_most(source, Record::LARGEST_FILE + 1)
        .map_err(|error| StoreError::io(name, &error))?;
    Record::from_bytes(&bytes).map_err(|error| StoreError::file(name, error))
}

pub(crate) fn read_at_most(source: impl Read, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Replaces a file in one step, so that a failure or a crash leaves the old one whole.
pub fn save_file(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    replace(path, bytes).map_err(|error| StoreError::io(path, &error))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let Ok(old) = fs::metadata(path) else {
        return write_then_rename(&std::path::absolute(path)?, bytes, None);
    };
    if !old.is_file() {
        // A pipe or a device is written to, not replaced.
        return fs::write(path, bytes);
    }
    if old.permissions().readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    // A link stays a link, and the file that it names is replaced.
    write_then_rename(&fs::canonicalize(path)?, bytes, Some(old.permissions()))
}

fn write_then_rename(
    path: &Path,
    bytes: &[u8],
    permissions: Option<Permissions>,
) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let mut file = tempfile::Builder::new()
        .prefix(".starhop")
        .make_in(folder, |name| File::create_new(name))?;
    if let Some(permissions) = permissions {
        file.as_file().set_permissions(permissions)?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
