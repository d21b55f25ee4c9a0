//! Results from a separate, plain implementation of the rules.

use std::fs::{read, read_dir, read_to_string};

use serde_json::{Value, json};
use starhop_format::Record;
use starhop_protocol::GameReport;

use crate::support::{data, game_at};

#[test]
fn move_counts() {
    let table = read_to_string(data("conformance/perft.tsv")).unwrap();
    for line in table.lines().skip(1) {
        let [rules, position, depth, count] =
            line.split('\t').collect::<Vec<_>>().try_into().unwrap();
        assert_eq!(
            game_at(rules, position)
                .perft(depth.parse().unwrap())
                .to_string(),
            count,
            "{line}"
        );
    }
    assert_eq!(table.lines().count(), 72);
}

#[test]
fn whole_games() {
    let expected: Vec<Value> =
        serde_json::from_slice(&read(data("conformance/games/expected.json")).unwrap()).unwrap();
    for case in &expected {
        let file = case["file"].as_str().unwrap();
        let report = GameReport::of(
            Record::from_bytes(&read(data("conformance/games").join(file)).unwrap())
                .unwrap()
                .game(),
        );
        let board = report.position.split(' ').next();
        assert_eq!(
            &json!({ "file": file, "board": board, "ended": report.ended, "places": report.places }),
            case
        );
    }
    assert_eq!(expected.len(), 17);
}

#[test]
fn files_as_people_type_them() {
    let expected = read_to_string(data("conformance/typed/expected.txt")).unwrap();
    let paths = read_dir(data("conformance/typed"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let records: Vec<_> = paths
        .filter(|path| !path.ends_with("expected.txt"))
        .map(|path| starhop_store::read_record(&path).unwrap())
        .collect();
    assert_eq!(
        records
            .iter()
            .map(|record| record.game().position().to_string())
            .collect::<Vec<_>>(),
        [expected.trim(); 8]
    );
}

#[test]
fn bad_files_are_refused_with_line_and_reason() {
    let mut paths: Vec<_> = read_dir(data("conformance/bad"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    let refusal = |path: &std::path::PathBuf| {
        format!(
            "{}: {}\n",
            path.file_name().unwrap().display(),
            Record::from_bytes(&read(path).unwrap()).unwrap_err()
        )
    };
    insta::assert_snapshot!(paths.iter().map(refusal).collect::<String>());
}
