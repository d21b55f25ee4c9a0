//! What the server says to readers of different languages.

use serde_json::{Value, json};

use super::english_in;
use crate::people::{Club, begun, id, resign};
use crate::support::server::{Caller, Hosting, id_of};

/// The fields whose values are for people.
const WORDED: [&str; 22] = [
    "about",
    "accept",
    "cells",
    "clock_label",
    "columns",
    "description",
    "detail",
    "feedback",
    "heading",
    "label",
    "labels",
    "lines",
    "message",
    "note",
    "notice",
    "rating_text",
    "reason",
    "summary",
    "text",
    "title",
    "winners",
    "words",
];

fn words_in(answer: &Value, is_worded: bool) -> Vec<String> {
    match answer {
        Value::String(words) if is_worded => vec![words.clone()],
        Value::Array(items) => items
            .iter()
            .flat_map(|item| words_in(item, is_worded))
            .collect(),
        Value::Object(fields) => fields
            .iter()
            .flat_map(|(name, value)| words_in(value, WORDED.contains(&name.as_str())))
            .collect(),
        _ => Vec::new(),
    }
}

fn speaking(caller: &Caller, accept_language: &'static str) -> Caller {
    Caller {
        accept_language,
        ..caller.clone()
    }
}

#[test]
fn a_refusal_follows_the_header_and_keeps_its_code() {
    let club = Club::new();
    for (header, message) in [
        ("", "there is no such game"),
        ("fr-FR, tlh;q=0.8", "there is no such game"),
        ("de;q=0, *", "there is no such game"),
        ("en;q=0.3, fr, de-AT;q=0.9", "diese Partie gibt es nicht"),
        ("de;q=x,;;,=", "there is no such game"),
    ] {
        let (_, refusal) =
            speaking(&club.stranger(), header).call("GET", "/api/games/none", Value::Null);
        assert_eq!(
            refusal,
            json!({ "error": "not_found", "message": message }),
            "{header}"
        );
    }
}

#[test]
fn people_at_one_table_each_read_their_own() {
    let table = Hosting::duel();
    let mut sockets = ["en", "de", "zh", "ja"].map(|code| {
        table
            .ada
            .socket_at(&format!("{}/ws?changes=true&lang={code}", table.game))
    });
    for socket in &mut sockets {
        socket.next_where(|frame| frame["game"].is_object());
    }
    table.ben.command(&table.game, resign(2));
    let games = sockets.map(|mut socket| {
        socket.next_where(|frame| frame["game"]["ended"].is_string())["game"].take()
    });
    insta::assert_json_snapshot!(games.each_ref().map(|game| &game["notice"]));
    for field in ["ended", "moves", "places", "rules", "clock", "permissions"] {
        assert!(
            games.iter().all(|game| game[field] == games[0][field]),
            "{field}"
        );
    }
}

#[test]
fn no_answer_has_english_in_the_made_up_language() {
    let club = Club::new();
    let player = speaking(&club.admin("王小明"), "qps");
    let other = club.member("さくら");
    let rated = begun(&player, &other);
    other.command(&rated, resign(2));
    let against_computer = player.host(
        json!({ "seats": ["me", "easy"], "clock": "5m+3s", "visibility": "public" }),
        &[],
    );
    begun(&player, &other);
    let study = player.ok("POST", "/api/studies", json!({ "game": id_of(&rated) }));
    let study = format!("/api/studies/{}", study["id"].as_str().unwrap());
    let mut answers = vec![
        player.ok("POST", &format!("{against_computer}/hint"), Value::Null),
        player.ok("POST", "/api/exercises/step", json!({ "moves": [] })),
        player.ok("POST", "/api/editor", json!({ "rules": "classic" })),
        player.ok(
            "POST",
            "/api/me/seek",
            json!({ "clock": "5m+3s", "players": 2 }),
        ),
        player.play(&against_computer, 0, "j4-m9").1,
    ];
    let routes = [
        "server",
        "levels",
        "rules?rules=super",
        "exercises",
        "lobby",
        "archive",
        "leaderboard",
        "me/games",
        "me/record",
        "me/news",
        "me/practice",
        "me/studies",
    ];
    let pages = [
        "play",
        "players",
        "leaderboard",
        "account",
        "admin",
        "tournaments",
        "archive",
        &format!("players/{}", id(&other)),
    ]
    .map(|page| format!("portal/{page}"));
    for route in routes.into_iter().chain(pages.iter().map(String::as_str)) {
        answers.push(player.get(&format!("/api/{route}")));
    }
    answers.extend(
        [
            &rated,
            &format!("{rated}/summary"),
            &against_computer,
            &study,
        ]
        .map(|path| player.get(path)),
    );
    let words = words_in(&answers.into(), false).join(" ");
    assert!(words.len() > 10_000);
    assert_eq!(english_in(&words), [""; 0]);
}
