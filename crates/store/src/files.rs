//! Finding and reading files.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use starhop_format::Record;
use starhop_words::text;

use crate::StoreError;

/// A record's reader passes over these as it does over spaces.
const ZERO_WIDTH: [char; 2] = ['\u{FEFF}', '\u{200B}'];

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
    let text = unquoted(text.trim());
    if let Some(rest) = text.strip_prefix("~/")
        && let Some(home) = std::env::home_dir()
    {
        return home.join(rest);
    }
    text.into()
}

/// A quote with no partner at the other end is part of the name.
fn unquoted(text: &str) -> &str {
    for quote in ['"', '\''] {
        if let Some(rest) = text.strip_prefix(quote)
            && let Some(inside) = rest.strip_suffix(quote)
        {
            return inside;
        }
    }
    text
}

/// Reads a `.hop` file. An empty one is a new game.
pub fn read_record(path: &Path) -> Result<Record, StoreError> {
    read_record_from(open(path)?, path)
}

/// Reads a record from a stream, no further than the size limit. `name` is what errors call it.
pub fn read_record_from(source: impl Read, name: &Path) -> Result<Record, StoreError> {
    parse(&record_bytes(source, name)?, name)
}

/// Reads a `.hop` file that someone has chosen. An empty one is a mishap, and is refused.
#[doc(hidden)]
pub fn open_record(path: &Path) -> Result<Record, StoreError> {
    open_record_from(open(path)?, path)
}

/// [`open_record`] for a stream.
#[doc(hidden)]
pub fn open_record_from(source: impl Read, name: &Path) -> Result<Record, StoreError> {
    parse(&chosen_bytes(source, name)?, name)
}

/// [`open_record`] for a file that may hold several games. It gives at least one.
#[doc(hidden)]
pub fn open_records(path: &Path) -> Result<Vec<Record>, StoreError> {
    open_records_from(open(path)?, path)
}

/// [`open_records`] for a stream.
#[doc(hidden)]
pub fn open_records_from(source: impl Read, name: &Path) -> Result<Vec<Record>, StoreError> {
    parse_all(&chosen_bytes(source, name)?, name)
}

/// The same, but an empty stream is a new game.
#[doc(hidden)]
pub fn read_records_from(source: impl Read, name: &Path) -> Result<Vec<Record>, StoreError> {
    parse_all(&record_bytes(source, name)?, name)
}

fn chosen_bytes(source: impl Read, name: &Path) -> Result<Vec<u8>, StoreError> {
    let bytes = record_bytes(source, name)?;
    if is_empty(&bytes) {
        return Err(StoreError::file(name, text!("store-empty")));
    }
    Ok(bytes)
}

fn parse_all(bytes: &[u8], name: &Path) -> Result<Vec<Record>, StoreError> {
    Record::all_from_bytes(bytes).map_err(|error| StoreError::file(name, error))
}

/// Whether an editor would show nothing of these bytes.
#[doc(hidden)]
pub fn is_empty(bytes: &[u8]) -> bool {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    let is_unseen = |character: char| character.is_whitespace() || ZERO_WIDTH.contains(&character);
    text.chars().all(is_unseen)
}

fn open(path: &Path) -> Result<File, StoreError> {
    File::open(path).map_err(|error| StoreError::io(path, &error))
}

fn record_bytes(source: impl Read, name: &Path) -> Result<Vec<u8>, StoreError> {
    read_at_most(source, Record::LARGEST_FILE + 1).map_err(|error| StoreError::io(name, &error))
}

fn parse(bytes: &[u8], name: &Path) -> Result<Record, StoreError> {
    Record::from_bytes(bytes).map_err(|error| StoreError::file(name, error))
}

pub(crate) fn read_at_most(source: impl Read, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
