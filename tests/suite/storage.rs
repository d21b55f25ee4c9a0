//! Nothing stored is lost: not to another app, a fault, damage or a newer version.

use std::fs;
use std::path::Path;

use serde_json::json;
use starhop_client::{Client, Setup, Shelf, Time};
use starhop_store::{Library, Settings, StoreError, Theme, read_record, save_file};

use crate::support::server::{Caller, Server};
use crate::support::{Person, data, record, type_move};

type Opener = fn(&Path) -> Result<(), String>;

fn copy_of_fixture(name: &str, as_name: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(data("fixtures").join(name), folder.path().join(as_name)).unwrap();
    folder
}

#[test]
fn version_1_of_the_record_opens() {
    let (path, opened) = (
        data("fixtures/record-1.hop"),
        read_record(&data("fixtures/record-1.hop")).unwrap(),
    );
    assert_eq!(opened.to_text(0), fs::read_to_string(path).unwrap());
    assert_eq!(
        (
            opened.game().move_count(),
            opened.table.seed(),
            opened.table.is_paused()
        ),
        (3, 42, true)
    );
}

#[test]
fn version_1_of_the_library_opens() {
    let folder = copy_of_fixture("library-1.sqlite", "library.sqlite");
    let library = Library::open(folder.path()).unwrap();
    assert_eq!(
        library.load(1).unwrap().0,
        read_record(&data("fixtures/record-1.hop")).unwrap()
    );
    assert_eq!(
        (
            library.find("ZOË").unwrap(),
            library.note("best-solitaire").unwrap().unwrap().as_str()
        ),
        (vec![1], "31")
    );
}

#[test]
fn version_1_of_the_settings_opens() {
    let folder = copy_of_fixture("settings-1.toml", "settings.toml");
    let client = Client::new(folder.path().into(), Time::frozen(), || {});
    assert_eq!(
        (
            client.settings().theme,
            client.settings().window,
            client.settings_problem()
        ),
        (Theme::Dark, [900.0, 700.0], None)
    );
    assert_eq!(
        Setup::last(&client).summary(),
        "Super, 3 players · human v hard v human"
    );
}

#[test]
fn version_1_of_the_server_database_opens() {
    let folder = copy_of_fixture("server-1.sqlite", "starhop.sqlite");
    let server = Server::start(folder.path());
    let token = fs::read_to_string(data("fixtures/server-1.token")).unwrap();
    let ada = Caller {
        token: Some(token.trim().to_owned()),
        ..Caller::stranger(&server.url)
    };
    let game = format!(
        "/api/games/{}",
        ada.get("/api/me/games")["games"][0]["id"].as_str().unwrap()
    );
    assert_eq!(
        (
            &ada.get(&game)["offer"]["kind"],
            &ada.get(&format!("{game}/chat"))["lines"][0]["text"]
        ),
        (&json!("draw"), &json!("Good luck"))
    );
    assert_eq!(
        ada.play(&game, 2, "k5-l6").1["moves"],
        json!(["j4-k5", "j14-k13", "k5-l6"])
    );
}

#[test]
fn newer_and_damaged_data_is_refused_untouched() {
    let open_server = |folder: &Path| {
        starhop_server::Server::open(starhop_server::Config::new(folder.into()))
            .map(drop)
            .map_err(|error| error.to_string())
    };
    let open_library = |folder: &Path| {
        Library::open(folder)
            .map(drop)
            .map_err(|error| error.to_string())
    };
    let openers: [(_, _, Opener); 2] = [
        ("library-1.sqlite", "library.sqlite", open_library),
        ("server-1.sqlite", "starhop.sqlite", open_server),
    ];
    for ((fixture, name, open), is_newer) in openers
        .into_iter()
        .flat_map(|opener| [(opener, true), (opener, false)])
    {
        let folder = copy_of_fixture(fixture, name);
        let path = folder.path().join(name);
        match is_newer {
            true => rusqlite::Connection::open(&path)
                .unwrap()
                .pragma_update(None, "user_version", 99)
                .unwrap(),
            false => fs::write(&path, [7; 9_000]).unwrap(),
        }
        let (before, message) = (fs::read(&path).unwrap(), open(folder.path()).unwrap_err());
        assert!(
            message.contains(if is_newer {
                "newer Starhop"
            } else {
                "is damaged"
            }),
            "{message}"
        );
        assert_eq!(fs::read(&path).unwrap(), before);
    }
}

#[test]
fn settings_are_read_as_people_save_them_and_never_clobbered() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    let utf16: Vec<u8> = "\u{FEFF}theme = \"Dark\"\r\nhobby = \"chess\"\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    fs::write(&path, utf16).unwrap();
    Settings::update(folder.path(), |settings| settings.sound = false).unwrap();
    assert!(
        ["theme = \"dark\"", "hobby = \"chess\""]
            .iter()
            .all(|line| fs::read_to_string(&path).unwrap().contains(line))
    );
    for (text, cause) in [
        ("version = 2\ntheme = 5", "newer Starhop"),
        ("\ntheme = “dark”", "line 2"),
        ("animation = \"quick\"", "expected one of"),
    ] {
        fs::write(&path, text).unwrap();
        let message = Settings::update(folder.path(), |_| {})
            .unwrap_err()
            .to_string();
        assert!(
            message.contains(cause) && fs::read_to_string(&path).unwrap() == text,
            "{message}"
        );
    }
}

#[test]
fn two_apps_on_one_game_both_keep_their_moves() {
    let person = Person::new("");
    type_move(&mut person.client.open(record("")), "j4-k5");
    let [mut one, mut other] =
        [person.restarted(), person.restarted()].map(|client| client.resume(1).unwrap());
    type_move(&mut one, "j14-k13");
    type_move(&mut other, "p14-o13");
    assert_eq!(
        [1, 2].map(|id| person.client.resume(id).unwrap().view().moves[1]
            .text
            .clone()),
        ["j14-k13", "p14-o13"]
    );
}

#[test]
fn play_goes_on_with_a_warning_until_saving_works_again() {
    let (folder, time) = (tempfile::tempdir().unwrap(), Time::frozen());
    let home = folder.path().join("home");
    fs::write(&home, "in the way").unwrap();
    let client = Client::new(home.clone(), time.clone(), || {});
    let mut session = client.open(record(""));
    type_move(&mut session, "j4-k5");
    assert!(session.view().warning.unwrap().starts_with("Not saved"));
    fs::remove_file(&home).unwrap();
    time.advance(5_000);
    session.poll();
    assert_eq!(
        (
            session.view().warning,
            Shelf::new(&client).row(0).unwrap().moves
        ),
        (None, 1)
    );
}

#[test]
fn a_refused_save_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.hop");
    save_file(&path, b"old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(matches!(
        save_file(&path, b"new"),
        Err(StoreError::File { .. })
    ));
    assert_eq!(
        (
            fs::read(&path).unwrap(),
            fs::read_dir(folder.path()).unwrap().count()
        ),
        (b"old".to_vec(), 1)
    );
}
