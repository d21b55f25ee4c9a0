use serde_json::{Value, json};

use super::{Club, PASSWORD, id, profile, refusal, resign, sign_in};
use crate::support::eventually;
use crate::support::server::Caller;

fn me_status(caller: &Caller) -> u16 {
    caller.status("GET", "/api/me", Value::Null)
}

#[test]
fn a_guest_keeps_their_games_under_a_username_on_any_device() {
    let club = Club::new();
    let ada = club.guest("Guest");
    let game = ada.host(json!({ "seats": ["me", "open"] }), &[]);
    let made = ada.ok("POST", "/api/account", sign_in(" Ada  L ", PASSWORD));
    assert_eq!(made["recovery_codes"].as_array().unwrap().len(), 8);

    let phone = club.signed_in("ada l");
    assert_eq!(id(&phone), id(&ada));
    assert_eq!(phone.play(&game, 0, "j4-k5").0, 200);
    eventually(|| (phone.get(&game)["seats"][0]["name"] == "Ada L").then_some(()));
    assert_eq!(
        phone.ok("PUT", "/api/me", json!({ "name": "Ben" }))["name"],
        "Ada L"
    );
    assert_eq!(
        refusal(ada.call("POST", "/api/account", sign_in("Other", PASSWORD))),
        "409 has_account"
    );
}

#[test]
fn names_that_look_alike_are_one_name() {
    let club = Club::new();
    for taken in ["Bill", "Eve", "Zoë"] {
        club.member(taken);
    }
    let other = club.guest("Guest");
    let register =
        |name: &str| refusal(other.call("POST", "/api/account", sign_in(name, PASSWORD)));
    for alike in [
        "BILL",
        "BiII",
        "Bi11",
        "\u{412}ill",
        "Ｂｉｌｌ",
        "E\u{3bd}e",
        "ev\u{435}",
        "zoe\u{308}",
    ] {
        assert_eq!(register(alike), "409 name_taken", "{alike}");
    }
    for unfit in [
        "",
        "x",
        "a\u{200b}b",
        "<b>x</b>",
        "--",
        "You",
        &"a".repeat(41),
    ] {
        assert_eq!(register(unfit), "422 invalid", "{unfit}");
    }
    assert_eq!(
        other.status("POST", "/api/account", sign_in("小明", "short")),
        422
    );
    assert_eq!(register("小明"), "200 ok");
}

#[test]
fn no_secret_is_stored_as_it_was_given() {
    let club = Club::new();
    let ada = club.guest("Guest");
    let made = ada.ok("POST", "/api/account", sign_in("Ada", PASSWORD));
    let code = made["recovery_codes"][0].as_str().unwrap();
    assert!(club.rows("SELECT password FROM accounts")[0].starts_with("$argon2id$"));
    for file in std::fs::read_dir(club.folder.path()).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        let stored = String::from_utf8_lossy(&bytes);
        for secret in [
            PASSWORD,
            code,
            &code.replace('-', ""),
            ada.token.as_ref().unwrap(),
        ] {
            assert!(!stored.contains(secret));
        }
    }
}

#[test]
fn a_recovery_code_works_once_and_shuts_everyone_else_out() {
    let club = Club::new();
    let ada = club.guest("Guest");
    let made = ada.ok("POST", "/api/account", sign_in("Ada", PASSWORD));
    let typed = made["recovery_codes"][3]
        .as_str()
        .unwrap()
        .to_uppercase()
        .replace('-', " ");
    let request = json!({ "username": "ada", "code": typed, "new_password": "another one" });
    let back = club.holder_of(&club.stranger().ok(
        "POST",
        "/api/sessions/recovery",
        request.clone(),
    ));

    assert_eq!(back.get("/api/account")["recovery_codes_left"], 7);
    assert_eq!(me_status(&ada), 401);
    assert_eq!(
        club.stranger()
            .status("POST", "/api/sessions/recovery", request),
        401
    );
    assert_eq!(
        club.stranger()
            .status("POST", "/api/sessions", sign_in("Ada", PASSWORD)),
        401
    );
    assert_eq!(
        club.stranger()
            .status("POST", "/api/sessions", sign_in("Ada", "another one")),
        200
    );
}

#[test]
fn an_ended_device_is_refused_even_on_a_socket_that_it_had_open() {
    let club = Club::new();
    let ada = club.member("Ada");
    let mut phone = club.stranger();
    phone.user_agent = "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0";
    let phone = club.holder_of(&phone.ok("POST", "/api/sessions", sign_in("Ada", PASSWORD)));
    let game = ada.host(json!({ "seats": ["me", "open"] }), &[]);
    let mut socket = phone.socket(&game);
    socket.next_where(|frame| frame["game"]["seats"][0]["connected"] == true);

    let device = &ada.get("/api/account")["devices"][1];
    assert_eq!(device["label"], "Firefox, Android");
    let ending = format!("/api/me/devices/{}", device["id"].as_str().unwrap());
    club.member("Ben").ok("DELETE", &ending, Value::Null);
    assert_eq!(me_status(&phone), 200);
    ada.ok("DELETE", &ending, Value::Null);
    socket.send(json!({ "type": "move", "revision": 0, "move": "j4-k5" }));
    assert_eq!(
        socket.next_where(|frame| frame["type"] == "error")["error"],
        "unauthorized"
    );
}

#[test]
fn a_new_password_needs_the_old_and_ends_the_other_devices() {
    let club = Club::new();
    let ada = club.member("Ada");
    let phone = club.signed_in("Ada");
    let change = |old: &str| {
        ada.call(
            "PUT",
            "/api/account/password",
            json!({ "password": old, "new_password": "another one" }),
        )
    };
    assert_eq!(refusal(change("a guess")), "403 wrong_password");
    assert_eq!(me_status(&phone), 200);
    assert_eq!(change(PASSWORD).0, 200);
    assert_eq!([me_status(&ada), me_status(&phone)], [200, 401]);
}

#[test]
fn a_leaked_link_dies_when_its_replacement_is_first_used() {
    let club = Club::new();
    let leaked = club.guest("Ada");
    let unheard = club.holder_of(&leaked.ok("POST", "/api/me/token", Value::Null));
    let fresh = club.holder_of(&leaked.ok("POST", "/api/me/token", Value::Null));
    let own = id(&leaked);
    assert_eq!(id(&fresh), own);
    assert_eq!([&leaked, &unheard, &fresh].map(me_status), [401, 401, 200]);
}

#[test]
fn signing_in_can_bring_a_guests_games_and_studies_along() {
    let club = Club::new();
    let ada = club.member("Ada");
    let guest = club.guest("Visitor");
    let ben = club.guest("Ben");
    let duel = json!({ "seats": ["me", "open"] });
    let finished = guest.host(duel.clone(), &[&ben]);
    ben.command(&finished, resign(2));
    let running = guest.host(duel.clone(), &[&ben]);
    let against_herself = guest.host(duel, &[&ada]);
    guest.ok("POST", "/api/studies", json!({ "record": "j4-k5" }));

    guest.ok("POST", "/api/sessions", sign_in("Ada", PASSWORD));
    assert_eq!(ada.play(&running, 0, "j4-k5").0, 403);
    let bringing = json!({ "username": "Ada", "password": PASSWORD, "bring_games": true });
    for _ in 0..2 {
        guest.ok("POST", "/api/sessions", bringing.clone());
    }
    let (_, moved) = ada.play(&running, 0, "j4-k5");
    assert_eq!(moved["labels"], json!(["Ada", "Ben"]));
    assert_eq!(moved["host"], id(&ada));
    assert_eq!(ada.get("/api/me/record")["results"]["won"], 1);
    assert_eq!(
        ada.get("/api/me/studies")["studies"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    assert_eq!(
        ada.get(&format!("/api/players/{}", id(&ben)))["score"]["won"],
        1
    );
    assert_eq!(
        guest.get("/api/me/games")["games"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    assert_eq!(guest.play(&against_herself, 0, "j4-k5").0, 200);
    assert_eq!(profile(&guest)["has_account"], false);
}

#[test]
fn guessing_is_limited_without_locking_the_owner_out_or_telling_who_exists() {
    let club = Club::with(|config| config.trusted_proxies = vec!["127.0.0.1".parse().unwrap()]);
    let ada = club.member("Ada");
    let from = |host: u8, caller: &Caller| Caller {
        forwarded_for: format!("192.0.2.{host}"),
        ..caller.clone()
    };
    let stranger = club.stranger();
    let try_as = |caller: Caller, name: &str, password: &str| {
        caller.call("POST", "/api/sessions", sign_in(name, password))
    };
    let tries_from = |host, name| {
        (0..30)
            .take_while(|_| try_as(from(host, &stranger), name, "a guess").0 == 401)
            .count()
    };

    assert_eq!(
        try_as(from(9, &stranger), "Ada", "a guess"),
        try_as(from(9, &stranger), "Nobody", "a guess")
    );
    assert_eq!([1, 2, 3].map(|host| tries_from(host, "Ada")), [10, 9, 2]);
    assert_eq!([1, 2, 3].map(|host| tries_from(host, "NOBODY")), [10, 9, 2]);
    assert_eq!(try_as(from(1, &stranger), "Ada", PASSWORD).0, 429);
    assert_eq!(try_as(from(4, &stranger), "Ada", PASSWORD).0, 200);
    assert_eq!(try_as(from(1, &ada), "Ada", PASSWORD).0, 200);
    club.server.time.advance(15 * 60_000);
    assert_eq!(try_as(from(1, &stranger), "Ada", PASSWORD).0, 200);
}
