//! Nothing stored is lost: not to another app, a fault, damage or a newer version.

mod files;
mod importing;
mod settings;

use std::fs;
use std::path::Path;

use rusqlite::{Connection, params};
use serde_json::json;
use starhop_client::{Client, Setup, Shelf, Time};
use starhop_store::{Library, Schema, StoreError, Theme, read_record};
use tempfile::TempDir;

use crate::support::server::{Caller, Server};
use crate::support::{Person, data, record, type_move};

const LIBRARY: &str = "library.sqlite";
const SERVER_DATABASE: &str = "starhop.sqlite";

fn copy_of_fixture(name: &str, as_name: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(data("fixtures").join(name), folder.path().join(as_name)).unwrap();
    folder
}

/// What a query of one text column gives.
fn texts(db: &Connection, sql: &str) -> Vec<String> {
    let mut statement = db.prepare(sql).unwrap();
    let rows = statement.query_map([], |row| row.get(0)).unwrap();
    rows.map(Result::unwrap).collect()
}

/// Everything that a library keeps of its games apart from their records, in lower case.
fn stored_listings(folder: &Path) -> String {
    let db = Connection::open(folder.join(LIBRARY)).unwrap();
    let sql = "SELECT lower(concat_ws(' ', title, seats, search)) FROM games";
    texts(&db, sql).join("\n")
}

/// Adds a game to a library of version 1, which kept its title and search text in English.
fn add_version_1_row(db: &Connection, id: i64, title: &str, search: &str, record: &str) {
    let sql = "INSERT INTO games VALUES (?1, 3, ?1, ?2, 'classic', '', 0, NULL, ?3, ?1, ?4)";
    db.execute(sql, params![id, title, search, record]).unwrap();
}

#[test]
fn version_1_of_the_record_opens() {
    let path = data("fixtures/record-1.hop");
    let opened = read_record(&path).unwrap();
    assert_eq!(opened.to_text(0), fs::read_to_string(path).unwrap());
    assert_eq!(opened.game().move_count(), 3);
    assert_eq!(opened.table.seed(), 42);
    assert!(opened.table.is_paused());
}

#[test]
fn version_2_of_the_record_opens() {
    let path = data("fixtures/record-2.hop");
    let opened = read_record(&path).unwrap();
    assert_eq!(opened.to_text(0), fs::read_to_string(path).unwrap());
    assert_eq!(opened.heading().to_string(), "You v Computer (hard)");
    assert_eq!(opened.game().places(), Some(vec![1, 2, 1, 2]));
}

/// Every library fixture has this game first, and these notes.
fn assert_holds_the_winter_cup(library: &Library) {
    let expected = read_record(&data("fixtures/record-1.hop")).unwrap();
    assert_eq!(library.load(1).unwrap().0, expected);
    for search in ["ZOË", "others zoë computer (hard) yellow tournament"] {
        assert_eq!(library.find(search).unwrap(), [1], "{search}");
    }
    let summary = library.summary(1).unwrap();
    assert_eq!(summary.title, "Zoë and 2 others");
    assert_eq!(summary.moves, 3);
    assert_eq!(summary.position.as_ref(), Some(expected.game().position()));

    assert_eq!(library.note("best-solitaire").unwrap().unwrap(), "31");
    let solved = ("hop".to_owned(), "2026-12-25".to_owned());
    assert_eq!(library.notes("solved:").unwrap(), [solved]);
}

#[test]
fn version_1_of_the_library_opens() {
    let folder = copy_of_fixture("library-1.sqlite", LIBRARY);
    assert_holds_the_winter_cup(&Library::open(folder.path()).unwrap());
}

#[test]
fn version_2_of_the_library_opens() {
    let folder = copy_of_fixture("library-2.sqlite", LIBRARY);
    let library = Library::open(folder.path()).unwrap();
    assert_holds_the_winter_cup(&library);
    let titles = [2, 3, 4].map(|id| library.summary(id).unwrap().title);
    assert_eq!(
        titles,
        ["You v Computer (easy)", "Player 1 v Player 2", "The final"]
    );
    assert_eq!(library.find("final red ada").unwrap(), [4]);
}

#[test]
fn every_version_of_the_library_has_a_scoresheet_for_each_game() {
    for version in 1..=3 {
        let folder = copy_of_fixture(&format!("library-{version}.sqlite"), LIBRARY);
        let library = Library::open(folder.path()).unwrap();
        assert_holds_the_winter_cup(&library);
        let sheets = library.scoresheets().unwrap();
        assert_eq!(sheets.len(), library.find("").unwrap().len());
        for filed in &sheets {
            assert_eq!(filed.sheet, library.load(filed.id).unwrap().0.scoresheet());
        }
        assert_eq!(
            sheets.iter().any(|filed| filed.sheet.is_rated),
            version == 3
        );
    }
}

#[test]
fn a_version_1_library_with_a_damaged_page_opens_with_the_rest_of_its_games() {
    const PAGE: usize = 4_096;
    let folder = copy_of_fixture("library-1.sqlite", LIBRARY);
    let path = folder.path().join(LIBRARY);
    let db = Connection::open(&path).unwrap();
    for id in 2..=40 {
        let record = format!("{{game {id} {}}}", "padding ".repeat(100));
        add_version_1_row(&db, id, "A game", "a game", &record);
    }
    drop(db);
    let mut bytes = fs::read(&path).unwrap();
    let is_victim = |page: &&mut [u8]| String::from_utf8_lossy(page).contains("{game 20 ");
    bytes.chunks_mut(PAGE).find(is_victim).unwrap().fill(0xFF);
    fs::write(&path, bytes).unwrap();

    let library = Library::open(folder.path()).unwrap();
    assert_eq!(library.find("").unwrap().len(), 40);
    assert!(library.load(20).is_err());
    assert_eq!(library.summary(40).unwrap().title, "A game");
    assert!(library.load(1).is_ok());
    assert!(!library.notes("").unwrap().is_empty());
}

#[test]
fn upgrading_a_library_keeps_every_row_and_drops_its_english() {
    let folder = copy_of_fixture("library-1.sqlite", LIBRARY);
    let db = Connection::open(folder.path().join(LIBRARY)).unwrap();
    let usual = r#"[Seat1 "You"] [Seat2 "Computer (easy)"] [Player2 "easy"]"#;
    let words = "you v computer (easy) you computer (easy) classic ";
    add_version_1_row(&db, 5, "You v Computer (easy)", words, usual);
    let words = "ada v bo ada bo classic ";
    add_version_1_row(&db, 7, "Ada v Bo", words, "{a damaged record");
    add_version_1_row(&db, 9, "Deleted", "deleted", "");
    db.execute("DELETE FROM games WHERE id = 9", []).unwrap();
    let lasting =
        "SELECT json_array(id, version, updated, rules, position, moves, ended, origin, record)
                   FROM games ORDER BY id";
    let before = texts(&db, lasting);

    let library = Library::open(folder.path()).unwrap();
    assert_eq!(texts(&db, lasting), before);
    assert_eq!(library.find("").unwrap(), [1, 7, 5]);
    assert_eq!(library.find("you v").unwrap(), [5]);
    assert_eq!(library.summary(5).unwrap().title, "You v Computer (easy)");
    let stored = stored_listings(folder.path());
    for english in ["you v", "computer (", "others", "yellow"] {
        assert!(!stored.contains(english), "{stored}");
    }

    assert!(matches!(library.load(7), Err(StoreError::Damaged { .. })));
    assert_eq!(library.find("ada v").unwrap(), [7]);
    assert_eq!(library.summary(7).unwrap().title, "Ada v Bo");
    assert_eq!(library.save(None, &record(""), 0).unwrap().id, 10);
}

#[test]
fn games_are_found_by_words_that_are_not_stored() {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::open(folder.path()).unwrap();
    for text in [
        r#"[You "1"] [Player2 "easy"] [Date "2026-12-25"]"#,
        r#"[Rules "players=3"] [Seat2 "colour:Émile"]"#,
    ] {
        library.save(None, &record(text), 0).unwrap();
    }
    let searches: [(&str, &[i64]); 8] = [
        ("computer", &[1]),
        (" You V ", &[1]),
        ("(easy) classic 2026-12", &[1]),
        ("red and 2 others", &[2]),
        ("colour:éMILE yellow", &[2]),
        ("classic", &[2, 1]),
        ("blue", &[]),
        ("given", &[]),
    ];
    for (search, expected) in searches {
        assert_eq!(library.find(search).unwrap(), expected, "{search}");
    }
    let stored = stored_listings(folder.path());
    for english in ["you v", "computer (", "red", "others"] {
        assert!(!stored.contains(english), "{stored}");
    }
}

#[test]
fn a_title_from_another_app_is_found_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let one = Library::open(folder.path()).unwrap();
    let other = Library::open(folder.path()).unwrap();
    let id = one.save(None, &record(""), 0).unwrap().id;
    assert_eq!(one.find("red v").unwrap(), [id]);

    other.rename(id, "The Final").unwrap();
    assert_eq!(one.find("the final red blue").unwrap(), [id]);
    assert!(one.find("red v").unwrap().is_empty());

    other.rename(id, " ").unwrap();
    assert_eq!(one.summary(id).unwrap().title, "Red v Blue");
}

#[test]
fn version_1_of_the_settings_opens() {
    let folder = copy_of_fixture("settings-1.toml", "settings.toml");
    let client = Client::new(folder.path().into(), Time::frozen(), || {});
    assert_eq!(client.settings().theme, Theme::Dark);
    assert_eq!(client.settings().window, [900.0, 700.0]);
    assert_eq!(client.settings_problem(), None);
    assert_eq!(
        Setup::last(&client).summary(),
        "Super, 3 players · Zoë v hard v human"
    );
}

#[test]
fn version_1_of_the_server_database_opens() {
    let folder = copy_of_fixture("server-1.sqlite", SERVER_DATABASE);
    let server = Server::start(folder.path());
    let token = fs::read_to_string(data("fixtures/server-1.token")).unwrap();
    let ada = Caller {
        token: Some(token.trim().to_owned()),
        ..Caller::stranger(&server.url)
    };
    let listing = ada.get("/api/me/games");
    let game = format!("/api/games/{}", listing["games"][0]["id"].as_str().unwrap());
    assert_eq!(ada.get(&game)["offer"]["kind"], "draw");
    let chat = ada.get(&format!("{game}/chat"));
    assert_eq!(chat["lines"][0]["text"], "Good luck");
    let (_, played) = ada.play(&game, 2, "k5-l6");
    assert_eq!(played["moves"], json!(["j4-k5", "j14-k13", "k5-l6"]));
}

fn library_refusal(folder: &Path) -> String {
    Library::open(folder).unwrap_err().to_string()
}

fn server_refusal(folder: &Path) -> String {
    let config = starhop_server::Config::new(folder.into());
    match starhop_server::Server::open(config) {
        Ok(_) => panic!("the server opened the database"),
        Err(error) => error.to_string(),
    }
}

/// Spoils a library and a server's database, and checks that each is refused and left as it is.
fn assert_refused_untouched(spoil: fn(&Path), cause: &str) {
    type Refusal = fn(&Path) -> String;
    let databases: [(&str, &str, Refusal); 2] = [
        ("library-1.sqlite", LIBRARY, library_refusal),
        ("server-1.sqlite", SERVER_DATABASE, server_refusal),
    ];
    for (fixture, name, refusal) in databases {
        let folder = copy_of_fixture(fixture, name);
        let path = folder.path().join(name);
        spoil(&path);
        let before = fs::read(&path).unwrap();
        let message = refusal(folder.path());
        assert!(message.contains(cause), "{message}");
        assert_eq!(fs::read(&path).unwrap(), before);
    }
}

#[test]
fn newer_data_is_refused_untouched() {
    fn make_newer(path: &Path) {
        let db = Connection::open(path).unwrap();
        db.pragma_update(None, "user_version", 99).unwrap();
    }
    assert_refused_untouched(make_newer, "newer Starhop");
}

#[test]
fn damaged_data_is_refused_untouched() {
    assert_refused_untouched(|path| fs::write(path, [7; 9_000]).unwrap(), "is damaged");
}

#[test]
fn two_apps_on_one_game_both_keep_their_moves() {
    let person = Person::new("");
    type_move(&mut person.client.open(record("")), "j4-k5");
    let mut one = person.restarted().resume(1).unwrap();
    let mut other = person.restarted().resume(1).unwrap();
    type_move(&mut one, "j14-k13");
    type_move(&mut other, "p14-o13");
    for (id, reply) in [(1, "j14-k13"), (2, "p14-o13")] {
        let session = person.client.resume(id).unwrap();
        assert_eq!(session.view().moves[1].text, reply);
    }
}

#[test]
fn play_goes_on_with_a_warning_until_saving_works_again() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().join("home");
    fs::write(&home, "in the way").unwrap();
    let time = Time::frozen();
    let client = Client::new(home.clone(), time.clone(), || {});
    let mut session = client.open(record(""));
    type_move(&mut session, "j4-k5");
    assert!(session.view().warning.unwrap().starts_with("Not saved"));

    fs::remove_file(&home).unwrap();
    time.advance(5_000);
    session.poll();
    assert_eq!(session.view().warning, None);
    assert_eq!(Shelf::new(&client).row(0).unwrap().moves, 1);
}

#[test]
fn every_opening_of_a_database_syncs_through_the_drives_cache() {
    let schema = Schema {
        application_id: 7,
        migrations: &["CREATE TABLE scores (points INTEGER)"],
    };
    let folder = tempfile::tempdir().unwrap();
    for _ in ["created", "opened again"] {
        let db = schema.open(&folder.path().join("scores.sqlite")).unwrap();
        for (pragma, wanted) in [
            ("fullfsync", 1),
            ("checkpoint_fullfsync", 1),
            ("synchronous", 2),
        ] {
            let value: i64 = db
                .pragma_query_value(None, pragma, |row| row.get(0))
                .unwrap();
            assert_eq!(value, wanted, "{pragma}");
        }
    }
}
