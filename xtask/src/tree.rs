//! The source to build programs from: today's, or the release's to compare it with.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::cargo::{self, succeed};

const RELEASE_COMMIT: &str = include_str!("../../.ci/release").trim_ascii();

/// A copy of the workspace, and the folder that it is built in.
pub(crate) struct Tree {
    pub(crate) root: PathBuf,
    target: PathBuf,
}

impl Tree {
    pub(crate) fn today() -> Result<Tree> {
        let this_program = std::env::current_exe()?;
        let target = this_program
            .ancestors()
            .nth(2)
            .context("xtask is not in a target folder")?;
        Ok(Tree {
            root: Path::new(env!("CARGO_MANIFEST_DIR")).join(".."),
            target: target.to_owned(),
        })
    }

    /// Exports the release, unless an earlier run did.
    ///
    /// It has a target folder of its own, because in a shared one Cargo can take one commit's crates for the other's.
    pub(crate) fn released() -> Result<Tree> {
        let today = Tree::today()?;
        let folder = today.target.join("released").join(RELEASE_COMMIT);
        let root = folder.join("source");
        if !root.exists() {
            fs::create_dir_all(&folder)?;
            export_release(&today.root, &folder, &root).with_context(|| {
                format!("cannot export the release; try git fetch origin {RELEASE_COMMIT}")
            })?;
        }
        Ok(Tree {
            root,
            target: folder.join("target"),
        })
    }

    /// A command that runs in this tree, and builds into its target folder if it calls Cargo.
    pub(crate) fn inside(&self, mut command: Command) -> Command {
        command
            .current_dir(&self.root)
            .env("CARGO_TARGET_DIR", &self.target)
            .env("CARGO_BUILD_BUILD_DIR", &self.target);
        command
    }

    pub(crate) fn build(&self, arguments: &str) -> Result<()> {
        let build = cargo::command(&format!("build --locked --quiet {arguments}"));
        succeed(&mut self.inside(build))
    }

    /// Copies one of today's `tests/examples` into a crate of this tree, where it needs only that crate's dependencies.
    pub(crate) fn add_example(&self, name: &str, crate_folder: &str) -> Result<()> {
        let file = format!("{name}.rs");
        let source = fs::read(Tree::today()?.root.join("tests/examples").join(&file))?;
        let examples = self.root.join(crate_folder).join("examples");
        fs::create_dir_all(&examples)?;
        Ok(fs::write(examples.join(file), source)?)
    }

    /// Where a program is once it has been built, such as `debug/starhop`.
    pub(crate) fn program(&self, path: &str) -> PathBuf {
        self.target.join(format!("{path}{EXE_SUFFIX}"))
    }

    /// Builds a package's program in the release profile, and returns its path.
    pub(crate) fn optimised(&self, package: &str) -> Result<PathBuf> {
        self.build(&format!("--release --package {package}"))?;
        Ok(self.program(&format!("release/{package}")))
    }
}

/// Unpacks elsewhere in `folder` first, so that a `destination` which exists is whole.
fn export_release(repository: &Path, folder: &Path, destination: &Path) -> Result<()> {
    let scratch = tempfile::tempdir_in(folder)?;
    let archive = scratch.path().join("release.tar");
    succeed(
        Command::new("git")
            .current_dir(repository)
            .args(["archive", "--prefix=source/", "--output"])
            .arg(&archive)
            .arg(RELEASE_COMMIT),
    )?;
    succeed(
        Command::new("tar")
            .current_dir(&scratch)
            .arg("-xf")
            .arg(&archive),
    )?;
    fs::rename(scratch.path().join("source"), destination)?;
    Ok(())
}
