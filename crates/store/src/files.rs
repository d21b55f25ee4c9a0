use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use starhop_format::Record;

use crate::StoreError;

/// `STARHOP_HOME`, or else a `starhop` folder in the platform's data folder.
pub fn data_folder() -> Result<PathBuf, StoreError> {
    if let Some(home) = std::env::var_os("STARHOP_HOME").filter(|home| !home.is_empty()) {
        return Ok(home.into());
    }
    let platform =
        etcetera::base_strategy::choose_native_strategy().map_err(|_| StoreError::NoHome)?;
    Ok(platform.data_dir().join("starhop"))
}

/// The local date as a record's `Date` tag gives it.
pub fn today() -> String {
    jiff::Zoned::now().date().to_string()
}

/// A path as people type or paste it into a field: perhaps in quotes, perhaps from `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    text.strip_prefix("~/")
        .zip(std::env::home_dir())
        .map_or_else(|| text.into(), |(rest, home)| home.join(rest))
}

pub fn read_record(path: &Path) -> Result<Record, StoreError> {
    read_record_from(
        File::open(path).map_err(|error| StoreError::io(path, &error))?,
        path,
    )
}

/// Reads a record from a stream, no further than the size limit. `name` is what errors call it.
pub fn read_record_from(source: impl Read, name: &Path) -> Result<Record, StoreError> {
    let bytes = read_at_most(source, Record::LARGEST_FILE + 1)
        .map_err(|error| StoreError::io(name, &error))?;
    Record::from_bytes(&bytes).map_err(|error| StoreError::file(name, error))
}

pub(crate) fn read_at_most(source: impl Read, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .take(most as u64)
        .read_to_end(&mut bytes)
        .map(|_| bytes)
}

/// Replaces a file in one step, so that a failure or a crash leaves the old one whole.
pub fn save_file(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    replace(path, bytes).map_err(|error| StoreError::io(path, &error))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A pipe or a device is written to, not replaced.
        return fs::write(path, bytes);
    } else if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let path = if old.is_some() {
        fs::canonicalize(path)?
    } else {
        std::path::absolute(path)?
    };
    let folder = path.parent().unwrap_or(&path);
    let mut file = tempfile::Builder::new()
        .prefix(".starhop")
        .make_in(folder, |name| File::create_new(name))?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(&path).map(drop).map_err(|error| error.error)
}
