//! Every version of the server's database opens, and answers as it did.
//!
//! The first release made `server-1-varied.sqlite`. `server-1-varied.json` has its players' tokens,
//! its games' paths by name, and what that release answered just before it stopped.
//! `server-2.sqlite` and those after it are the same data at later versions. Version 5 also has a game in parts.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

use serde_json::{Value, json};
use starhop_server::Config;
use tempfile::TempDir;

use crate::support::server::{Caller, Server, database, id_of, rows};
use crate::support::{data, eventually, program};

const VERSION_1: &str = "server-1-varied.sqlite";
const EVERY_VERSION: [&str; 9] = [
    VERSION_1,
    "server-2.sqlite",
    "server-3.sqlite",
    "server-4.sqlite",
    "server-5.sqlite",
    "server-6.sqlite",
    "server-7.sqlite",
    "server-8.sqlite",
    "server-9.sqlite",
];
/// The release's clocks ran on for a moment after it had answered.
const CLOCK_DRIFT: u64 = 5_000;

static RELEASE: LazyLock<Value> = LazyLock::new(|| {
    let text = fs::read_to_string(data("fixtures/server-1-varied.json")).unwrap();
    serde_json::from_str(&text).unwrap()
});

fn game(name: &str) -> &'static str {
    RELEASE["games"][name].as_str().unwrap()
}

fn player(server: &Server, name: &str) -> Caller {
    Caller::with_token(&server.url, RELEASE["tokens"][name].as_str().unwrap())
}

/// A data folder with a copy of a fixture, whose games are made recent enough for the lobby.
fn restored(fixture: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("starhop.sqlite");
    fs::copy(data("fixtures").join(fixture), copy).unwrap();
    let shift = rows(
        folder.path(),
        "SELECT unixepoch() - max(created) FROM games",
    )
    .concat();
    execute(
        folder.path(),
        &format!("UPDATE games SET created = created + {shift}"),
    );
    folder
}

fn execute(data: &Path, sql: &str) {
    database(data).execute_batch(sql).unwrap();
}

fn version(data: &Path) -> String {
    rows(data, "PRAGMA user_version").concat()
}

/// Checks that `now` has everything that `then` had. It may have more fields.
fn assert_says_the_same(now: &Value, then: &Value, place: &str) {
    match then {
        Value::Object(fields) => {
            for (name, value) in fields {
                assert_says_the_same(&now[name], value, &format!("{place}.{name}"));
            }
        }
        Value::Array(items) => {
            assert_eq!(now.as_array().unwrap().len(), items.len(), "{place}");
            for (index, item) in items.iter().enumerate() {
                assert_says_the_same(&now[index], item, &format!("{place}.{index}"));
            }
        }
        Value::Number(time) if place.ends_with(".time_left") => {
            let drift = time.as_u64().unwrap().abs_diff(now.as_u64().unwrap());
            assert!(drift < CLOCK_DRIFT, "{place}: {now}");
        }
        Value::String(record) if place.ends_with("/record") => {
            assert_eq!(without_times(now.as_str().unwrap()), without_times(record));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

fn without_times(record: &str) -> Vec<&str> {
    let lines = record.lines();
    lines
        .filter(|line| !line.starts_with("[TimeLeft"))
        .collect()
}

fn assert_answers_as_the_release_did(server: &Server) {
    for asked in RELEASE["answers"].as_array().unwrap() {
        let caller = match asked["caller"].as_str() {
            Some(name) => player(server, name),
            None => Caller::stranger(&server.url),
        };
        let path = asked["path"].as_str().unwrap();
        assert_says_the_same(&caller.get(path), &corrected(asked), path);
    }
}

/// What the release answered, but for the things that it had wrong.
fn corrected(asked: &Value) -> Value {
    let mut answer = asked["answer"].clone();
    let path = asked["path"].as_str().unwrap();
    if let Some(Value::Array(games)) = answer.get_mut("games") {
        correct_list(games, asked);
    }
    if let Some(Value::Array(seats)) = answer.get_mut("seats") {
        // Nobody has had the time to come back to a server that has just started.
        for seat in seats.iter_mut().filter(|seat| seat["kind"] == "person") {
            seat["replaceable"] = false.into();
        }
    }
    if path == game("capture") {
        // Several computers of one level play in it.
        answer["notice"] = "Computer (easy, seat 1) wins: no hop is left".into();
    }
    answer
}

fn correct_list(games: &mut Vec<Value>, asked: &Value) {
    let rematch = id_of(game("reserved"));
    // A seat in the rematch is kept for Ben. It is the oldest of his unfinished games.
    if asked["caller"] == "Ben" {
        let unfinished = games.partition_point(|listing| listing["ended"].is_null());
        games.insert(unfinished, json!({ "id": rematch }));
    }
    for listing in games.iter_mut().filter(|listing| listing["id"] == rematch) {
        listing["open_seats"] = 0.into();
        listing["names"] = json!(["Reserved for Red", "Ada"]);
    }
    if asked["path"] == "/api/lobby" {
        games.sort_by_key(|listing| listing["open_seats"] == 0);
    }
}

fn assert_play_goes_on(server: &Server) {
    let ada = player(server, "Ada");
    let ben = player(server, "Ben");

    let repeat = json!({ "type": "chat", "text": "A draw?", "key": "k" });
    assert_eq!(ben.command(game("draw_offered"), repeat).1["chat_count"], 1);
    let agree = json!({ "type": "draw", "revision": 2 });
    assert_eq!(
        ada.command(game("draw_offered"), agree).1["ended"],
        "agreed"
    );

    let join = format!("{}/join", game("reserved"));
    assert_eq!(
        player(server, "Dee").status("POST", &join, Value::Null),
        409
    );
    ben.command(game("won"), json!({ "type": "rematch" }));
    assert_eq!(ada.get(game("reserved"))["seats"][0]["name"], "Ben");

    let computers = game("computers_playing");
    let revision = ada.get(computers)["revision"].clone();
    eventually(|| (ada.get(computers)["revision"] != revision).then_some(()));
}

#[test]
fn every_version_answers_as_the_release_did_and_play_goes_on() {
    for fixture in EVERY_VERSION {
        let folder = restored(fixture);
        let server = Server::start(folder.path());
        assert_answers_as_the_release_did(&server);
        assert_play_goes_on(&server);
    }
}

#[test]
fn a_backup_of_every_version_restores() {
    for fixture in EVERY_VERSION {
        let folder = restored(fixture);
        let elsewhere = tempfile::tempdir().unwrap();
        let copy = folder.path().join("monday.sqlite");
        starhop_server::backup(folder.path(), &copy).unwrap();
        starhop_server::restore(elsewhere.path(), &copy).unwrap();
        assert_answers_as_the_release_did(&Server::start(elsewhere.path()));
    }
}

#[test]
fn a_record_in_parts_is_read_whole() {
    let folder = restored("server-5.sqlite");
    let server = Server::start(folder.path());
    let game = Caller::stranger(&server.url).get("/api/games/4fb145abe44f13761ef10b09");
    assert_eq!(game["moves"], json!(["j4-k5", "j14-k13", "p4-o5"]));
}

#[test]
fn games_from_the_release_are_results_with_no_rating() {
    let folder = restored(VERSION_1);
    let server = Server::start(folder.path());
    let record = player(&server, "Ada").get("/api/me/record");
    assert_eq!(
        record["results"],
        json!({ "games": 4, "won": 2, "drawn": 1, "lost": 1 })
    );
    assert_eq!(record["rated_games"], 0);
}

#[test]
fn a_stored_scoresheet_is_read() {
    let folder = restored("server-6.sqlite");
    let server = Server::start(folder.path());
    let fay = Caller::with_token(
        &server.url,
        "ae2075f94e49fda99533d483dd0326a7ee0e1531fe5a6906",
    );
    let record = fay.get("/api/me/record");
    assert_eq!(record["by_level"][0]["level"], 7);
    assert_eq!(record["rated_games"], 1);
}

#[test]
fn a_stored_study_and_stored_practice_are_read() {
    let folder = restored("server-7.sqlite");
    let server = Server::start(folder.path());
    let fay = Caller::with_token(
        &server.url,
        "ae2075f94e49fda99533d483dd0326a7ee0e1531fe5a6906",
    );
    let listed = &fay.get("/api/me/studies")["studies"][0];
    let study = fay.get(&format!("/api/studies/{}", listed["id"].as_str().unwrap()));
    assert_eq!(
        study["record"],
        fs::read_to_string(data("fixtures/record-2-study.hop")).unwrap()
    );
    assert_eq!(
        fay.get("/api/me/practice?date=2027-01-01")["due"][0]["id"],
        "p91844b36"
    );
}

#[test]
fn a_stored_account_signs_in_and_has_its_rating() {
    let folder = restored("server-8.sqlite");
    let server = Server::start(folder.path());
    let stranger = Caller::stranger(&server.url);
    let proof = json!({ "username": "GIL", "password": "correct horse" });
    let gil = stranger.ok("POST", "/api/sessions", proof);
    let profile = stranger.get(&format!("/api/players/{}", gil["id"].as_str().unwrap()));
    assert_eq!(profile["ratings"][0]["rating"], 1_662);
}

#[test]
fn a_stored_tournament_has_its_results_and_goes_on() {
    let folder = restored("server-9.sqlite");
    let server = Server::start(folder.path());
    let proof = json!({ "username": "Gil", "password": "correct horse" });
    let session = Caller::stranger(&server.url).ok("POST", "/api/sessions", proof);
    let gil = Caller::with_token(&server.url, session["token"].as_str().unwrap());
    let path = format!(
        "/api/tournaments/{}",
        rows(folder.path(), "SELECT id FROM tournaments").concat()
    );
    let (_, info) = gil.command(&path, json!({ "type": "next_round" }));
    assert_eq!(info["rounds"][0][0]["places"], json!([1, 1]));
    assert_eq!(info["rounds"][0][0]["corrected"], true);
    assert_eq!(info["rounds"][1].as_array().unwrap().len(), 2);
}

fn open(data: &Path) -> bool {
    starhop_server::Server::open(Config::new(data.into())).is_ok()
}

#[test]
fn results_and_seats_become_rows() {
    let folder = restored(VERSION_1);
    assert!(open(folder.path()));
    let of_game = |name, sql: &str| {
        let sql = format!("{sql} WHERE game = '{}'", id_of(game(name)));
        rows(folder.path(), &sql)
    };

    let result = "SELECT ending, place FROM results JOIN games ON id = game";
    assert_eq!(of_game("won", result), ["goal 1", "goal 2"]);
    assert_eq!(of_game("drawn", result), ["agreed 1", "agreed 1"]);
    assert_eq!(of_game("timed_out", result), ["timeout 1", "timeout 2"]);
    let of_three = of_game("three_resigned", result);
    assert_eq!(of_three, ["resign 2", "resign 3", "resign 1"]);
    assert!(of_game("six_waiting", result).is_empty());

    let seats = "SELECT holder, name, level FROM participants";
    assert_eq!(of_game("reserved", seats), ["reserved  -", "person Ada -"]);
    assert_eq!(of_game("taken_over", seats)[0], "computer  easy");
    let former = "SELECT name FROM former_participants JOIN players ON id = player ORDER BY name";
    // The computer took Ben's seat, and Eve hosts a game in which she never had one.
    assert_eq!(rows(folder.path(), former), ["Ben", "Eve"]);
    let states = rows(folder.path(), "SELECT state FROM games").concat();
    assert!(!states.contains("owners"));
}

#[test]
fn damaged_games_are_kept_as_they_are_and_stop_nothing() {
    let folder = restored(VERSION_1);
    for (name, damage) in [
        ("won", "record = 'hello'"),
        ("drawn", "state = '{\"owners\": 5}'"),
        ("timed_out", "listing = 'hello'"),
        (
            "three_resigned",
            "listing = 5, state = x'ff', record = x'ff00'",
        ),
    ] {
        let id = id_of(game(name));
        let sql = format!("UPDATE games SET {damage} WHERE id = '{id}'");
        execute(folder.path(), &sql);
    }
    let ended = "SELECT id, hex(record) FROM games WHERE ended ORDER BY rowid";
    let records = rows(folder.path(), ended);

    let server = Server::start(folder.path());
    let ended = "SELECT id, hex(record) FROM games WHERE ending NOT NULL ORDER BY number";
    assert_eq!(rows(folder.path(), ended), records);
    let kept_states = "SELECT count(*) FROM games WHERE state IN ('{\"owners\": 5}', x'ff')";
    assert_eq!(rows(folder.path(), kept_states), ["2"]);

    let ada = player(&server, "Ada");
    let listed = ada.get("/api/me/games").to_string();
    for (name, status, is_listed) in [
        ("won", 503, true),
        ("drawn", 503, true),
        ("timed_out", 200, true),
        ("three_resigned", 503, false),
    ] {
        assert_eq!(ada.status("GET", game(name), Value::Null), status, "{name}");
        assert_eq!(listed.contains(id_of(game(name))), is_listed, "{name}");
    }
}

#[test]
fn an_upgrade_that_fails_at_its_last_game_leaves_version_1_whole() {
    let folder = restored(VERSION_1);
    let games = rows(folder.path(), "SELECT * FROM games");
    execute(
        folder.path(),
        "CREATE TRIGGER refuse BEFORE DELETE ON games WHEN old.due = 0
         BEGIN SELECT raise(ABORT, 'no'); END",
    );
    assert!(!open(folder.path()));
    assert_eq!(version(folder.path()), "1");
    assert_eq!(rows(folder.path(), "SELECT * FROM games"), games);

    execute(folder.path(), "DROP TRIGGER refuse");
    assert_answers_as_the_release_did(&Server::start(folder.path()));
}

/// Starts the program, and kills it this long after its first log line, which tells of the upgrade.
fn kill_while_upgrading(data: &Path, delay: Duration) {
    let mut child = Command::new(program("starhop-server"))
        .args(["--listen", "127.0.0.1:0", "--data"])
        .arg(data)
        .env("STARHOP_LOG", "starhop_server=info")
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut log = BufReader::new(child.stderr.take().unwrap());
    log.read_line(&mut String::new()).unwrap();
    std::thread::sleep(delay);
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
fn a_server_that_is_killed_while_upgrading_loses_nothing() {
    let folder = restored(VERSION_1);
    let add_copies = format!(
        "WITH RECURSIVE copies(n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM copies WHERE n < 2000)
         INSERT INTO games
         SELECT 'copy' || n, created, host, public, ended, due, listing, state, record
         FROM copies, games WHERE id = '{}'",
        id_of(game("capture"))
    );
    execute(folder.path(), &add_copies);
    let all_games = "SELECT id FROM games ORDER BY rowid";
    let games = rows(folder.path(), all_games);

    for milliseconds in [0, 20, 100, 300] {
        kill_while_upgrading(folder.path(), Duration::from_millis(milliseconds));
        assert_eq!(rows(folder.path(), "PRAGMA integrity_check"), ["ok"]);
        assert_eq!(rows(folder.path(), all_games), games);
        if version(folder.path()) != "1" {
            break;
        }
    }
    assert_answers_as_the_release_did(&Server::start(folder.path()));
    let places = "SELECT count(*) FROM results WHERE game LIKE 'copy%'";
    assert_eq!(rows(folder.path(), places), ["6000"]);
}
