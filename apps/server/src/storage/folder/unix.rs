use std::fs::{self, DirBuilder, File, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt, lchown};
use std::path::Path;

use crate::storage::schema::database_files;

const ANY_FOR_OTHERS: u32 = 0o007;

pub(crate) fn private_folders() -> DirBuilder {
    let mut builder = DirBuilder::new();
    builder.mode(0o700);
    builder
}

/// A database that was copied in by hand is usually open to everyone. One that is open only to
/// a group was made so on purpose.
pub(crate) fn hide_database(folder: &Path) {
    for name in database_files() {
        let path = folder.join(name);
        let is_open = fs::metadata(&path).is_ok_and(|file| file.mode() & ANY_FOR_OTHERS != 0);
        if is_open && let Err(error) = fs::set_permissions(&path, Permissions::from_mode(0o600)) {
            tracing::warn!(%error, path = %path.display(), "other users can read the database");
        }
    }
}

/// What root puts in a service's folder must belong to the service.
pub(crate) fn give_to_owner(folder: &Path, file: &Path) -> io::Result<()> {
    let owner = fs::metadata(folder)?;
    if fs::metadata(file)?.uid() == owner.uid() {
        return Ok(());
    }
    lchown(file, Some(owner.uid()), Some(owner.gid()))
}

/// Makes the names in a folder last through a power cut.
pub(crate) fn sync(folder: &Path) -> io::Result<()> {
    File::open(folder)?.sync_all()
}
