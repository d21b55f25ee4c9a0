//! Pools, challenges, and who is wanted.

use serde_json::{Value, json};

use super::{Club, beat, id, news_when, path_of, refusal, resign};
use crate::support::server::Caller;

fn seek(player: &Caller, rated: bool) -> (u16, Value) {
    let request = json!({ "clock": "5m+3s", "players": 2, "rated": rated, "nonce": "once" });
    player.call("POST", "/api/me/seek", request)
}

fn summons(player: &Caller) -> String {
    let news = news_when(player, |news| news["summons"].is_string());
    format!("/api/games/{}", news["summons"].as_str().unwrap())
}

fn relate(player: &Caller, other: &Caller, relation: &str) {
    player.ok(
        "PUT",
        &format!("/api/me/relations/{}", id(other)),
        json!({ "relation": relation }),
    );
}

/// Time passes, in steps short enough for these players to stay online.
fn wait_online(club: &Club, seconds: u64, players: &[&Caller]) {
    for _ in 0..seconds {
        club.server.time.advance(1_000);
        for player in players {
            player.get("/api/me/news");
        }
    }
}

#[test]
fn a_pool_pairs_the_nearest_ratings_and_widens_with_waiting() {
    let club = Club::new();
    let [ada, ben, cy, di] = ["Ada", "Ben", "Cy", "Di"].map(|name| club.member(name));
    beat(&ada, &ben);
    for player in [&ada, &ben, &cy, &di] {
        assert_eq!(seek(player, true).0, 200);
    }
    let game = summons(&cy);
    assert_eq!(summons(&di), game);
    assert_eq!(cy.get(&game)["rated"], true);
    assert_eq!(
        ada.get("/api/me/news")["seek"]["label"],
        "5m + 3s a move, 2 players, rated"
    );

    seek(&cy, true);
    assert_eq!(summons(&cy), game, "a repeat is no new seek");
    wait_online(&club, 9, &[&ada, &ben]);
    assert_eq!(summons(&ada), summons(&ben));
}

#[test]
fn guests_are_paired_unrated_and_a_seat_given_up_calls_the_game_off() {
    let club = Club::new();
    let guests = ["Ada", "Ben"].map(|name| club.guest(name));
    assert_eq!(refusal(seek(&guests[0], true)), "403 account_needed");
    for guest in &guests {
        seek(guest, false);
    }
    let game = summons(&guests[0]);
    let host = guests[0].get(&game)["host"].clone();
    let other = guests.iter().find(|guest| host != id(guest)).unwrap();
    assert_eq!(
        other.command(&game, json!({ "type": "leave" })).1["called_off"],
        true
    );
}

#[test]
fn someone_who_has_gone_is_not_paired_and_the_computer_is_offered_instead() {
    let club = Club::new();
    let gone = club.guest("Gone");
    seek(&gone, false);
    club.server.time.advance(6_000);
    let ada = club.guest("Ada");
    seek(&ada, false);
    wait_online(&club, 15, &[&ada]);
    news_when(&ada, |news| news["seek"]["offers_computer"] == true);

    let made = ada.ok("POST", "/api/me/seek/computer", Value::Null);
    assert_eq!(ada.ok("POST", "/api/me/seek/computer", Value::Null), made);
    let game = ada.get(&path_of(&made));
    assert_eq!(
        game["levels"][1],
        ada.get("/api/me/record")["matched_level"]["level"]
    );
    assert_eq!(game["clock"], "5m+3s");
}

#[test]
fn a_challenge_keeps_its_seat_for_one_player() {
    let club = Club::new();
    let ada = club.member("Ada");
    let ben = club.member("Ben");
    let challenge = |name: &str| {
        ada.call(
            "POST",
            "/api/challenges",
            json!({ "name": name, "clock": "1d/move", "rated": true }),
        )
    };
    assert_eq!([challenge("Nobody").0, challenge("Ada").0], [404, 422]);
    let declined = path_of(&challenge("BEN").1);
    assert_eq!(path_of(&challenge("Ben").1), declined);
    assert_eq!(
        ben.get("/api/me/news")["nudges"][0]["text"],
        "A challenge from Ada"
    );
    assert_eq!(
        club.member("Cy")
            .status("POST", &format!("{declined}/join"), Value::Null),
        409
    );
    assert_eq!(
        ben.command(&declined, json!({ "type": "leave" })).1["called_off"],
        true
    );

    let accepted = path_of(&challenge("Ben").1);
    let game = ben.ok("POST", &format!("{accepted}/join"), Value::Null);
    assert_eq!(game["ratings"][0]["rating"], game["ratings"][1]["rating"]);
    assert_eq!(game["ratings"][1]["rating"], 1_500);
}

#[test]
fn a_blocked_player_cannot_get_a_game_in_any_way() {
    let club = Club::new();
    let [ada, pest, cy] = ["Ada", "Pest", "Cy"].map(|name| club.member(name));
    let duel = json!({ "seats": ["me", "open"] });
    let old = ada.host(duel.clone(), &[&pest]);
    ada.command(&old, resign(1));
    let open = ada.host(duel, &[]);
    seek(&ada, false);
    relate(&ada, &pest, "blocked");

    assert_eq!(
        refusal(pest.call("POST", "/api/challenges", json!({ "name": "Ada" }))),
        "403 blocked"
    );
    assert_eq!(
        refusal(pest.call("POST", &format!("{open}/join"), Value::Null)),
        "403 blocked"
    );
    assert_eq!(
        refusal(pest.command(&old, json!({ "type": "rematch" }))),
        "403 blocked"
    );
    seek(&pest, false);
    club.server.time.advance(1);
    seek(&cy, false);
    let labels = cy.get(&summons(&cy))["labels"].to_string();
    assert!(labels.contains("Cy") && labels.contains("Ada") != labels.contains("Pest"));

    relate(&ada, &pest, "none");
    pest.ok("POST", &format!("{open}/join"), Value::Null);
}

#[test]
fn those_who_ask_for_news_are_online_until_they_stop() {
    let club = Club::new();
    let [ada, ben, cy] = ["Ada", "Ben", "Cy"].map(|name| club.member(name));
    relate(&ada, &ben, "followed");
    relate(&ada, &cy, "blocked");
    for player in [&ben, &cy, &club.guest("Guest")] {
        player.get("/api/me/news");
    }
    let listed = json!([{ "id": id(&ben), "name": "Ben", "is_online": true }]);
    let people = ada.get("/api/people");
    assert_eq!([&people["online"], &people["followed"]], [&listed, &listed]);
    assert_eq!(people["online_count"], 3);
    club.server.time.advance(5_000);
    assert_eq!(ada.get("/api/people")["followed"][0]["is_online"], false);
}
