//! Naming, reading and replacing files.

use std::fs;
use std::path::Path;

use starhop_store::{StoreError, open_record, read_record, save_file, typed_path};

use crate::support::record;

#[test]
fn a_refused_save_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.hop");
    save_file(&path, b"old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();

    let refused = save_file(&path, b"new");
    assert!(matches!(refused, Err(StoreError::File { .. })));
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_typed_path_loses_only_a_pair_of_quotes() {
    for (typed, meant) in [
        (" \"my game.hop\" ", "my game.hop"),
        ("'my game.hop'", "my game.hop"),
        ("'tis won.hop", "'tis won.hop"),
        ("the twins'", "the twins'"),
    ] {
        assert_eq!(typed_path(typed), Path::new(meant));
    }
}

#[cfg(unix)]
#[test]
fn saving_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [near, far, file, circle] =
        ["near", "far", "game.hop", "circle"].map(|name| folder.path().join(name));
    symlink("near", &far).unwrap();
    symlink("game.hop", &near).unwrap();
    save_file(&far, b"made through two links").unwrap();
    assert_eq!(fs::read(&file).unwrap(), b"made through two links");

    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    save_file(&far, b"replaced").unwrap();
    assert_eq!(fs::read(&file).unwrap(), b"replaced");
    assert_eq!(
        fs::metadata(&file).unwrap().permissions().mode() & 0o777,
        0o640
    );

    symlink("circle", &circle).unwrap();
    assert!(save_file(&circle, b"nowhere").is_err());
    assert!(far.is_symlink() && near.is_symlink() && circle.is_symlink());
}

#[test]
fn an_empty_file_reads_as_a_new_game_but_does_not_open() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert_eq!(read_record(file.path()).unwrap(), record(""));
    let refusal = open_record(file.path()).unwrap_err().to_string();
    assert!(refusal.contains("is empty"), "{refusal}");
}
