//! Backups and restores, and who can read what they leave.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;
use starhop_server::{backup, restore};
use tempfile::TempDir;

use super::restarts::restarted_after;
use crate::support::server::{Hosting, database, rows};

const DATABASE: &str = "starhop.sqlite";
const PAGE_BYTES: usize = 4_096;

/// A folder with nothing but a backup of this server, which makes it a data folder too.
fn backed_up(hosting: &Hosting) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(DATABASE);
    backup(hosting.folder.path(), &file).unwrap();
    (folder, file)
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.collect()
}

/// A database that is empty, cut short, overwritten in its middle, and overwritten at its start.
fn damaged_forms(whole: &[u8]) -> [Vec<u8>; 4] {
    let overwritten = |page: usize| {
        let mut bytes = whole.to_vec();
        bytes[page * PAGE_BYTES..][..PAGE_BYTES].fill(b'x');
        bytes
    };
    let half = whole[..whole.len() / 2].to_vec();
    [Vec::new(), half, overwritten(5), overwritten(0)]
}

#[test]
fn a_damaged_database_is_blamed_and_leaves_no_backup() {
    let (data, source) = backed_up(&Hosting::duel());
    let backups = tempfile::tempdir().unwrap();
    for damaged in damaged_forms(&fs::read(&source).unwrap()) {
        fs::write(&source, damaged).unwrap();
        let refusal = backup(data.path(), &backups.path().join("monday.sqlite"));
        let complaint = refusal.unwrap_err().to_string();
        assert!(complaint.contains(source.to_str().unwrap()), "{complaint}");
        assert!(!complaint.contains("monday"), "{complaint}");
        assert!(names_in(backups.path()).is_empty());
    }
}

#[test]
fn a_target_that_cannot_be_written_is_blamed() {
    let hosting = Hosting::duel();
    let target = hosting.folder.path().join("missing/monday.sqlite");
    let complaint = backup(hosting.folder.path(), &target)
        .unwrap_err()
        .to_string();
    assert!(complaint.contains("monday.sqlite"), "{complaint}");
}

#[test]
#[cfg(target_os = "linux")]
fn an_interrupted_backup_leaves_nothing_that_passes_for_one() {
    let hosting = Hosting::duel();
    let (data, _) = backed_up(&hosting);
    let backups = tempfile::tempdir().unwrap();
    // The system kills the program as soon as the copy outgrows the limit.
    let status = std::process::Command::new("sh")
        .args(["-c", "ulimit -c 0; ulimit -f 40; exec \"$0\" \"$@\""])
        .arg(crate::support::program("starhop-server"))
        .args(["backup", "monday.sqlite", "--data"])
        .arg(data.path())
        .current_dir(backups.path())
        .status();
    assert!(!status.unwrap().success());
    for name in names_in(backups.path()) {
        assert!(name.starts_with('.') && name.contains(".partial"), "{name}");
    }
    backup(data.path(), &backups.path().join("monday.sqlite")).unwrap();
}

#[test]
fn a_restore_brings_back_the_games_and_keeps_what_it_replaces() {
    let hosting = Hosting::duel();
    let (_backups, monday) = backed_up(&hosting);
    assert_eq!(hosting.ada.play(&hosting.game, 0, "j4-k5").0, 200);
    let while_running = restore(hosting.folder.path(), &monday).unwrap_err();
    assert!(while_running.to_string().contains("another server"));

    // With another connection open, the move stays in the log, as it does after a crash.
    let reader = database(hosting.folder.path());
    reader.execute_batch("SELECT * FROM time").unwrap();
    let hosting = restarted_after(hosting, |data| {
        let first = restore(data, &monday).unwrap().unwrap();
        let second = restore(data, &monday).unwrap().unwrap();
        assert_eq!(rows(&first, "SELECT moves FROM games"), ["1"]);
        assert_eq!(rows(&second, "SELECT moves FROM games"), ["0"]);
    });
    assert_eq!(hosting.ada.get(&hosting.game)["moves"], json!([]));
    assert_eq!(hosting.ada.play(&hosting.game, 0, "p4-o5").0, 200);
}

#[test]
fn a_backup_that_is_damaged_or_too_new_replaces_nothing() {
    let hosting = Hosting::duel();
    let (data, current) = backed_up(&hosting);
    let (backups, monday) = backed_up(&hosting);
    let before = fs::read(&current).unwrap();
    database(backups.path())
        .execute_batch("PRAGMA user_version = 99")
        .unwrap();
    let mut unfit = damaged_forms(&before).to_vec();
    unfit.push(fs::read(&monday).unwrap());
    for bytes in unfit {
        fs::write(&monday, bytes).unwrap();
        let complaint = restore(data.path(), &monday).unwrap_err().to_string();
        assert!(complaint.contains(monday.to_str().unwrap()), "{complaint}");
        assert_eq!(fs::read(&current).unwrap(), before);
    }
}

#[cfg(unix)]
mod permissions {
    use std::fs::Permissions;
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

    use super::*;
    use crate::support::server::Server;

    fn mode(path: &Path) -> u32 {
        fs::metadata(path).unwrap().mode() & 0o777
    }

    #[test]
    fn a_backup_and_a_new_data_folder_are_for_their_owner_alone() {
        let folder = tempfile::tempdir().unwrap();
        let data = folder.path().join("data");
        let _server = Server::start(&data);
        let monday = folder.path().join("monday.sqlite");
        backup(&data, &monday).unwrap();
        assert_eq!(mode(&monday), 0o600);
        assert_eq!(mode(&data), 0o700);
    }

    #[test]
    fn a_database_that_was_copied_in_by_hand_becomes_private() {
        let (data, file) = backed_up(&Hosting::duel());
        fs::set_permissions(&file, Permissions::from_mode(0o644)).unwrap();
        let _server = Server::start(data.path());
        assert_eq!(mode(&file), 0o600);
        assert_eq!(mode(&file.with_extension("sqlite-wal")), 0o600);
    }

    #[test]
    fn what_is_restored_belongs_to_the_owner_of_the_folder() {
        const DYNAMIC_USER: u32 = 61_234;
        let (_backups, monday) = backed_up(&Hosting::duel());
        let data = tempfile::tempdir().unwrap();
        // Only root can give a folder away. For anyone else it stays their own.
        let _ = chown(data.path(), Some(DYNAMIC_USER), Some(DYNAMIC_USER));
        restore(data.path(), &monday).unwrap();
        restore(data.path(), &monday).unwrap();

        let owner = fs::metadata(data.path()).unwrap().uid();
        for name in names_in(data.path()) {
            let file = fs::metadata(data.path().join(&name)).unwrap();
            assert_eq!(file.uid(), owner, "{name}");
        }
        assert_eq!(mode(&data.path().join(DATABASE)), 0o600);
    }
}
