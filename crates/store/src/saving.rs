//! Replacing a file safely, under the very name that was asked for.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use starhop_format::Record;
use starhop_words::text;

use crate::StoreError;
use crate::files::{is_empty, read_at_most};

/// The system gives up on a chain of links at about this length, too.
const MOST_LINKS: usize = 40;

/// Replaces a file in one step, so that a failure or a crash leaves the old one whole.
///
/// A link stays a link, a file keeps its permissions, and a pipe or a device is written to.
pub fn save_file(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    write(path, bytes).map_err(|error| StoreError::io(path, &error))
}

/// Like [`save_file`], but it never replaces a game's record, which no picture can give back.
#[doc(hidden)]
pub fn save_picture(path: &Path, picture: impl AsRef<[u8]>) -> Result<(), StoreError> {
    if holds_a_record(path).unwrap_or(false) {
        return Err(StoreError::file(path, text!("store-picture-over-record")));
    }
    save_file(path, picture.as_ref())
}

/// Goes by what is in the file, so it does not matter how the path is spelled or linked.
fn holds_a_record(path: &Path) -> io::Result<bool> {
    let target = follow_links(path)?;
    // Reading a pipe would wait for ever.
    if is_descriptor(&target) || !target.is_file() {
        return Ok(false);
    }
    let bytes = read_at_most(File::open(&target)?, Record::LARGEST_FILE)?;
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    let text = text.trim_start();
    if is_empty(&bytes) || text.starts_with("<svg") {
        return Ok(false);
    }
    // A record with a slip in it, or from a newer version, cannot be read but is still someone's game.
    let is_named_so = target
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("hop"));
    Ok(is_named_so || text.starts_with("[Starhop") || Record::all_from_bytes(&bytes).is_ok())
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = match fs::metadata(path) {
        Ok(old) => Some(old),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = follow_links(path)?;
    let is_stream = is_descriptor(&target) || old.as_ref().is_some_and(|old| !old.is_file());
    if is_stream {
        return File::options().append(true).open(path)?.write_all(bytes);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    write_then_rename(&target, bytes, old.as_ref())
}

/// Where a path leads. Unlike `fs::canonicalize`, this also finds a file that is yet to be made.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        if !path.is_symlink() || is_descriptor(&path) {
            break;
        }
        path = folder_of(&path).join(fs::read_link(&path)?);
    }
    Ok(path)
}

/// Whether the path stands for something that the shell has opened, as `/dev/fd/3` does.
fn is_descriptor(path: &Path) -> bool {
    let Ok(descriptors) = fs::canonicalize("/dev/fd") else {
        return false;
    };
    fs::canonicalize(folder_of(path)).is_ok_and(|folder| folder == descriptors)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn write_then_rename(path: &Path, bytes: &[u8], old: Option<&Metadata>) -> io::Result<()> {
    let folder = folder_of(path);
    let mut file = tempfile::Builder::new()
        .prefix(".starhop")
        .make_in(folder, |name| File::create_new(name))?;
    if let Some(old) = old {
        take_after(file.as_file(), old)?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    // The new name is part of the folder, which not every system can sync.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

fn take_after(file: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Not everyone may give a file away, and it is still worth saving.
        let _ = fchown(file, None, Some(old.gid()));
        let _ = fchown(file, Some(old.uid()), None);
    }
    file.set_permissions(old.permissions())
}
