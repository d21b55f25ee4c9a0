use crate::support::data;

/// Which of our crates each one may use. `docs/architecture.md` gives the reasons.
const ARROWS: [(&str, &str); 10] = [
    ("crates/rules", ""),
    ("crates/ai", "rules"),
    ("crates/table", "rules"),
    ("crates/format", "rules table"),
    ("crates/protocol", "rules table"),
    ("crates/store", "format rules"),
    ("crates/client", "ai format protocol rules store table"),
    (
        "apps/terminal",
        "ai client format protocol rules store table",
    ),
    ("apps/desktop", "ai client format rules store table"),
    ("apps/server", "ai format protocol rules store table"),
];

#[test]
fn crates_depend_only_along_the_arrows() {
    for (folder, allowed) in ARROWS {
        let manifest: toml::Table =
            std::fs::read_to_string(data(&format!("../{folder}/Cargo.toml")))
                .unwrap()
                .parse()
                .unwrap();
        let ours: Vec<&str> = manifest["dependencies"]
            .as_table()
            .unwrap()
            .keys()
            .filter_map(|name| name.strip_prefix("starhop-"))
            .collect();
        assert_eq!(ours.join(" "), allowed, "{folder}");
    }
    let members =
        ["../crates", "../apps"].map(|folder| std::fs::read_dir(data(folder)).unwrap().count());
    assert_eq!(members.iter().sum::<usize>(), ARROWS.len());
}
