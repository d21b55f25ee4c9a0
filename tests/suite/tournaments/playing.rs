//! A tournament as its players find it.

use serde_json::{Value, json};

use super::{Event, game_of, points, swiss};
use crate::people::{Club, news_when, profile, refusal};
use crate::support::record;
use crate::support::server::Caller;

const NO_SHOW: u64 = 120_000;

#[test]
fn each_system_runs_to_its_end_by_itself() {
    let club = Club::new();
    for (system, rules, players, rounds, games) in [
        ("swiss", "classic", 5, 3, 6),
        ("round-robin", "tournament", 4, 3, 6),
        ("double-round-robin", "capture", 3, 6, 6),
        ("knockout", "classic,board=small", 5, 3, 4),
        ("swiss", "classic,players=3", 8, 3, 9),
    ] {
        let event = Event::of_guests(&club, json!({ "system": system, "rules": rules }), players);
        event.start();
        let mut played = 0;
        for round in 1..=rounds {
            let tables = event.round(round);
            played += tables.iter().filter(|table| table["bye"] == false).count();
            event.finish(&tables);
        }
        let info = event.when(|info| info["ended"] == true);
        assert_eq!(
            (info["rounds"].as_array().unwrap().len(), played),
            (rounds, games),
            "{system}"
        );
        assert!(points(&info).is_sorted_by(|first, next| first >= next));
        let file = event.organiser.get(&format!("{}/games.hop", event.path));
        let records =
            starhop_format::Record::all_from_bytes(file.as_str().unwrap().as_bytes()).unwrap();
        assert_eq!(records.len(), games, "{system}");
        for view in ["", "/games", "/games/1", "/table", "/players", "/screen"] {
            assert!(
                event.page(&event.organiser, view).contains("Player "),
                "{system} {view}"
            );
        }
    }
}

#[test]
fn a_player_is_called_to_their_game_until_they_have_moved() {
    let club = Club::new();
    let event = Event::of_guests(&club, swiss(1), 2);
    let table = &event.start()[0];
    let first = event.seated(table, 1);
    let news = news_when(first, |news| news["call"] == table["game"]);
    assert_eq!(news["nudges"][0]["text"], "Round 1 of Club night has begun");
    for command in [json!({ "type": "leave" }), json!({ "type": "cancel" })] {
        assert_ne!(first.command(&game_of(table), command).0, 200);
    }
    assert_eq!(first.play(&game_of(table), 0, "j4-k5").0, 200);
    news_when(first, |news| news["call"].is_null());
}

#[test]
fn a_no_show_forfeits_and_gets_no_game_until_they_are_back() {
    let club = Club::new();
    let mut event = Event::of_guests(&club, swiss(3), 4);
    let tables = event.start();
    event.finish(&tables[1..]);
    club.server.time.advance(NO_SHOW);
    let second_round = event.round(2);
    let absent = &tables[0]["players"][0];
    assert_eq!(event.round(1)[0]["absent"], json!([absent]));
    assert_eq!(event.standing(absent)["status"], "away");
    assert!(
        !json!(second_round)
            .to_string()
            .contains(absent.as_str().unwrap())
    );

    let club = club.restarted(&mut []);
    event.move_to(&club.server.url);
    assert_eq!(
        club.stranger().get(&game_of(&tables[0]))["places"],
        json!([2, 1])
    );
    let late = event.seated(&tables[0], 1);
    assert!(event.page(late, "").contains("I am back"));
    assert_eq!(
        late.command(&event.path, json!({ "type": "resume" })).0,
        200
    );
    event.finish(&second_round);
    assert!(
        json!(event.round(3))
            .to_string()
            .contains(absent.as_str().unwrap())
    );
}

#[test]
fn players_come_late_sit_out_and_withdraw() {
    let club = Club::new();
    let mut event = Event::of_guests(&club, swiss(3), 4);
    let tables = event.start();
    event.join(club.guest("Late"));
    let tell = |player: &Caller, command| {
        assert_eq!(
            player.command(&event.path, json!({ "type": command })).0,
            200
        )
    };
    tell(event.seated(&tables[0], 1), "sit_out");
    tell(event.seated(&tables[1], 1), "withdraw");
    event.when(|info| info["rounds"][0][1]["places"] == json!([2, 1]));
    event.finish(&tables[..1]);
    let seated = |round| -> Vec<Value> {
        event
            .round(round)
            .iter()
            .flat_map(|table| table["players"].as_array().unwrap().clone())
            .collect()
    };
    let second = seated(2);
    assert_eq!(second.len(), 3);
    assert!(
        second.contains(&json!(event.players[4].0)) && !second.contains(&tables[0]["players"][0])
    );
    event.finish(&event.round(2));
    let third = seated(3);
    assert!(third.contains(&tables[0]["players"][0]) && !third.contains(&tables[1]["players"][0]));
}

#[test]
fn a_drawn_knockout_game_is_replayed_with_the_seats_swapped() {
    let club = Club::new();
    let event = Event::of_guests(
        &club,
        json!({ "system": "knockout", "rules": "classic" }),
        2,
    );
    let first = event.start().remove(0);
    event.order(json!({ "type": "result", "pairing": 0, "places": [1, 1] }));
    let replay = event.round(1).remove(1);
    assert_eq!(replay["players"][0], first["players"][1]);
    event.finish(std::slice::from_ref(&replay));
    assert_eq!(
        event.when(|info| info["ended"] == true)["standings"][0]["player"],
        replay["players"][0]
    );
}

#[test]
fn a_rated_tournament_needs_accounts_and_a_correction_changes_no_rating() {
    let club = Club::new();
    let request = json!({ "system": "swiss", "rounds": 1, "clock": "10m+5s", "rated": true });
    let event = Event::new(
        club.member("Olga"),
        request,
        vec![club.member("Ada"), club.member("Ben")],
    );
    assert_eq!(
        club.guest("Cy")
            .status("POST", &format!("{}/join", event.path), Value::Null),
        403
    );
    let table = event.start().remove(0);
    let winner = event.seated(&table, 1);
    winner.play(&game_of(&table), 0, "j4-k5");
    event.seated(&table, 2).play(&game_of(&table), 1, "j14-k13");
    event.finish(std::slice::from_ref(&table));
    event.when(|info| info["ended"] == true);
    let ratings = profile(winner)["ratings"].clone();
    assert_eq!(ratings[0]["games"], 1);

    let corrected = event.order(json!({ "type": "result", "pairing": 0, "places": [2, 1] }));
    assert_eq!(corrected["standings"][0]["player"], table["players"][1]);
    assert_eq!(corrected["rounds"][0][0]["corrected"], true);
    assert!(
        event
            .page(&club.stranger(), "/games")
            .contains("Corrected by the organiser")
    );
    assert_eq!(profile(winner)["ratings"], ratings);
    let file = winner.get(&format!("{}/games.hop", event.path));
    assert_eq!(
        record(file.as_str().unwrap()).tag("CorrectedPlaces"),
        Some("2,1")
    );
}

#[test]
fn a_hall_behind_one_address_joins_and_plays_with_the_rate_limits_on() {
    const HALL: usize = 300;
    let club = Club::with(|_| {});
    let event = Event::of_guests(&club, swiss(2), HALL);
    let tables = event.start();
    assert_eq!(tables.len(), HALL / 2);
    let mut sockets = Vec::new();
    for table in &tables {
        for (seat, notation) in [(1, "j4-k5"), (2, "j14-k13")] {
            let player = event.seated(table, seat);
            sockets.push(player.socket(&game_of(table)));
            assert_eq!(
                refusal(player.play(&game_of(table), seat - 1, notation)),
                "200 ok"
            );
        }
    }
    event.finish(&tables);
    assert_eq!(event.round(2).len(), HALL / 2);
    assert!(
        event
            .page(&event.players[0].1, "/standings/part/3")
            .contains("201–300")
    );
}

#[test]
fn a_fast_clock_waits_for_each_first_move() {
    let club = Club::new();
    let event = Event::of_guests(
        &club,
        json!({ "system": "swiss", "rounds": 1, "clock": "15s/move" }),
        2,
    );
    let table = &event.start()[0];
    event.seated(table, 1).play(&game_of(table), 0, "j4-k5");
    club.server.time.advance(NO_SHOW - 1);
    let (status, game) = event.seated(table, 2).play(&game_of(table), 1, "j14-k13");
    assert_eq!((status, &game["clock_running"]), (200, &json!(true)));
    club.server.time.advance(15_000);
    let info = event.when(|info| info["ended"] == true);
    assert_eq!(
        (
            &info["rounds"][0][0]["places"],
            &info["rounds"][0][0]["absent"]
        ),
        (&json!([2, 1]), &json!([]))
    );
}
