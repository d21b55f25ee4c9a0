//! The licences of the libraries that are built into the programs.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use super::files::files_under;
use crate::cargo::{self, output_of};

/// How the names of files with a licence's text begin. The last two are those of fonts.
const LICENCE_FILES: [&str; 6] = ["licen", "copying", "copyright", "notice", "ofl", "ufl"];
const FONT_LICENCE: &str = include_str!("../../../crates/picture/fonts/OFL.txt");
const RULE: &str = "\n========================================================================\n";

/// A list of the libraries, and then each text once, under the names of those that carry it.
pub(super) fn for_programs(programs: &[&str]) -> Result<String> {
    let built_in = built_into(programs)?;
    let mut notices =
        "The libraries that are built into Starhop, and their licences.\n\n".to_owned();
    let mut carriers: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in packages()? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if !built_in.contains(&name) {
            continue;
        }
        notices += &format!("{name}: {}\n", field("license"));
        let manifest = Path::new(field("manifest_path"));
        for text in licence_texts(manifest.parent().context("a package has no folder")?)? {
            carriers.entry(text).or_default().push(name.clone());
        }
    }
    carriers
        .entry(FONT_LICENCE.to_owned())
        .or_default()
        .push("Noto Sans CJK".to_owned());
    for (text, names) in carriers {
        notices += &format!("{RULE}{}{RULE}\n{text}\n", names.join("\n"));
    }
    Ok(notices)
}

/// Lines such as `serde v1.0.0`. Those of the workspace's own packages go on with a path, and so
/// match nothing.
fn built_into(programs: &[&str]) -> Result<BTreeSet<String>> {
    let mut tree = cargo::command("tree --locked --edges normal,no-proc-macro --prefix none");
    for program in programs {
        tree.args(["--package", program]);
    }
    Ok(output_of(&mut tree)?.lines().map(str::to_owned).collect())
}

fn packages() -> Result<Vec<Value>> {
    let arguments = "metadata --locked --format-version 1 --filter-platform host-tuple";
    let mut metadata: Value = serde_json::from_str(&output_of(&mut cargo::command(arguments))?)?;
    Ok(serde_json::from_value(metadata["packages"].take())?)
}

fn licence_texts(package: &Path) -> Result<BTreeSet<String>> {
    let mut texts = BTreeSet::new();
    for file in files_under(package)? {
        let name = file.file_name().unwrap_or_default().to_ascii_lowercase();
        let name = name.to_string_lossy();
        if LICENCE_FILES.iter().any(|start| name.starts_with(start)) {
            texts.insert(String::from_utf8_lossy(&fs::read(&file)?).trim().to_owned());
        }
    }
    Ok(texts)
}
