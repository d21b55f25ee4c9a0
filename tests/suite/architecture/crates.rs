use std::collections::BTreeMap;
use std::fs;

use crate::support::data;

/// The rows of the crate table in `docs/architecture.md`: each folder, and the crates that it uses.
fn documented_arrows() -> BTreeMap<String, Vec<String>> {
    let page = fs::read_to_string(data("../docs/architecture.md")).unwrap();
    let mut arrows = BTreeMap::new();
    for row in page.lines() {
        if !row.starts_with("| `crates/") && !row.starts_with("| `apps/") {
            continue;
        }
        let cells: Vec<&str> = row.split('|').map(str::trim).collect();
        let uses = cells[3].split(", ").filter(|name| !name.is_empty());
        arrows.insert(cells[1].replace('`', ""), uses.map(str::to_owned).collect());
    }
    arrows
}

fn arrows_in_manifests() -> BTreeMap<String, Vec<String>> {
    let mut arrows = BTreeMap::new();
    for parent in ["crates", "apps"] {
        for member in fs::read_dir(data(&format!("../{parent}"))).unwrap() {
            let member = member.unwrap();
            let manifest = fs::read_to_string(member.path().join("Cargo.toml")).unwrap();
            let manifest: toml::Table = manifest.parse().unwrap();
            let dependencies = manifest["dependencies"].as_table().unwrap().keys();
            let ours = dependencies.filter_map(|name| name.strip_prefix("starhop-"));
            let folder = format!("{parent}/{}", member.file_name().display());
            arrows.insert(folder, ours.map(str::to_owned).collect());
        }
    }
    arrows
}

#[test]
fn crates_depend_on_each_other_as_the_manual_says() {
    assert_eq!(arrows_in_manifests(), documented_arrows());
}
