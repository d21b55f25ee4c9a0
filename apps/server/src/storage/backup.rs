use std::fs::File;
use std::path::Path;

use anyhow::bail;
use rusqlite::{Connection, OpenFlags};
use starhop_store::StoreError;
use starhop_words::text;

use super::schema::FILE_NAME;

/// Copies a data folder's database to a new file, as it stood at one moment. A server may be
/// running on it.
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
    if !source.exists() {
        let folder = data.display().to_string();
        bail!(text!("server-backup-no-database", folder = folder));
    }
    if to.exists() {
        let file = to.display().to_string();
        bail!(text!("server-backup-exists", file = file));
    }
    let target = std::path::absolute(to)?;
    let Some(target) = target.to_str() else {
        bail!(text!("server-backup-not-unicode"));
    };
    if let Err(error) = copy(&source, target) {
        let _ = std::fs::remove_file(to);
        bail!(StoreError::sqlite(to, &error));
    }
    File::options().write(true).open(to)?.sync_all()?;
    Ok(())
}

fn copy(source: &Path, target: &str) -> rusqlite::Result<()> {
    let db = Connection::open_with_flags(source, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    db.execute("VACUUM INTO ?", [target])?;
    Ok(())
}
