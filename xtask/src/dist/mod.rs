//! Lays out the files of an installation once, and packs them as a tarball and as a Debian package.

mod debian;
mod files;
mod notices;

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use self::files::copy_into;
use crate::cargo::{self, succeed};
use crate::tree::Tree;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const PROGRAMS: [&str; 3] = ["starhop", "starhop-desktop", "starhop-server"];
/// Each file of the repository, and the folder that it is installed in.
const FILES: [(&str, &str); 6] = [
    ("packaging/starhop.desktop", "share/applications"),
    ("packaging/starhop.svg", "share/icons/hicolor/scalable/apps"),
    ("packaging/starhop.xml", "share/mime/packages"),
    ("packaging/starhop-server.service", "lib/systemd/system"),
    ("packaging/copyright", "share/doc/starhop"),
    ("README.md", "share/doc/starhop"),
];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Build nothing, and pack what `cargo build --workspace --bins --examples` left in this folder
    #[arg(long, value_name = "DIR")]
    built: Option<PathBuf>,
    /// Who answers for the Debian package. The default address reaches nobody
    #[arg(
        long,
        value_name = "NAME <ADDRESS>",
        default_value = "The Starhop project <nobody@starhop.invalid>"
    )]
    maintainer: String,
}

fn lay_out(tree: &Tree, built: Option<&Path>, prefix: &Path) -> Result<()> {
    for name in PROGRAMS {
        let program = match built {
            Some(folder) => folder.join(name),
            None => tree.optimised(name)?,
        };
        copy_into(&program, &prefix.join("bin"))?;
    }
    for (file, folder) in FILES {
        copy_into(Path::new(file), &prefix.join(folder))?;
    }
    for page in fs::read_dir("docs")? {
        copy_into(&page?.path(), &prefix.join("share/doc/starhop/docs"))?;
    }
    let notices = notices::for_programs(&PROGRAMS)?;
    fs::write(
        prefix.join("share/doc/starhop/third-party-notices"),
        notices,
    )?;

    let mut write_manuals = match built {
        Some(folder) => Command::new(folder.join("examples/manuals")),
        None => cargo::command("run --locked --quiet --package starhop-tests --example manuals"),
    };
    succeed(write_manuals.arg(prefix.join("share")))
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

pub(crate) fn run(options: &Options) -> Result<()> {
    let built = options
        .built
        .as_ref()
        .map(std::path::absolute)
        .transpose()?;
    let tree = Tree::today()?;
    std::env::set_current_dir(&tree.root)?;
    let out = Path::new("target/dist");
    fs::create_dir_all(out)?;
    let stage = tempfile::tempdir()?;
    let root = stage.path().join("root");
    lay_out(&tree, built.as_deref(), &root.join("usr"))?;
    println!("{}", pack_tarball(&root, out)?.display());
    println!(
        "{}",
        debian::pack(&root, out, &options.maintainer)?.display()
    );
    Ok(())
}
