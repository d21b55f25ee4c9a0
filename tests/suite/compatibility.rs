//! What the release sent, printed and played. `fixtures/api-1` was captured from its programs, and never changes.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::mem::discriminant;
use std::process::Command;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use starhop_ai::{Computer, Limits, solve};
use starhop_protocol as protocol;
use starhop_rules::{Game, Level, Notation, RuleOption};

use crate::support::server::{Caller, Server};
use crate::support::{data, program, sample_game};

/// A file of `fixtures/api-1`: examples of one kind of message, by name.
fn fixture(name: &str) -> BTreeMap<String, Value> {
    let bytes = fs::read(data(&format!("fixtures/api-1/{name}.json"))).unwrap();
    let examples: BTreeMap<String, Value> = serde_json::from_slice(&bytes).unwrap();
    assert!(!examples.is_empty(), "{name} has no examples");
    examples
}

/// Objects may have gained fields since the release. Nothing else may differ.
fn assert_kept(released: &Value, today: &Value, at: &str) {
    match (released, today) {
        (Value::Object(released), Value::Object(today)) => {
            for (key, value) in released {
                let Some(kept) = today.get(key) else {
                    panic!("{at}/{key} is gone");
                };
                assert_kept(value, kept, &format!("{at}/{key}"));
            }
        }
        (Value::Array(released), Value::Array(today)) => {
            assert_eq!(released.len(), today.len(), "the length of {at}");
            for (index, (value, kept)) in released.iter().zip(today).enumerate() {
                assert_kept(value, kept, &format!("{at}/{index}"));
            }
        }
        _ => assert_eq!(released, today, "{at}"),
    }
}

/// Every field is still there and of its type. What the engine chooses and judges may change.
fn assert_shape_kept(released: &Value, today: &Value, at: &str) {
    assert_eq!(discriminant(released), discriminant(today), "{at}");
    match released {
        Value::Object(fields) => {
            for (key, value) in fields {
                assert_shape_kept(value, &today[key], &format!("{at}/{key}"));
            }
        }
        Value::Array(items) if !items.is_empty() => {
            assert_shape_kept(&items[0], &today[0], &format!("{at}/0"));
        }
        _ => {}
    }
}

fn assert_read_and_written_back<T: DeserializeOwned + Serialize>(name: &str) {
    for (example, released) in fixture(name) {
        let at = format!("{name}: {example}");
        let read: T = serde_json::from_str(&released.to_string())
            .unwrap_or_else(|error| panic!("{at}: {error}"));
        // Through text, as on the wire: a `Value` would widen an `f32` and so change its digits.
        let written = serde_json::to_string(&read).unwrap();
        assert_kept(&released, &serde_json::from_str(&written).unwrap(), &at);
    }
}

#[test]
fn the_releases_requests_are_read_and_written_back() {
    assert_read_and_written_back::<protocol::AttemptRequest>("attempt-request");
    assert_read_and_written_back::<protocol::ChoicesRequest>("choices-request");
    assert_read_and_written_back::<protocol::ClientMessage>("client-message");
    assert_read_and_written_back::<protocol::GameCommand>("game-command");
    assert_read_and_written_back::<protocol::MoveRequest>("move-request");
    assert_read_and_written_back::<protocol::NewGame>("new-game");
    assert_read_and_written_back::<protocol::NewPlayer>("new-player");
}

#[test]
fn the_releases_answers_are_read_and_written_back() {
    assert_read_and_written_back::<protocol::Attempt>("attempt");
    assert_read_and_written_back::<protocol::Board>("board");
    assert_read_and_written_back::<protocol::Chat>("chat");
    assert_read_and_written_back::<protocol::ChoicesInfo>("choices-info");
    assert_read_and_written_back::<protocol::Credentials>("credentials");
    assert_read_and_written_back::<protocol::Exercises>("exercises");
    assert_read_and_written_back::<protocol::Failure>("failure");
    assert_read_and_written_back::<protocol::HintInfo>("hint-info");
    assert_read_and_written_back::<protocol::Listings>("listings");
    assert_read_and_written_back::<protocol::OnlineGame>("online-game");
    assert_read_and_written_back::<protocol::Profile>("profile");
    assert_read_and_written_back::<protocol::ReviewProgress>("review-progress");
    assert_read_and_written_back::<protocol::RulesInfo>("rules-info");
    assert_read_and_written_back::<protocol::ServerInfo>("server-info");
    assert_read_and_written_back::<protocol::ServerMessage>("server-message");
    assert_read_and_written_back::<protocol::GameReport>("starhop-show");
    assert_read_and_written_back::<protocol::ReviewInfo>("starhop-review");
}

/// The examples of these fixtures are named by their arguments.
#[test]
fn the_commands_print_the_releases_json() {
    let home = tempfile::tempdir().unwrap();
    for command in ["show", "review", "match"] {
        for (arguments, released) in fixture(&format!("starhop-{command}")) {
            let output = Command::new(program("starhop"))
                .args([command, "--json"])
                .args(arguments.split(' '))
                .current_dir(data("conformance/games"))
                .env("STARHOP_HOME", home.path())
                .output()
                .unwrap();
            assert!(output.status.success(), "{output:?}");
            let printed = serde_json::from_slice(&output.stdout).unwrap();
            let at = format!("{command} {arguments}");
            if command == "show" {
                assert_kept(&released, &printed, &at);
            } else {
                assert_shape_kept(&released, &printed, &at);
            }
        }
    }
}

/// The examples of these fixtures are named by their paths.
#[test]
fn the_server_describes_itself_as_the_release_did() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let visitor = Caller::stranger(&server.url);
    for name in ["server-info", "rules-info", "exercises"] {
        for (path, released) in fixture(name) {
            let mut today = visitor.get(&path);
            drop_newer_options(&mut today);
            drop_newer_puzzles(&released, &mut today);
            assert_kept(&released, &today, &path);
        }
    }
}

/// Later releases may offer more puzzles.
fn drop_newer_puzzles(released: &Value, answer: &mut Value) {
    let Some(released) = released["puzzles"].as_array() else {
        return;
    };
    let puzzles = answer["puzzles"].as_array_mut().unwrap();
    puzzles.retain(|puzzle| released.iter().any(|old| old["id"] == puzzle["id"]));
}

/// Later releases may offer more rule options.
fn drop_newer_options(answer: &mut Value) {
    if let Some(Value::Array(options)) = answer.get_mut("options") {
        let released = RuleOption::ALL.map(RuleOption::name);
        options.retain(|option| released.iter().any(|&name| option["name"] == name));
    }
}

/// A change to this snapshot may add to the API, but not remove or rename anything.
#[test]
fn the_openapi_document() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let document = Caller::stranger(&server.url).get("/api/openapi.json");
    insta::assert_snapshot!(serde_json::to_string_pretty(&document).unwrap());
}

/// What each level plays, and what the searching ones saw on the way.
fn describe_choices(game: &Game, lines: &mut String) {
    const SEED: u64 = 7;
    for level in Level::ALL {
        let mut seen = String::new();
        let chosen = Computer::new(level).with_table_mib(1).choose_reporting(
            game,
            SEED,
            &Limits::nodes(20_000),
            &mut |progress| {
                seen = format!(
                    ", depth {}, score {}, {} nodes",
                    progress.depth, progress.score, progress.nodes
                );
            },
        );
        writeln!(lines, "  {level}: {}{seen}", chosen.unwrap()).unwrap();
    }
}

/// Changes whenever a search does. A change of strength updates it together with its match result.
#[test]
fn the_search_signature() {
    let mut lines = String::new();
    for name in [
        "classic",
        "tournament",
        "classic_pieces-15",
        "classic_corners-closed_goal-locked",
        "classic_players-1",
        "classic_players-3",
        "classic_players-6",
        "super",
        "super_players-3_goal-locked",
        "capture",
        "capture_players-7",
    ] {
        let whole = sample_game(name);
        let length = whole.entries().len();
        for entries in [2, length / 3, length * 2 / 3, length - 4] {
            writeln!(lines, "{name}, after {entries}").unwrap();
            describe_choices(&whole.rewound(entries), &mut lines);
        }
    }
    insta::assert_snapshot!(lines);
}

#[test]
fn the_solver_signature() {
    let mut lines = String::new();
    for name in ["classic_players-1", "classic", "super", "tournament"] {
        let whole = sample_game(name);
        let length = whole.entries().len();
        for entries in [length * 2 / 3, length - 9] {
            writeln!(lines, "{name}, after {entries}").unwrap();
            match solve(whole.rewound(entries).position(), &Limits::nodes(200_000)) {
                Ok(solution) => {
                    for path in &solution.moves {
                        writeln!(lines, "  {}", Notation::from(&path[..])).unwrap();
                    }
                    writeln!(lines, "  proved: {}", solution.proved).unwrap();
                }
                Err(reason) => writeln!(lines, "  {reason:?}").unwrap(),
            }
        }
    }
    insta::assert_snapshot!(lines);
}
