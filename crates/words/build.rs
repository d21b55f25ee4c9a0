//! Lists the catalogue's files, so that adding a language is adding one of them.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=catalogue");
    let mut codes = Vec::new();
    for entry in std::fs::read_dir("catalogue")? {
        let name = entry?.file_name();
        codes.extend(
            name.to_str()
                .and_then(|name| name.strip_suffix(".ftl"))
                .map(str::to_owned),
        );
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));
    let mut list = String::new();
    for code in codes {
        writeln!(
            list,
            r#"("{code}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/catalogue/{code}.ftl"))),"#
        )?;
    }
    std::fs::write(
        Path::new(&std::env::var("OUT_DIR")?).join("files.rs"),
        format!("&[{list}]"),
    )?;
    Ok(())
}
