use serde_json::{Value, json};

use super::{Club, FIRST_MOVES, beat, begun, id, profile, rated_duel, refusal, resign};
use crate::support::eventually;
use crate::support::server::{Caller, database};

fn ratings(player: &Caller) -> Vec<String> {
    let profile = profile(player);
    let line = |rating: &Value| {
        format!(
            "{} {} after {}",
            rating["kind"].as_str().unwrap(),
            rating["rating"],
            rating["games"]
        )
    };
    profile["ratings"]
        .as_array()
        .unwrap()
        .iter()
        .map(line)
        .collect()
}

#[test]
fn a_result_counts_once_through_repeats_and_restarts() {
    let club = Club::new();
    let mut ada = club.member("Ada");
    let mut ben = club.member("Ben");
    let game = beat(&ada, &ben);
    let _club = club.restarted(&mut [&mut ada, &mut ben]);
    assert_eq!(ben.command(&game, resign(2)).0, 200);
    assert_eq!(
        ben.command(&game, json!({ "type": "chat", "text": "ouch" }))
            .0,
        200
    );

    assert_eq!(ratings(&ada), ["race 1662 after 1"]);
    assert_eq!(ratings(&ben), ["race 1338 after 1"]);
    let summary = ben.get(&format!("{game}/summary"));
    assert_eq!(
        summary["lines"],
        json!([
            "Ada is now rated 1662 (+162).",
            "Ben is now rated 1338 (-162)."
        ])
    );
    assert_eq!(summary["rating_after"]["rating"], 1_338);

    let seen = ben.get(&format!("/api/players/{}", id(&ada)));
    assert_eq!(
        seen["score"],
        json!({ "games": 1, "won": 0, "drawn": 0, "lost": 1 })
    );
    assert_eq!(seen["games"][0]["result"], "won");
    assert_eq!(seen["games"][0]["others"], json!(["Ben"]));

    let (_, old) = ben.command(&game, json!({ "type": "rematch" }));
    let rematch = ada.get(&format!("/api/games/{}", old["rematch"].as_str().unwrap()));
    assert_eq!(
        rematch["ratings"],
        json!([{ "rating": 1_338, "provisional": true }, { "rating": 1_662, "provisional": true }])
    );
}

#[test]
fn a_result_that_cannot_be_rated_is_not_stored_either() {
    let club = Club::new();
    let ada = club.member("Ada");
    let ben = club.member("Ben");
    let game = begun(&ada, &ben);
    let db = database(club.folder.path());
    db.execute_batch(
        "CREATE TRIGGER jam BEFORE INSERT ON rating_changes BEGIN SELECT raise(ABORT, 'jam'); END",
    )
    .unwrap();
    assert_eq!(ben.command(&game, resign(2)).0, 503);
    assert!(ratings(&ada).is_empty());
    db.execute_batch("DROP TRIGGER jam").unwrap();
    assert_eq!(ben.command(&game, resign(2)).0, 200);
    assert_eq!(ratings(&ada), ["race 1662 after 1"]);
}

#[test]
fn only_a_fair_game_between_accounts_can_be_rated() {
    let club = Club::new();
    let ada = club.member("Ada");
    for (field, value) in [
        ("clock", Value::Null),
        ("rules", json!("classic")),
        ("seats", json!(["me", "easy"])),
        ("seats", json!(["me", "me"])),
        ("seats", json!(["me", "open", "open", "open", "open"])),
        (
            "start",
            ada.get("/api/rules?rules=tournament")["head_starts"][0]["start"].clone(),
        ),
    ] {
        let mut request = rated_duel();
        request[field] = value;
        assert_eq!(
            ada.status("POST", "/api/games", request.clone()),
            422,
            "{request}"
        );
    }
    let guest = club.guest("Ben");
    assert_eq!(
        refusal(guest.call("POST", "/api/games", rated_duel())),
        "403 account_needed"
    );
    let table = ada.host(
        json!({ "seats": ["me", "open", "open"], "clock": "5m+3s", "rated": true }),
        &[],
    );
    assert_eq!(
        refusal(guest.call("POST", &format!("{table}/join"), Value::Null)),
        "403 account_needed"
    );
    assert_eq!(
        refusal(guest.command(&table, json!({ "type": "sit", "seat": 3 }))),
        "403 account_needed"
    );
    assert_eq!(
        ada.command(
            &table,
            json!({ "type": "seat_computer", "seat": 2, "level": "easy" })
        )
        .0,
        409
    );
}

#[test]
fn a_rated_game_has_no_hints_takebacks_or_stand_ins() {
    let club = Club::new();
    let ada = club.member("Ada");
    let ben = club.member("Ben");
    let game = begun(&ada, &ben);
    club.server.time.advance(4 * 60_000);
    let shown = ben.get(&game);
    assert_eq!(shown["rated"], true);
    assert_eq!(
        shown["permissions"]["seats"][1],
        json!({ "may": ["offer_draw", "resign", "chat"], "replace": [] })
    );
    assert_eq!(
        ada.status("POST", &format!("{game}/hint"), Value::Null),
        403
    );
    for command in [
        json!({ "type": "takeback", "revision": 2 }),
        json!({ "type": "offer", "kind": "takeback", "revision": 2, "offers": 0 }),
        json!({ "type": "seat_computer", "seat": 1, "level": "easy" }),
    ] {
        assert_eq!(refusal(ben.command(&game, command)), "409 refused");
    }
    club.server.time.advance(7 * 60_000);
    eventually(|| (ratings(&ben) == ["race 1662 after 1"]).then_some(()));
}

#[test]
fn one_that_is_abandoned_before_everyone_has_moved_is_called_off() {
    let club = Club::new();
    let mut ada = club.member("Ada");
    let ben = club.member("Ben");
    let [unbegun, half_begun, resigned] = [(); 3].map(|()| ada.host(rated_duel(), &[&ben]));
    for game in [&half_begun, &resigned] {
        ada.play(game, 0, FIRST_MOVES[0]);
    }
    assert_eq!(
        ben.command(&resigned, json!({ "type": "draw", "revision": 1 }))
            .0,
        409
    );
    assert_eq!(ben.command(&resigned, resign(2)).1["called_off"], true);
    let waiting = ada.host(rated_duel(), &[]);

    let club = club.restarted(&mut [&mut ada]);
    club.server.time.advance(60_000);
    eventually(|| {
        (club.rows("SELECT count(*) FROM games WHERE ending = 'cancelled'") == ["3"]).then_some(())
    });
    assert_eq!(ada.get(&unbegun)["called_off"], true);
    assert_eq!(ada.get(&waiting)["ended"], Value::Null);
    assert!(ratings(&ada).is_empty());
}

#[test]
fn teams_and_tables_have_ratings_of_their_own() {
    let club = Club::new();
    let players = ["Ada", "Ben", "Cy", "Di"].map(|name| club.member(name));
    let [ada, ben, cy, di] = &players;
    beat(ben, ada);
    for rules in [
        "tournament,players=4,teams=opposite",
        "tournament,players=4",
    ] {
        let request = json!({ "rules": rules, "seats": ["me", "open", "open", "open"], "clock": "5m+3s", "rated": true });
        let game = ada.host(request, &[ben, cy, di]);
        for (revision, (player, step)) in players
            .iter()
            .zip(["j4-k5", "g5-i5", "j14-k13", "s13-q13"])
            .enumerate()
        {
            assert_eq!(player.play(&game, revision, step).0, 200, "{step}");
        }
        for seat in [4, 3, 2] {
            players[seat - 1].command(&game, resign(seat));
        }
    }
    assert_eq!(
        ratings(ada),
        [
            "race 1338 after 1",
            "race-table 1832 after 1",
            "race-teams 1582 after 1"
        ]
    );
    assert_eq!(
        ada.get(&format!("/api/players/{}", id(cy)))["score"]["games"],
        1
    );
    let board = club.stranger().get("/api/leaderboard?kind=race-table");
    let names: Vec<&Value> = board["leaders"]
        .as_array()
        .unwrap()
        .iter()
        .map(|leader| &leader["name"])
        .collect();
    assert_eq!(names, ["Ada", "Ben", "Cy", "Di"]);
    assert_eq!(board["kinds"], json!(["race", "race-table", "race-teams"]));
}
