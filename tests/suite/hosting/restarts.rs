//! An open page keeps the copy of a game with the highest `sequence`, so that must never fall.

use std::path::Path;

use serde_json::json;
use starhop_server::{backup, restore};

use crate::support::server::{Hosting, Server, database};

/// In the microseconds that the calendar adds to `sequence`.
const HOUR: u64 = 3_600_000_000;

fn sequence(hosting: &Hosting, path: &str) -> u64 {
    hosting.ada.get(path)["sequence"].as_u64().unwrap()
}

/// Stops the server, does something to its folder, and starts it again.
pub(super) fn restarted_after(mut hosting: Hosting, meanwhile: impl FnOnce(&Path)) -> Hosting {
    drop(hosting.server);
    meanwhile(hosting.folder.path());
    hosting.server = Server::start(hosting.folder.path());
    hosting.ada.url.clone_from(&hosting.server.url);
    hosting.ben.url.clone_from(&hosting.server.url);
    hosting
}

/// The server as if it had been started with its calendar an hour ahead, so that the next one finds
/// the calendar set back.
fn an_hour_ahead(hosting: Hosting) -> Hosting {
    let before = sequence(&hosting, &hosting.game);
    let hosting = restarted_after(hosting, |data| {
        let sql = format!("UPDATE time SET sequence = sequence + {HOUR}");
        database(data).execute_batch(&sql).unwrap();
    });
    assert!(sequence(&hosting, &hosting.game) > before + HOUR);
    hosting
}

#[test]
fn the_sequence_rises_across_restarts_with_the_calendar_set_back() {
    let mut hosting = an_hour_ahead(Hosting::duel());
    for path in [hosting.game.clone(), "/api/lobby".to_owned()] {
        let before = sequence(&hosting, &path);
        hosting = hosting.restarted();
        assert!(sequence(&hosting, &path) > before, "{path}");
    }
}

#[test]
fn a_server_saves_its_sequence_before_it_issues_any() {
    let hosting = an_hour_ahead(Hosting::new(json!({ "seats": ["me", "open"] })));
    let saved = hosting.rows("SELECT sequence FROM time").concat();
    let unsaved = sequence(&hosting, &hosting.game) - saved.parse::<u64>().unwrap();
    assert!(unsaved < 100, "{unsaved}");
}

#[test]
fn the_sequence_rises_across_a_restore_with_the_calendar_set_back() {
    let hosting = Hosting::duel();
    let monday = hosting.folder.path().join("monday.sqlite");
    backup(hosting.folder.path(), &monday).unwrap();
    let hosting = an_hour_ahead(hosting);
    let before = sequence(&hosting, &hosting.game);
    let hosting = restarted_after(hosting, |data| {
        restore(data, &monday).unwrap();
    });
    assert!(sequence(&hosting, &hosting.game) > before);
}
