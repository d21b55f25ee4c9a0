//! Adds what Debian's policy asks for to the files of an installation, and packs them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use super::files::{copy_into, files_under};
use crate::cargo::{output_of, succeed};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const SOURCE: &str = "packaging/debian";
const SCRIPTS: [&str; 3] = ["postinst", "prerm", "postrm"];

pub(super) fn pack(root: &Path, out: &Path, maintainer: &str) -> Result<PathBuf> {
    let architecture = output_of(Command::new("dpkg").arg("--print-architecture"))
        .context("the Debian package needs dpkg")?;
    follow_policy(root, maintainer)?;
    let control = control_file(root, &architecture, maintainer)?;
    let checksums = checksums(root)?;

    let own_files = root.join("DEBIAN");
    for script in SCRIPTS {
        copy_into(&Path::new(SOURCE).join(script), &own_files)?;
    }
    fs::write(own_files.join("control"), control)?;
    fs::write(own_files.join("md5sums"), checksums)?;
    // The builder's umask must not decide who can use the files.
    succeed(Command::new("chmod").args(["-R", "u=rwX,go=rX"]).arg(root))?;

    let package = out.join(format!("starhop_{VERSION}_{architecture}.deb"));
    succeed(
        Command::new("dpkg-deb")
            .args(["--root-owner-group", "-Zgzip", "--build"])
            .arg(root)
            .arg(&package)
            .stdout(Stdio::null()),
    )?;
    Ok(package)
}

fn follow_policy(root: &Path, maintainer: &str) -> Result<()> {
    succeed(
        Command::new("strip")
            .args(["--remove-section=.comment", "--remove-section=.note"])
            .args(files_under(&root.join("usr/bin"))?),
    )?;

    let changelog = root.join("usr/share/doc/starhop/changelog");
    fs::write(&changelog, changelog_entry(maintainer)?)?;
    succeed(
        Command::new("gzip")
            .args(["--best", "--no-name"])
            .arg(changelog)
            .args(files_under(&root.join("usr/share/man"))?),
    )?;

    let overrides = root.join("usr/share/lintian/overrides");
    fs::create_dir_all(&overrides)?;
    let source = Path::new(SOURCE).join("lintian-overrides");
    fs::copy(source, overrides.join("starhop"))?;
    Ok(())
}

/// The history is in the commits, so the one entry names the commit that was built.
fn changelog_entry(maintainer: &str) -> Result<String> {
    let of_commit = |format| output_of(Command::new("git").args(["log", "-1", format]));
    let commit = of_commit("--format=%H")?;
    let date = of_commit("--format=%cD")?;
    Ok(format!(
        "starhop ({VERSION}) unstable; urgency=medium\n\n  * Built from commit {commit}.\n\n -- {maintainer}  {date}\n"
    ))
}

/// The C library that the programs were built against is the oldest that they are known to run on.
fn control_file(root: &Path, architecture: &str, maintainer: &str) -> Result<String> {
    let libc = output_of(Command::new("getconf").arg("GNU_LIBC_VERSION"))?.replace("glibc ", "");
    let mut kibibytes = 0;
    for file in files_under(root)? {
        kibibytes += fs::metadata(file)?.len().div_ceil(1_024);
    }
    let fields = fs::read_to_string(Path::new(SOURCE).join("control"))?;
    Ok(format!(
        "Package: starhop\n\
         Version: {VERSION}\n\
         Architecture: {architecture}\n\
         Maintainer: {maintainer}\n\
         Installed-Size: {kibibytes}\n\
         Depends: libc6 (>= {libc}), libgcc-s1\n\
         {fields}"
    ))
}

fn checksums(root: &Path) -> Result<String> {
    let mut md5sum = Command::new("md5sum");
    for file in files_under(root)? {
        md5sum.arg(file.strip_prefix(root)?);
    }
    Ok(output_of(md5sum.current_dir(root))? + "\n")
}
