use std::process::Command;

use serde_json::{Value, json};

use super::{Club, PASSWORD, act, beat, begun, id, profile, refusal, sign_in};
use crate::support::program;
use crate::support::server::{Caller, database};

const A_DAY: u64 = 24 * 60 * 60_000;

fn log(admin: &Caller) -> Vec<String> {
    let info = admin.get("/api/admin");
    let entries = info["log"].as_array().unwrap().iter().rev();
    entries
        .map(|entry| entry["act"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn the_host_makes_an_administrator_while_the_server_runs() {
    let club = Club::new();
    let ada = club.member("Ada");
    let run = |arguments: &[&str]| {
        let mut command = Command::new(program("starhop-server"));
        command.env("STARHOP_LANG", "en");
        let output = command
            .arg("admin")
            .args(arguments)
            .arg("--data")
            .arg(club.folder.path())
            .output()
            .unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    assert!(run(&["Nobody"]).contains("nobody has that username"));
    assert_eq!(run(&["ada"]), "Ada is now an administrator.\n");
    assert_eq!(log(&ada), ["appoint"]);
    run(&["ada", "--revoke"]);
    assert_eq!(
        refusal(ada.call("GET", "/api/admin", Value::Null)),
        "403 not_admin"
    );
}

#[test]
fn a_report_is_read_and_acted_on_and_each_act_is_logged_once() {
    let club = Club::new();
    let admin = club.admin("Host");
    let ada = club.member("Ada");
    let pest = club.member("Pest");
    beat(&pest, &ada);
    let game = begun(&ada, &pest);
    let game_id = ada.get(&game)["id"].clone();
    let twice = |request: Value| {
        act(&admin, request.clone());
        act(&admin, request);
    };
    for _ in 0..2 {
        ada.ok(
            "POST",
            "/api/reports",
            json!({ "player": id(&pest), "game": game_id, "text": "rude" }),
        );
    }
    let reports = admin.get("/api/admin")["reports"].clone();
    assert_eq!(reports.as_array().unwrap().len(), 1);
    assert_eq!(
        [&reports[0]["reporter_name"], &reports[0]["player_name"]],
        ["Ada", "Pest"]
    );

    twice(json!({ "type": "mute", "player": id(&pest), "muted": true }));
    assert_eq!(
        refusal(pest.command(&game, json!({ "type": "chat", "text": "boo" }))),
        "403 muted"
    );
    twice(json!({ "type": "end_game", "game": game_id }));
    assert_eq!(ada.get(&game)["called_off"], true);
    assert_eq!(profile(&ada)["ratings"][0]["games"], 1);
    twice(json!({ "type": "ban", "player": id(&pest), "banned": true }));
    assert_eq!(
        refusal(
            club.stranger()
                .call("POST", "/api/sessions", sign_in("Pest", PASSWORD))
        ),
        "403 banned"
    );
    assert_eq!(ada.get("/api/leaderboard")["leaders"][0]["name"], "Ada");
    twice(json!({ "type": "close_report", "report": reports[0]["report"] }));

    assert_eq!(admin.get("/api/admin")["reports"], json!([]));
    assert_eq!(
        log(&admin),
        ["appoint", "mute", "end_game", "ban", "close_report"]
    );
    assert_eq!(
        admin.status(
            "POST",
            "/api/admin",
            json!({ "type": "ban", "player": id(&admin), "banned": true })
        ),
        409
    );
}

#[test]
fn with_registration_closed_guests_still_play() {
    let club = Club::new();
    act(
        &club.admin("Host"),
        json!({ "type": "registration", "open": false }),
    );
    let guest = club.guest("Ada");
    assert_eq!(
        refusal(guest.call("POST", "/api/account", sign_in("Ada", PASSWORD))),
        "403 registration_closed"
    );
    guest.host(json!({ "seats": ["me", "open"] }), &[]);
    club.signed_in("Host");
}

#[test]
fn a_reset_leaves_one_code_as_the_only_way_in() {
    let club = Club::new();
    let ada = club.member("Ada");
    let reset = act(
        &club.admin("Host"),
        json!({ "type": "reset_password", "player": id(&ada) }),
    );
    assert_eq!(ada.status("GET", "/api/me", Value::Null), 401);
    for password in [PASSWORD, ""] {
        assert_eq!(
            club.stranger()
                .status("POST", "/api/sessions", sign_in("Ada", password)),
            401
        );
    }
    let request = json!({ "username": "Ada", "code": reset["recovery_codes"][0], "new_password": "another one" });
    club.stranger()
        .ok("POST", "/api/sessions/recovery", request);
}

#[test]
fn old_games_and_guests_go_only_when_asked_and_only_if_nothing_needs_them() {
    let club = Club::new();
    let mut admin = club.admin("Host");
    let mut old = club.guest("Old");
    let mut slow = club.guest("Slow");
    let abandoned = old.host(json!({ "seats": ["me", "open"] }), &[]);
    let finished = admin.host(json!({ "seats": ["me", "open"] }), &[&old]);
    old.command(&finished, json!({ "type": "resign" }));
    club.server.time.advance(40 * A_DAY);
    let recent = slow.host(json!({ "seats": ["me", "open"] }), &[]);
    database(club.folder.path())
        .execute_batch("UPDATE credentials SET used = unixepoch('now', '-40 days')")
        .unwrap();
    club.guest("New");
    let club = club.restarted(&mut [&mut admin, &mut old, &mut slow]);
    let names = || club.rows("SELECT name FROM players ORDER BY name");

    assert_eq!(
        admin.status(
            "POST",
            "/api/admin",
            json!({ "type": "clear_games", "days": 1 })
        ),
        422
    );
    act(&admin, json!({ "type": "clear_guests", "days": 30 }));
    assert_eq!(names(), ["Host", "New", "Old", "Slow"]);
    act(&admin, json!({ "type": "clear_games", "days": 30 }));
    act(&admin, json!({ "type": "clear_guests", "days": 30 }));
    assert_eq!(names(), ["Host", "New", "Slow"]);
    assert_eq!(admin.status("GET", &abandoned, Value::Null), 404);
    assert_eq!(slow.play(&recent, 0, "j4-k5").0, 200);
    assert_eq!(admin.get(&finished)["labels"], json!(["Host", "Old"]));
    assert_eq!(
        club.rows("SELECT count FROM admin_log ORDER BY number"),
        ["0", "0", "1", "1"]
    );
}
