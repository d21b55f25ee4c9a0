//! Results from a separate, plain implementation of the rules.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use starhop_format::Record;
use starhop_protocol::GameReport;

use crate::support::{data, game_at};

/// The files of a folder, in the order of their names.
fn files_in(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(data(folder)).unwrap();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

#[test]
fn move_counts() {
    check_move_counts("conformance/perft.tsv", 71);
    check_move_counts("conformance/more/perft.tsv", 47);
}

#[test]
fn whole_games() {
    check_games("conformance/games", 17);
    check_games("conformance/more/games", 12);
}

fn check_move_counts(file: &str, cases: usize) {
    let table = fs::read_to_string(data(file)).unwrap();
    assert_eq!(table.lines().skip(1).count(), cases);
    for line in table.lines().skip(1) {
        let cells: Vec<&str> = line.split('\t').collect();
        let [rules, position, depth, expected] = cells.try_into().unwrap();
        let counted = game_at(rules, position).perft(depth.parse().unwrap());
        assert_eq!(counted.to_string(), expected, "{line}");
    }
}

fn check_games(folder: &str, count: usize) {
    let folder = data(folder);
    let cases = fs::read(folder.join("expected.json")).unwrap();
    let cases: Vec<Value> = serde_json::from_slice(&cases).unwrap();
    assert_eq!(cases.len(), count);
    for expected in &cases {
        let file = expected["file"].as_str().unwrap();
        let record = Record::from_bytes(&fs::read(folder.join(file)).unwrap()).unwrap();
        let report = GameReport::of(record.game());
        let outcome = json!({
            "file": file,
            "board": report.position.split(' ').next(),
            "ended": report.ended,
            "places": report.places,
        });
        assert_eq!(&outcome, expected);
    }
}

#[test]
fn files_as_people_type_them() {
    let expected = fs::read_to_string(data("conformance/typed/expected.txt")).unwrap();
    let mut paths = files_in("conformance/typed");
    paths.retain(|path| !path.ends_with("expected.txt"));
    assert_eq!(paths.len(), 8);
    for path in paths {
        let record = starhop_store::read_record(&path).unwrap();
        let position = record.game().position().to_string();
        assert_eq!(position, expected.trim(), "{}", path.display());
    }
}

#[test]
fn bad_files_are_refused_with_line_and_reason() {
    let mut page = String::new();
    for path in files_in("conformance/bad") {
        let name = path.file_name().unwrap().display();
        let refusal = Record::from_bytes(&fs::read(&path).unwrap()).unwrap_err();
        page += &format!("{name}: {refusal}\n");
    }
    insta::assert_snapshot!(page);
}
