use serde_json::{Value, json};

use super::{Club, FIRST_MOVES, beat, begun};
use crate::support::server::{Caller, id_of};

fn nudges(player: &Caller) -> Vec<String> {
    let news = player.get("/api/me/news");
    let texts = news["nudges"]
        .as_array()
        .unwrap()
        .iter()
        .map(|nudge| nudge["text"].as_str().unwrap().to_owned());
    texts.collect()
}

#[test]
fn the_games_that_wait_for_me_come_first_and_the_most_pressing_at_the_top() {
    let club = Club::new();
    let ada = club.member("Ada");
    let ben = club.member("Ben");
    let duel = json!({ "seats": ["me", "open"] });
    let theirs = ben.host(duel.clone(), &[&ada]);
    let alone = ada.host(json!({ "seats": ["me", "easy"] }), &[]);
    let unfilled = ada.host(duel.clone(), &[]);
    let slow = ada.host(duel, &[&ben]);
    let clocked = begun(&ada, &ben);

    let listed = |game: &str, moves: u32, awaits_me: bool| json!({ "id": id_of(game), "moves": moves, "awaits_me": awaits_me });
    let expected = [
        listed(&clocked, 2, true),
        listed(&slow, 0, true),
        listed(&theirs, 0, false),
        listed(&alone, 0, false),
        listed(&unfilled, 0, false),
    ];
    assert_eq!(ada.get("/api/me/news")["games"], json!(expected));
    let elsewhere = ada.get(&format!("/api/me/news?watching={}", id_of(&clocked)));
    assert_eq!(elsewhere["games"], json!(expected[1..]));
}

#[test]
fn a_turn_a_low_clock_and_a_rematch_each_have_a_nudge() {
    let club = Club::new();
    let ada = club.member("Ada");
    let ben = club.member("Ben");
    let finished = beat(&ada, &ben);
    assert!(nudges(&ada).is_empty());
    begun(&ada, &ben);
    assert_eq!(nudges(&ada), ["Your turn in the game with Ben"]);
    club.server.time.advance(9 * 60_000 + 5_000);
    assert_eq!(
        nudges(&ada),
        ["Your time is running out in the game with Ben"]
    );
    ada.command(&finished, json!({ "type": "rematch" }));
    assert_eq!(nudges(&ben), ["A rematch with Ada is waiting"]);
}

#[test]
fn a_waiting_request_hears_of_a_move_by_socket_and_by_poll() {
    let club = Club::new();
    let ada = club.guest("Ada");
    let ben = club.guest("Ben");
    let game = ada.host(json!({ "seats": ["me", "open"] }), &[&ben]);
    let known = ben.get("/api/me/news")["sequence"].clone();
    let mut socket = club.stranger().socket_at("/api/me/news/socket");
    socket.send(json!({ "token": ben.token, "after": known }));
    let polled = std::thread::scope(|scope| {
        let polling = scope.spawn(|| ben.get(&format!("/api/me/news?after={known}")));
        ada.play(&game, 0, FIRST_MOVES[0]);
        polling.join().unwrap()
    });
    assert_eq!(polled["nudges"][0]["kind"], "turn");
    assert_eq!(socket.next_where(Value::is_object), polled);

    ben.ok("DELETE", "/api/sessions", Value::Null);
    socket.send(json!({ "token": ben.token }));
    assert_eq!(socket.next_where(Value::is_object)["error"], "unauthorized");
}
