//! Searching the finished public games.

use serde_json::{Value, json};

use crate::people::{Club, resign};
use crate::support::server::Caller;

/// The first to move wins.
fn finished(first: &Caller, second: &Caller, rules: &str, visibility: &str) {
    let game = first.host(
        json!({ "seats": ["me", "open"], "rules": rules, "visibility": visibility }),
        &[second],
    );
    assert_eq!(second.command(&game, resign(2)).0, 200);
}

fn winners(found: &Value) -> Vec<&str> {
    found["games"]
        .as_array()
        .unwrap()
        .iter()
        .map(|game| game["names"][0].as_str().unwrap())
        .collect()
}

#[test]
fn games_are_found_by_player_rules_result_and_date() {
    let club = Club::new();
    let [ada, ben, cy] = ["Ada", "Ben", "Cy"].map(|name| club.guest(name));
    finished(&ada, &ben, "classic", "public");
    finished(&ben, &cy, "classic,board=small", "public");
    finished(&cy, &ada, "capture", "public");
    finished(&ada, &cy, "classic", "private");
    ada.host(
        json!({ "seats": ["me", "open"], "visibility": "public" }),
        &[&ben],
    );
    club.rows("UPDATE games SET created = unixepoch('2026-03-01 23:59') WHERE number = 1");
    for (query, expected) in [
        ("", &["Cy", "Ben", "Ada"][..]),
        ("player=ada", &["Cy", "Ada"]),
        ("player=Ada&result=won", &["Ada"]),
        ("player=Ada&result=lost", &["Cy"]),
        ("result=drawn", &[]),
        ("rules=classic", &["Ben", "Ada"]),
        ("rules=classic,board=small", &["Ben"]),
        ("from=2026-03-01&to=2026-03-01", &["Ada"]),
        ("from=2026-03-02", &["Cy", "Ben"]),
        ("player=%27%20OR%201=1--", &[]),
    ] {
        assert_eq!(
            winners(&club.stranger().get(&format!("/api/archive?{query}"))),
            expected,
            "{query}"
        );
    }
    for query in ["from=yesterday", "result=best", "rules=chess"] {
        assert_eq!(
            ada.status("GET", &format!("/api/archive?{query}"), Value::Null),
            422,
            "{query}"
        );
    }
}

#[test]
fn a_long_list_goes_on_where_it_stopped() {
    let club = Club::new();
    let [ada, ben] = ["Ada", "Ben"].map(|name| club.guest(name));
    finished(&ben, &ada, "classic", "public");
    for _ in 0..50 {
        finished(&ada, &ben, "classic", "public");
    }
    let first = ada.get("/api/archive");
    assert_eq!(winners(&first), ["Ada"; 50]);
    let rest = ada.get(&format!("/api/archive?before={}", first["next"]));
    assert_eq!(winners(&rest), ["Ben"]);
    assert!(rest["next"].is_null());
}
