//! Making games, and finding them again.

use std::thread;

use serde_json::{Value, json};

use crate::support::server::{Caller, Hosting, Server, id_of};

fn ids(caller: &Caller, list: &str) -> Vec<String> {
    let listings = caller.get(list);
    let games = listings["games"].as_array().unwrap().iter();
    games
        .map(|game| game["id"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn neither_full_games_nor_one_busy_host_push_a_game_out_of_the_lobby() {
    let Hosting { ada, ben, .. } = &Hosting::duel();
    let invitation = json!({ "seats": ["me", "open"], "visibility": "public" });
    let joinable = ada.host(invitation.clone(), &[]);
    for _ in 0..100 {
        ben.host(invitation.clone(), &[]);
    }
    ada.host(invitation, &[ben]);
    let listed = ids(ada, "/api/lobby");
    assert_eq!(listed.len(), 100);
    assert_eq!(listed[3], id_of(&joinable));
}

#[test]
fn a_host_with_no_seat_finds_the_table_again() {
    let hosting = Hosting::duel();
    let teacher = Caller::named(&hosting.server.url, "Cy");
    let pupils = [&hosting.ada, &hosting.ben];
    let game = teacher.host(json!({ "seats": ["open", "open"] }), &pupils);
    assert_eq!(ids(&teacher, "/api/me/games"), [id_of(&game)]);
    hosting.ben.command(&game, json!({ "type": "resign" }));
    assert_eq!(ids(&teacher, "/api/me/games"), [id_of(&game)]);
}

/// Sends the same request from several threads at once, and returns the answers.
fn create_at_once(caller: &Caller, threads: usize) -> Vec<(u16, Value)> {
    let create = || caller.call("POST", "/api/games", json!({ "seats": ["me", "open"] }));
    thread::scope(|scope| {
        let creating: Vec<_> = (0..threads).map(|_| scope.spawn(create)).collect();
        creating
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .collect()
    })
}

#[test]
fn one_key_makes_one_game_for_each_player() {
    let hosting = Hosting::duel();
    let keyed = |caller: &Caller, key: &str| Caller {
        idempotency_key: key.to_owned(),
        ..caller.clone()
    };
    let answers = create_at_once(&keyed(&hosting.ada, "start-1"), 8);
    let made = &answers[0].1["id"];
    assert!(made.is_string());
    assert!(answers.iter().all(|(_, game)| game["id"] == *made));

    let hosting = hosting.restarted();
    let id_for = |caller, key| create_at_once(&keyed(caller, key), 1)[0].1["id"].clone();
    assert_eq!(id_for(&hosting.ada, "start-1"), *made);
    assert_ne!(id_for(&hosting.ada, "start-2"), *made);
    assert_ne!(id_for(&hosting.ben, "start-1"), *made);
    assert_eq!(
        create_at_once(&keyed(&hosting.ada, &"k".repeat(101)), 1)[0].0,
        422
    );
}

#[test]
fn parallel_requests_do_not_get_past_a_players_limit() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start_with(folder.path(), |_| {});
    let ada = Caller::named(&server.url, "Ada");
    for _ in 0..97 {
        ada.host(json!({ "seats": ["me", "open"] }), &[]);
    }
    let answers = create_at_once(&ada, 16);
    let made = answers.iter().filter(|(status, _)| *status == 200);
    assert_eq!(made.count(), 3);
}
