//! Taking one's data, and deleting it.

use serde_json::{Value, json};

use super::{Club, PASSWORD, beat, begun, id, profile, refusal, sign_in};
use crate::support::eventually;
use crate::support::server::{Caller, database};

fn say(player: &Caller, game: &str, text: &str) {
    assert_eq!(
        player
            .command(game, json!({ "type": "chat", "text": text }))
            .0,
        200
    );
}

fn tables_that_hold(club: &Club, words: &str) -> Vec<String> {
    let mut tables = club.rows("SELECT name FROM sqlite_schema WHERE type = 'table'");
    tables.retain(|table| {
        club.rows(&format!("SELECT * FROM {table}"))
            .concat()
            .contains(words)
    });
    tables
}

#[test]
fn a_download_has_everything_of_ones_own_and_nothing_of_anyone_elses() {
    let club = Club::new();
    let ada = club.member("Ada");
    let ben = club.member("Ben");
    let game = beat(&ada, &ben);
    begun(&ada, &ben);
    say(&ada, &game, "well played");
    say(&ben, &game, "thank you");
    ada.ok("POST", "/api/studies", json!({ "record": "m3-o5" }));

    let all = ada.get("/api/me/export");
    assert_eq!(all["name"], "Ada");
    assert_eq!(all["chat"].as_array().unwrap().len(), 1);
    assert_eq!(all["rating_changes"][0]["after"], 1_662);
    assert!(
        all["studies"][0]["record"]
            .as_str()
            .unwrap()
            .contains("m3-o5")
    );
    let games = all["games"].as_array().unwrap();
    assert_eq!(games.len(), 2);
    assert!(
        games
            .iter()
            .all(|game| game["record"].as_str().unwrap().contains("j14-k13"))
    );
    assert!(!all.to_string().contains("argon2"));
}

#[test]
fn a_deleted_player_leaves_no_name_behind_and_opponents_keep_their_games() {
    let club = Club::new();
    let leaver = club.member("Wilhelmina");
    let ben = club.member("Ben");
    let finished = beat(&leaver, &ben);
    let running = begun(&leaver, &ben);
    let unbegun = ben.host(json!({ "seats": ["me", "open"] }), &[&leaver]);
    say(&leaver, &running, "Wilhelmina says hello");
    ben.get("/api/me/record");
    let profile_path = format!("/api/players/{}", id(&leaver));

    assert_eq!(
        refusal(leaver.call("DELETE", "/api/account", json!({}))),
        "403 wrong_password"
    );
    leaver.ok("DELETE", "/api/account", json!({ "password": PASSWORD }));
    assert_eq!(leaver.status("GET", "/api/me", Value::Null), 401);
    assert_eq!(ben.status("GET", &profile_path, Value::Null), 404);
    eventually(|| (club.rows("SELECT count(*) FROM players") == ["1"]).then_some(()));

    assert_eq!(tables_that_hold(&club, "Wilhelmina"), [""; 0]);
    assert_eq!(ben.get(&finished)["places"], json!([1, 2]));
    assert_eq!(ben.get(&running)["places"], json!([2, 1]));
    assert_eq!(ben.get(&unbegun)["seats"][1]["kind"], "open");
    assert_eq!(profile(&ben)["games"][0]["others"], json!([""]));
    assert_eq!(
        ben.get("/api/leaderboard")["leaders"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    club.guest("Guest")
        .ok("POST", "/api/account", sign_in("Wilhelmina", PASSWORD));
}

#[test]
fn a_deletion_that_was_cut_short_is_finished_by_the_next_server() {
    let club = Club::new();
    let leaver = club.member("Wilhelmina");
    let mut ben = club.member("Ben");
    let running = begun(&leaver, &ben);
    let marking = "UPDATE players SET name = '', is_leaving = 1 WHERE name = 'Wilhelmina'";
    database(club.folder.path()).execute_batch(marking).unwrap();
    let _club = club.restarted(&mut [&mut ben]);
    eventually(|| (ben.get(&running)["labels"] == json!(["Red", "Ben"])).then_some(()));
}
