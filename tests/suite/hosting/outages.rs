//! Storage that fails while clocks run. `crashes` has the disk that is full.

use std::time::Duration;

use rusqlite::Connection;
use serde_json::{Value, json};
use starhop_server::Time;

use crate::support::eventually;
use crate::support::server::{Caller, Hosting, Server, Socket, database};

/// Ada has moved, and Ben has ten minutes of time that passes by itself.
fn running_duel() -> Hosting {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start_with(folder.path(), |config| config.time = Time::running());
    let ada = Caller::named(&server.url, "Ada");
    let ben = Caller::named(&server.url, "Ben");
    let game = ada.host(
        json!({ "seats": ["me", "open"], "clock": "10m+0s" }),
        &[&ben],
    );
    assert_eq!(ada.play(&game, 0, "j4-k5").0, 200);
    Hosting {
        server,
        ada,
        ben,
        game,
        folder,
    }
}

/// Another program that keeps the server from writing, until it is dropped.
fn lock(hosting: &Hosting) -> Connection {
    let other = database(hosting.folder.path());
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    other
}

fn health(caller: &Caller) -> u16 {
    caller.status("GET", "/healthz", Value::Null)
}

fn time_left(game: &Value) -> u64 {
    game["seats"][1]["time_left"].as_u64().unwrap()
}

#[test]
fn nobody_loses_time_while_moves_cannot_be_stored() {
    let hosting = running_duel();
    let Hosting { ben, game, .. } = &hosting;
    let before = time_left(&ben.get(game));

    let other = lock(&hosting);
    assert_eq!(ben.play(game, 1, "j14-k13").0, 503);
    let stopped = time_left(&ben.get(game));
    assert!(stopped >= before, "{stopped} of {before} is left");
    std::thread::sleep(Duration::from_millis(20));
    assert_eq!(time_left(&ben.get(game)), stopped);

    drop(other);
    eventually(|| (time_left(&ben.get(game)) < stopped).then_some(()));
    assert_eq!(ben.play(game, 1, "j14-k13").0, 200);
}

fn wait_to_hear(socket: &mut Socket, is_halted: bool) {
    eventually(|| {
        let frame = socket.next_where(|_| true);
        (frame["game"]["halted"] == is_halted).then_some(())
    });
}

#[test]
fn players_and_monitors_hear_of_an_outage_and_its_end_though_nobody_moves() {
    let hosting = running_duel();
    let Hosting { ben, game, .. } = &hosting;
    let mut socket = ben.socket(game);

    let other = lock(&hosting);
    wait_to_hear(&mut socket, true);
    assert_eq!(health(ben), 503);

    drop(other);
    wait_to_hear(&mut socket, false);
    assert_eq!(health(ben), 200);
}
