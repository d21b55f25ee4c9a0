//! What the organiser does, and what nobody else may.

use serde_json::{Value, json};

use super::{Event, game_of, points, swiss};
use crate::people::{Club, news_when, refusal};

#[test]
fn a_request_that_cannot_work_is_refused_with_its_cause() {
    let club = Club::new();
    let olga = club.guest("Olga");
    for (field, value, cause) in [
        ("system", json!("ladder"), "the system must be one of"),
        ("rules", json!("classic,players=1"), "from 2 to 6"),
        ("rounds", json!(0), "from 1 to 50 rounds"),
        ("rated", json!(true), "needs a clock"),
        ("no_show", json!(1), "no_show must be from 10"),
        ("starts_at", json!("tonight"), "must be a time such as"),
        ("starts_at", json!("2020-01-01T00:00:00Z"), "has passed"),
        ("name", json!(" "), "name"),
    ] {
        let mut request = json!({ "name": "Cup", "system": "swiss" });
        request[field] = value;
        let (status, answer) = olga.call("POST", "/api/tournaments", request);
        assert!(
            status == 422 && answer["message"].as_str().unwrap().contains(cause),
            "{field}: {answer}"
        );
    }
    assert_eq!(club.rows("SELECT count(*) FROM tournaments"), ["0"]);
}

#[test]
fn a_player_can_do_nothing_that_is_the_organisers() {
    let club = Club::new();
    let event = Event::of_guests(&club, swiss(2), 4);
    event.start();
    let before = event.info();
    let other = &event.players[1].0;
    for command in [
        json!({ "type": "start" }),
        json!({ "type": "schedule" }),
        json!({ "type": "hold", "held": true }),
        json!({ "type": "next_round" }),
        json!({ "type": "add_player", "name": "Gran" }),
        json!({ "type": "add_computer", "level": "easy" }),
        json!({ "type": "remove", "player": other }),
        json!({ "type": "sit_out", "player": other }),
        json!({ "type": "result", "pairing": 0, "places": [1, 2] }),
        json!({ "type": "finish" }),
    ] {
        assert_eq!(
            refusal(event.players[0].1.command(&event.path, command)),
            "403 not_organiser"
        );
    }
    assert_eq!(event.info(), before);
}

#[test]
fn a_request_that_is_sent_twice_is_carried_out_once() {
    let club = Club::new();
    let olga = club.guest("Olga");
    let request = json!({ "system": "swiss", "rounds": 3, "on_boards": true, "nonce": "a" });
    let event = Event::new(olga.clone(), request.clone(), Vec::new());
    assert_eq!(Event::new(olga, request, Vec::new()).path, event.path);
    for name in ["Gran", "Gran", "Tom"] {
        event.order(json!({ "type": "add_player", "name": name, "nonce": name }));
    }
    event.order(json!({ "type": "hold", "held": true }));
    assert_eq!(event.start(), event.start());
    for _ in 0..2 {
        let info = event.order(json!({ "type": "result", "pairing": 0, "places": [1, 2] }));
        assert_eq!(points(&info), [1.0, 0.0]);
        assert_eq!(info["rounds"][0][0]["corrected"], false);
        event.order(json!({ "type": "next_round", "nonce": "after 1" }));
    }
    assert_eq!(event.info()["rounds"].as_array().unwrap().len(), 2);
}

#[test]
fn a_round_waits_for_its_pause_and_for_the_organiser() {
    let club = Club::new();
    let event = Event::of_guests(
        &club,
        json!({ "system": "swiss", "rounds": 3, "pause": 20 }),
        2,
    );
    event.finish(&event.start());
    event.when(|info| info["rounds"][0][0]["places"].is_array());
    assert!(
        event
            .page(&club.stranger(), "")
            .contains("begins within 20")
    );
    club.server.time.advance(20_000);
    let second = event.round(2);
    event.order(json!({ "type": "hold", "held": true }));
    event.finish(&second);
    event.when(|info| info["rounds"][1][0]["places"].is_array());
    club.server.time.advance(60_000);
    assert!(event.order(json!({ "type": "hold", "held": true }))["rounds"][2].is_null());
    assert!(event.order(json!({ "type": "next_round" }))["rounds"][2].is_array());
}

#[test]
fn it_starts_at_its_time_even_if_the_server_was_down_then() {
    let club = Club::new();
    let mut event = Event::of_guests(&club, swiss(1), 2);
    event.order(json!({ "type": "schedule", "starts_at": "2100-01-01T00:00:00Z" }));
    assert_eq!(event.info()["started"], false);
    club.rows("UPDATE tournaments SET state = json_set(state, '$.start_time', unixepoch())");
    let club = club.restarted(&mut []);
    event.move_to(&club.server.url);
    news_when(&event.players[0].1, |news| news["call"].is_string());
}

#[test]
fn computers_fill_places_and_a_wooden_board_gets_its_result_by_hand() {
    let club = Club::new();
    let event = Event::of_guests(
        &club,
        json!({ "system": "round-robin", "rules": "classic,board=small" }),
        0,
    );
    for _ in 0..2 {
        event.order(json!({ "type": "add_computer", "level": "3" }));
    }
    event.order(json!({ "type": "add_player", "name": "=Gran" }));
    event.start();
    for round in 1..=3 {
        for table in event
            .round(round)
            .iter()
            .filter(|table| table["bye"] == false && table["game"].is_null())
        {
            assert!(
                event
                    .page(&event.organiser, "/games")
                    .contains("Enter the result")
            );
            event.order(json!({ "type": "result", "pairing": table["number"], "places": [1, 1] }));
        }
    }
    assert_eq!(
        points(&event.when(|info| info["ended"] == true))
            .iter()
            .sum::<f64>(),
        3.0
    );
    let csv = club
        .stranger()
        .get(&format!("{}/standings.csv", event.path));
    let csv = csv.as_str().unwrap();
    assert!(
        csv.starts_with("\u{feff}rank,name,points,sonneborn_berger,wins,games,status"),
        "{csv}"
    );
    assert!(
        csv.contains(",'=Gran,1,") && csv.contains("Computer (level 3) 2"),
        "{csv}"
    );
}

#[test]
fn removing_a_player_resigns_their_game_and_ending_calls_off_the_others() {
    let club = Club::new();
    let event = Event::of_guests(&club, swiss(3), 4);
    let tables = event.start();
    event.order(json!({ "type": "remove", "player": tables[0]["players"][0] }));
    assert_eq!(
        club.stranger().get(&game_of(&tables[0]))["places"],
        json!([2, 1])
    );
    assert_eq!(
        event
            .seated(&tables[0], 1)
            .status("POST", &format!("{}/join", event.path), Value::Null),
        409
    );
    event.when(|info| info["rounds"][0][0]["places"].is_array());
    let ended = event.order(json!({ "type": "finish" }));
    assert_eq!(points(&ended).iter().sum::<f64>(), 1.0);
    assert_eq!(
        club.stranger().get(&game_of(&tables[1]))["called_off"],
        true
    );
}

#[test]
fn a_deleted_player_leaves_no_name_and_holds_nobody_up() {
    let club = Club::new();
    let event = Event::of_guests(&club, swiss(2), 3);
    let tables = event.start();
    let table = tables.iter().find(|table| table["bye"] == false).unwrap();
    event
        .seated(table, 1)
        .ok("DELETE", "/api/account", json!({}));
    event.round(2);
    assert_eq!(
        event.standing(&table["players"][0])["name"],
        "A deleted player"
    );
}

#[test]
fn a_no_show_who_is_given_the_win_plays_on_and_an_ended_knockout_can_be_corrected() {
    let club = Club::new();
    let event = Event::of_guests(&club, json!({ "system": "knockout" }), 4);
    let tables = event.start();
    event.finish(&tables[1..]);
    club.server.time.advance(120_000);
    event.round(2);
    let info = event.order(json!({ "type": "result", "pairing": 0, "places": [1, 2] }));
    let last = &info["rounds"][1][0];
    assert!(
        last["players"]
            .as_array()
            .unwrap()
            .contains(&tables[0]["players"][0])
            && last["game"].is_string()
    );

    event.order(json!({ "type": "finish" }));
    let info = event.order(json!({ "type": "result", "pairing": 1, "places": [2, 1] }));
    assert_eq!(info["rounds"][1], json!([]));
    assert_eq!(event.standing(&tables[1]["players"][1])["points"], 1.0);
}

#[test]
fn leaving_settles_a_wooden_board_and_a_ban_leaves_nobody_waiting() {
    let club = Club::new();
    let event = Event::of_guests(&club, json!({ "system": "swiss", "on_boards": true }), 4);
    let tables = event.start();
    event
        .seated(&tables[0], 1)
        .command(&event.path, json!({ "type": "withdraw" }));
    assert_eq!(event.round(1)[0]["places"], json!([2, 1]));
    let ban = json!({ "type": "ban", "player": event.info()["organiser"], "banned": true });
    club.admin("Host").ok("POST", "/api/admin", ban);
    assert_eq!(club.stranger().get(&event.path)["ended"], true);
}
