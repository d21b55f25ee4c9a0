//! Studies, engine lines and practice on a server.

use serde_json::{Value, json};

use crate::support::server::{Caller, Hosting, Server, id_of};

fn path_of(study: &Value) -> String {
    format!("/api/studies/{}", study["id"].as_str().unwrap())
}

fn play(revision: u64, place: &str, written: &str) -> Value {
    json!({ "revision": revision, "place": place, "edit": { "type": "play", "moves": [written] } })
}

#[test]
fn a_study_is_read_by_anyone_changed_by_its_owner_and_outlasts_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let [ada, ben] = ["Ada", "Ben"].map(|name| Caller::named(&server.url, name));
    let wanted = json!({ "record": "j4-k5 j14-k13" });
    let study = path_of(&ada.ok("POST", "/api/studies", wanted.clone()));
    assert_eq!(path_of(&ada.ok("POST", "/api/studies", wanted)), study);

    let changes = format!("{study}/changes");
    assert_eq!(ben.status("POST", &changes, play(0, "1", "p14-o13")), 403);
    assert_eq!(
        ada.ok("POST", &changes, play(0, "1", "p14-o13"))["spot"]["place"],
        "1.0.1"
    );
    let repeated = ada.ok("POST", &changes, play(0, "1", "p14-o13"));
    assert_eq!(
        (&repeated["revision"], &repeated["spot"]["place"]),
        (&json!(1), &json!("1.0.1"))
    );
    assert_eq!(ada.status("POST", &changes, play(0, "1", "n14-m13")), 409);
    assert_eq!(ada.status("POST", &changes, play(1, "1.5.1", "k5-l6")), 409);
    assert_eq!(ada.status("POST", &changes, play(1, "1", "k5-l6")), 422);
    assert_eq!(ben.status("DELETE", &study, Value::Null), 403);
    assert_eq!(ada.get("/api/me/studies")["studies"][0]["moves"], 3);

    drop(server);
    let server = Server::start(folder.path());
    let read = Caller::stranger(&server.url).get(&study);
    assert_eq!(
        (&read["rows"][2]["text"], &read["is_mine"]),
        (&json!("p14-o13"), &json!(false))
    );
}

#[test]
fn a_long_study_is_taken_and_one_past_the_limit_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let ada = Caller::named(&server.url, "Ada");
    let long = "j4-k5 (m3-o5) j14-k13 k5-j4 k13-j14 ".repeat(2_000);
    let study = ada.ok("POST", "/api/studies", json!({ "record": long }));
    assert_eq!(study["rows"].as_array().unwrap().len(), 10_000);
    let wordy = format!("j4-k5 {{{}}}", "a".repeat(600 << 10));
    assert_eq!(
        ada.status("POST", "/api/studies", json!({ "record": wordy })),
        422
    );
}

#[test]
fn the_engine_does_not_help_against_people_and_its_help_is_counted_against_the_computer() {
    let Hosting {
        ada,
        game,
        server,
        folder: _folder,
        ..
    } = Hosting::duel();
    ada.play(&game, 0, "j4-k5");
    assert_eq!(
        ada.status("POST", "/api/studies", json!({ "game": id_of(&game) })),
        403
    );
    let analyse = |caller: &Caller, moves: &str, place: &str| {
        let study = path_of(&caller.ok("POST", "/api/studies", json!({ "record": moves })));
        caller.call(
            "POST",
            &format!("{study}/analysis"),
            json!({ "place": place, "lines": 2 }),
        )
    };
    assert_eq!(analyse(&ada, "j4-k5 j14-k13", "2").0, 403);
    assert_eq!(
        analyse(&ada, "m3-o5", "1").1["lines"]
            .as_array()
            .unwrap()
            .len(),
        2
    );

    let cleo = Caller::named(&server.url, "Cleo");
    let rated = cleo.host(json!({ "seats": ["7", "me"] }), &[]);
    let first_move =
        crate::support::eventually(|| cleo.get(&rated)["moves"][0].as_str().map(str::to_owned));
    assert_eq!(cleo.get(&rated)["rated"], true);
    assert_eq!(analyse(&cleo, &first_move, "1").0, 200);
    assert_eq!(cleo.get(&rated)["rated"], false);
}

#[test]
fn a_missed_puzzle_is_rated_once_and_comes_back_the_next_day() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let ada = Caller::named(&server.url, "Ada");
    let id = &starhop_ai::coach::Exercise::puzzles()[0].id;
    let on = |date: &str| ada.get(&format!("/api/me/practice?date={date}"));
    let give_up = || {
        ada.ok(
            "POST",
            &format!("/api/me/practice/{id}?date=2027-02-28"),
            json!({ "moves": [], "gave_up": true }),
        )
    };
    give_up();
    let after_one = on("2027-02-28");
    give_up();
    assert_eq!(
        (on("2027-02-28"), &after_one["due"]),
        (after_one.clone(), &json!([]))
    );
    assert!(after_one["rating"].as_i64().unwrap() < 1_000);
    assert_eq!(on("2027-03-01")["due"][0]["id"], *id);
}
