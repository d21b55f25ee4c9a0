use std::path::Path;

use anyhow::bail;
use starhop_store::StoreError;
use starhop_words::text;

use super::copy::PartialCopy;
use super::schema::FILE_NAME;

/// Copies a data folder's database to a new file, as it stood at one moment. A server may be
/// running on it. The file is for its owner alone, and appears only once it is whole.
///
/// ```
/// use starhop_server::{Config, Server, backup};
///
/// let folder = tempfile::tempdir()?;
/// let _server = Server::open(Config::new(folder.path().into()))?;
/// let copy = folder.path().join("monday.sqlite");
/// backup(folder.path(), &copy)?;
/// assert!(backup(folder.path(), &copy).is_err());
/// # Ok::<(), anyhow::Error>(())
/// ```
pub fn backup(data: &Path, to: &Path) -> anyhow::Result<()> {
    let source = data.join(FILE_NAME);
    let is_there = source.try_exists();
    if !is_there.map_err(|error| StoreError::io(&source, &error))? {
        let folder = data.display().to_string();
        bail!(text!("server-backup-no-database", folder = folder));
    }
    if to.exists() {
        let file = to.display().to_string();
        bail!(text!("server-backup-exists", file = file));
    }
    Ok(PartialCopy::of(&source, to)?.finish()?)
}
