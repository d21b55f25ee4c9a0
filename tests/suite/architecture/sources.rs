use std::fs;
use std::path::{Path, PathBuf};

use crate::support::data;

/// The `src` folder of every library and program, and of the chores.
pub(super) fn source_folders() -> Vec<PathBuf> {
    let mut folders = vec![data("../xtask/src")];
    for parent in ["../crates", "../apps"] {
        for member in fs::read_dir(data(parent)).unwrap() {
            folders.push(member.unwrap().path().join("src"));
        }
    }
    folders
}

/// The files at any depth that have this extension, each with its text.
pub(super) fn files_in(folder: &Path, extension: &str) -> Vec<(PathBuf, String)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_in(&path, extension));
        } else if path.extension().is_some_and(|found| found == extension) {
            let text = fs::read_to_string(&path).unwrap();
            files.push((path, text));
        }
    }
    files
}
