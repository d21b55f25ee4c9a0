//! Lays out the files of an installation once, and packs them as a tarball and as a Debian package.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use crate::cargo::{self, output_of, succeed};
use crate::tree::Tree;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const PROGRAMS: [&str; 3] = ["starhop", "starhop-desktop", "starhop-server"];
/// Each file of the repository, and the folder that it is installed in.
const FILES: [(&str, &str); 5] = [
    ("packaging/starhop.desktop", "share/applications"),
    ("packaging/starhop.svg", "share/icons/hicolor/scalable/apps"),
    ("packaging/starhop.xml", "share/mime/packages"),
    ("packaging/starhop-server.service", "lib/systemd/system"),
    ("README.md", "share/doc/starhop"),
];

fn copy_into(file: &Path, folder: &Path) -> Result<()> {
    let name = file.file_name().context("not a file")?;
    fs::create_dir_all(folder)?;
    fs::copy(file, folder.join(name)).with_context(|| file.display().to_string())?;
    Ok(())
}

fn lay_out(tree: &Tree, prefix: &Path) -> Result<()> {
    for program in PROGRAMS {
        copy_into(&tree.optimised(program)?, &prefix.join("bin"))?;
    }
    for (file, folder) in FILES {
        copy_into(Path::new(file), &prefix.join(folder))?;
    }
    for page in fs::read_dir("docs")? {
        copy_into(&page?.path(), &prefix.join("share/doc/starhop/docs"))?;
    }
    succeed(
        cargo::command("run --locked --quiet --package starhop-tests --example manuals")
            .arg(prefix.join("share")),
    )
}

fn pack_tarball(root: &Path, out: &Path) -> Result<PathBuf> {
    let name = format!("starhop-{VERSION}-{ARCH}-{OS}");
    let tarball = out.join(format!("{name}.tar.gz"));
    succeed(
        Command::new("tar")
            .args(["--owner=0", "--group=0"])
            .arg(format!("--transform=s/^usr/{name}/"))
            .arg("-czf")
            .arg(&tarball)
            .arg("-C")
            .arg(root)
            .arg("usr"),
    )?;
    Ok(tarball)
}

/// The C library that the programs were built against is the oldest that they are known to run on.
fn control_file(architecture: &str) -> Result<String> {
    let libc = output_of(Command::new("getconf").arg("GNU_LIBC_VERSION"))?.replace("glibc ", "");
    let fields = fs::read_to_string("packaging/control")?;
    Ok(format!(
        "Package: starhop\nVersion: {VERSION}\nArchitecture: {architecture}\nDepends: libc6 (>= {libc}), libgcc-s1\n{fields}"
    ))
}

fn pack_debian_package(root: &Path, out: &Path) -> Result<PathBuf> {
    let architecture = output_of(Command::new("dpkg").arg("--print-architecture"))
        .context("the Debian package needs dpkg")?;
    let package = out.join(format!("starhop_{VERSION}_{architecture}.deb"));
    fs::create_dir(root.join("DEBIAN"))?;
    fs::write(root.join("DEBIAN/control"), control_file(&architecture)?)?;
    succeed(
        Command::new("dpkg-deb")
            .args(["--root-owner-group", "-Zgzip", "--build"])
            .arg(root)
            .arg(&package)
            .stdout(Stdio::null()),
    )?;
    Ok(package)
}

pub(crate) fn run() -> Result<()> {
    let tree = Tree::today()?;
    std::env::set_current_dir(&tree.root)?;
    let out = Path::new("target/dist");
    fs::create_dir_all(out)?;
    let stage = tempfile::tempdir()?;
    let root = stage.path().join("root");
    lay_out(&tree, &root.join("usr"))?;
    println!("{}", pack_tarball(&root, out)?.display());
    println!("{}", pack_debian_package(&root, out)?.display());
    Ok(())
}
