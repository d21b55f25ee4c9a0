//! Lays out the files of an installation once, and packs them as a tarball and as a Debian package.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::cargo::{self, succeed};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const PROGRAMS: [&str; 3] = ["starhop", "starhop-desktop", "starhop-server"];
const FILES: [(&str, &str); 5] = [
    ("packaging/starhop.desktop", "share/applications"),
    ("packaging/starhop.svg", "share/icons/hicolor/scalable/apps"),
    ("packaging/starhop.xml", "share/mime/packages"),
    ("packaging/starhop-server.service", "lib/systemd/system"),
    ("README.md", "share/doc/starhop"),
];

fn copy_into(file: &Path, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    fs::copy(file, folder.join(file.file_name().context("not a file")?))
        .map(drop)
        .with_context(|| file.display().to_string())
}

fn output_of(command: &mut Command) -> Result<String> {
    let output = command
        .output()
        .with_context(|| format!("cannot run {}", command.get_program().display()))?;
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

/// The C library that the programs were built against is the oldest that they are known to run on.
fn control_file(architecture: &str) -> Result<String> {
    let libc = output_of(Command::new("getconf").arg("GNU_LIBC_VERSION"))?.replace("glibc ", "");
    let fields = fs::read_to_string("packaging/control")?;
    Ok(format!(
        "Package: starhop\nVersion: {VERSION}\nArchitecture: {architecture}\nDepends: libc6 (>= {libc}), libgcc-s1\n{fields}"
    ))
}

pub(crate) fn run() -> Result<()> {
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    let (out, stage) = (Path::new("target/dist"), tempfile::tempdir()?);
    let (root, name) = (
        stage.path().join("root"),
        format!(
            "starhop-{VERSION}-{}-{}",
            std::env::consts::ARCH,
            std::env::consts::OS
        ),
    );
    let prefix = root.join("usr");
    fs::create_dir_all(out)?;
    PROGRAMS
        .iter()
        .try_for_each(|program| copy_into(&cargo::release(program)?, &prefix.join("bin")))?;
    FILES
        .iter()
        .try_for_each(|(file, folder)| copy_into(Path::new(file), &prefix.join(folder)))?;
    fs::read_dir("docs")?
        .try_for_each(|page| copy_into(&page?.path(), &prefix.join("share/doc/starhop/docs")))?;
    succeed(
        cargo::command("run --locked --quiet --package starhop-tests --example manuals")
            .arg(prefix.join("share")),
    )?;

    let tarball = out.join(format!("{name}.tar.gz"));
    let mut tar = Command::new("tar");
    succeed(
        tar.args([
            "--owner=0",
            "--group=0",
            &format!("--transform=s/^usr/{name}/"),
            "-czf",
        ])
        .arg(&tarball)
        .arg("-C")
        .arg(&root)
        .arg("usr"),
    )?;
    println!("{}", tarball.display());

    let architecture = output_of(Command::new("dpkg").arg("--print-architecture"))
        .context("the Debian package needs dpkg")?;
    let package = out.join(format!("starhop_{VERSION}_{architecture}.deb"));
    fs::create_dir(root.join("DEBIAN"))?;
    fs::write(root.join("DEBIAN/control"), control_file(&architecture)?)?;
    succeed(
        Command::new("dpkg-deb")
            .args(["--root-owner-group", "-Zgzip", "--build"])
            .arg(&root)
            .arg(&package)
            .stdout(std::process::Stdio::null()),
    )?;
    println!("{}", package.display());
    Ok(())
}
