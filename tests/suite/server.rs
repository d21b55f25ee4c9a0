//! The server's routes and socket, as any program would use them.

use std::net::Ipv4Addr;

use serde_json::{Value, json};
use starhop_rules::Position;

use crate::support::server::{Caller, Hosting, Server, Socket, id_of};
use crate::support::{NEARLY_HOME, eventually};

fn seat_computer(seat: usize) -> Value {
    json!({ "type": "seat_computer", "seat": seat, "level": "easy" })
}

/// The status of a request with no body to one of a game's routes.
fn post_status(caller: &Caller, game: &str, route: &str) -> u16 {
    caller.status("POST", &format!("{game}/{route}"), Value::Null)
}

/// Sends a frame that must be refused, and returns the error's code.
fn refusal_of(socket: &mut Socket, message: Value) -> String {
    socket.send(message);
    let refusal = socket.next_where(|frame| frame["type"] == "error");
    refusal["error"].as_str().unwrap().to_owned()
}

#[test]
fn a_move_is_checked_and_plays_once() {
    let Hosting { ada, ben, game, .. } = &Hosting::duel();
    assert_eq!(ben.play(game, 0, "j14-k13").0, 403);
    assert_eq!(ada.play(game, 5, "j4-k5").0, 409);
    assert_eq!(ada.play(game, 0, "j4-l6").0, 422);
    assert_eq!(ada.play(game, 0, "hello").0, 422);

    let revision_after = |(status, shown): (u16, Value)| {
        assert_eq!(status, 200);
        shown["revision"].clone()
    };
    assert_eq!(revision_after(ada.play(game, 0, "j4-k5")), 1);
    assert_eq!(revision_after(ada.play(game, 0, "j4-k5")), 1);
    assert_eq!(revision_after(ben.play(game, 1, "j14-k13")), 2);
    assert_eq!(revision_after(ada.play(game, 0, "J4-K5")), 2);
    assert_eq!(ada.play(game, 0, "p4-o5").0, 409);
}

/// Tries everything that a seated player can do, by route and by socket.
fn assert_all_refused(caller: &Caller, game: &str, status: u16) {
    let commands = [
        json!({ "type": "resign" }),
        json!({ "type": "draw", "revision": 0 }),
        json!({ "type": "takeback", "revision": 0 }),
        json!({ "type": "decline" }),
        json!({ "type": "chat", "text": "hi" }),
        json!({ "type": "rematch" }),
        seat_computer(1),
    ];
    let mut socket = caller.socket(game);
    for command in commands {
        assert_eq!(caller.command(game, command.clone()).0, status, "{command}");
        let frame = json!({ "type": "command", "command": command });
        let code = refusal_of(&mut socket, frame);
        assert!(["unauthorized", "not_seated", "not_host"].contains(&code.as_str()));
    }
    let frame = json!({ "type": "move", "revision": 0, "move": "j4-k5" });
    refusal_of(&mut socket, frame);
    assert_eq!(caller.play(game, 0, "j4-k5").0, status);
    assert_eq!(post_status(caller, game, "hint"), status);
}

#[test]
fn strangers_spectators_and_the_wrong_seat_change_nothing() {
    let hosting = Hosting::duel();
    let Hosting { ada, ben, game, .. } = &hosting;
    let url = &hosting.server.url;
    let stranger = Caller::stranger(url);
    let spectator = Caller::named(url, "Cy");
    let forger = Caller::with_token(url, ada.get("/api/me")["id"].as_str().unwrap());
    let before = ada.get(&format!("{game}/record"));

    assert_all_refused(&stranger, game, 401);
    assert_all_refused(&forger, game, 401);
    assert_all_refused(&spectator, game, 403);
    for (method, path) in [
        ("GET", "/api/me"),
        ("PUT", "/api/me"),
        ("GET", "/api/me/games"),
        ("POST", "/api/games"),
        ("POST", &format!("{game}/join")),
        ("POST", &format!("{game}/review")),
    ] {
        assert_eq!(stranger.status(method, path, Value::Null), 401, "{path}");
    }
    let resign_first_seat = json!({ "type": "resign", "seat": 1 });
    assert_eq!(ben.command(game, resign_first_seat).0, 403);
    assert_eq!(ben.command(game, seat_computer(2)).0, 403);
    assert_eq!(ada.command(game, seat_computer(2)).0, 409);
    assert_eq!(post_status(ada, game, "hint"), 403);
    assert_eq!(post_status(ada, game, "review"), 409);
    assert_eq!(post_status(&spectator, game, "join"), 409);

    assert_eq!(stranger.get(&format!("{game}/record")), before);
    let shown = stranger.get(game).to_string();
    assert!(!shown.contains(ada.token.as_ref().unwrap()));
}

#[test]
fn every_socket_hears_every_move() {
    let Hosting { ada, ben, game, .. } = &Hosting::duel();
    let mut sockets = [ada.socket(game), ben.socket(game), ben.socket(game)];
    sockets[0].next_where(|frame| frame["game"]["seats"][1]["connected"] == true);
    sockets[0].send(json!({ "type": "move", "revision": 0, "move": "j4-k5" }));
    for socket in &mut sockets {
        let frame = socket.next_where(|frame| frame["game"]["revision"] == 1);
        assert_eq!(frame["game"]["moves"], json!(["j4-k5"]));
    }
}

#[test]
fn a_frame_that_is_too_large_closes_its_socket() {
    let Hosting { ada, game, .. } = &Hosting::duel();
    let mut socket = ada.socket(game);
    let chat = json!({ "type": "chat", "text": "x".repeat(5_000) });
    socket.send(json!({ "type": "command", "command": chat }));
    // A few frames may already be on their way.
    assert!((0..9).any(|_| socket.0.read().is_err()));
}

#[test]
fn clocks_run_out_but_not_while_the_server_is_down() {
    let hosting = Hosting::duel();
    hosting.ada.play(&hosting.game, 0, "j4-k5");
    hosting.server.time.advance(45_000);

    let hosting = hosting.restarted();
    let Hosting { ada, game, .. } = &hosting;
    assert_eq!(ada.get(game)["seats"][1]["time_left"], 15_000);
    hosting.server.time.advance(15_000);
    eventually(|| (ada.get("/api/me/games")["games"][0]["ended"] == "timeout").then_some(()));
    assert_eq!(ada.get("/api/lobby")["games"], json!([]));
}

#[test]
fn an_abandoned_seat_can_go_to_the_computer() {
    let hosting = Hosting::new(json!({ "seats": ["me", "open", "easy"] }));
    let Hosting { ada, ben, game, .. } = &hosting;
    ada.play(game, 0, "j4-k5");
    assert_eq!(ada.command(game, seat_computer(2)).0, 409);
    hosting.server.time.advance(181_000);
    assert_eq!(ada.command(game, seat_computer(2)).0, 200);
    eventually(|| (ada.get(game)["revision"] == 3).then_some(()));
    assert!(ada.ok("POST", &format!("{game}/hint"), Value::Null)["reason"].is_string());

    let listed = &ben.get("/api/me/games")["games"][0];
    assert_eq!(listed["id"], id_of(game));
    let names = json!(["Ada", "Computer (easy) for Ben", "Computer (easy)"]);
    assert_eq!(listed["names"], names);
}

#[test]
fn whoever_replaces_the_host_becomes_the_host() {
    let hosting = Hosting::new(json!({ "seats": ["me", "open"] }));
    hosting.server.time.advance(181_000);
    assert_eq!(hosting.ben.command(&hosting.game, seat_computer(1)).0, 200);

    let Hosting { ben, game, .. } = &hosting.restarted();
    assert_eq!(ben.get(game)["host"], ben.get("/api/me")["id"]);
}

#[test]
fn a_rematch_keeps_the_seats_for_their_players() {
    let hosting = Hosting::duel();
    let Hosting { ada, ben, game, .. } = &hosting;
    ben.command(game, json!({ "type": "resign" }));
    let (_, finished) = ada.command(game, json!({ "type": "rematch" }));
    let rematch = format!("/api/games/{}", finished["rematch"].as_str().unwrap());

    let cy = Caller::named(&hosting.server.url, "Cy");
    assert_eq!(post_status(&cy, &rematch, "join"), 409);
    ben.command(game, json!({ "type": "rematch" }));
    let seats = &ada.get(&rematch)["seats"];
    assert_eq!(seats[0]["name"], "Ben");
    assert_eq!(seats[1]["name"], "Ada");
}

#[test]
fn a_finished_game_is_reviewed_over_several_requests() {
    let Hosting { ada, ben, game, .. } = &Hosting::duel();
    ada.play(game, 0, "j4-k5");
    ben.command(game, json!({ "type": "resign" }));
    let progress = eventually(|| {
        let progress = ada.ok("POST", &format!("{game}/review"), Value::Null);
        progress["review"].is_object().then_some(progress)
    });
    assert_eq!(progress["done"], 3);
    assert_eq!(progress["review"]["unit"], "moves");
    assert_eq!(progress["review"]["leads"].as_array().unwrap().len(), 3);
}

#[test]
fn idle_games_leave_memory_and_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start_with(folder.path(), |config| config.metrics = true);
    let ada = Caller::named(&server.url, "Ada");
    let game = ada.host(json!({ "seats": ["me", "open"] }), &[]);
    let metrics_say = |line: &str| ada.get("/metrics").as_str().unwrap().contains(line);
    assert!(metrics_say("starhop_games 1"));
    server.time.advance(61_000);
    eventually(|| metrics_say("starhop_games 0").then_some(()));
    assert_eq!(ada.play(&game, 0, "j4-k5").0, 200);
}

#[test]
fn keys_names_and_bodies_are_checked() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start_with(folder.path(), |config| {
        config.create_key = Some("sesame".into());
    });
    let ada = Caller::named(&server.url, "Ada");
    for (key, status) in [("barley", 403), ("sesame", 200)] {
        let game = json!({ "seats": ["me"], "key": key });
        assert_eq!(ada.status("POST", "/api/games", game), status);
    }
    for (length, status) in [(41, 422), (20_000, 413)] {
        let player = json!({ "name": "n".repeat(length) });
        assert_eq!(ada.status("PUT", "/api/me", player), status);
    }
    assert_eq!(ada.status("GET", "/metrics", Value::Null), 404);
}

/// Whether many requests, each of which claims another address, run into one address's limit.
fn forwarded_requests_share_a_limit(server: &Server) -> bool {
    let mut caller = Caller::named(&server.url, "Ada");
    (0..250).any(|number| {
        caller.forwarded_for = format!("192.0.2.{number}");
        caller.status("POST", "/api/games", json!({ "seats": [] })) == 429
    })
}

#[test]
fn forwarded_addresses_need_a_trusted_proxy() {
    let folder = tempfile::tempdir().unwrap();
    let wary = Server::start_with(folder.path(), |_| {});
    assert!(forwarded_requests_share_a_limit(&wary));
    drop(wary);

    let trusting = Server::start_with(folder.path(), |config| {
        config.trusted_proxies.push(Ipv4Addr::LOCALHOST.into());
    });
    assert!(!forwarded_requests_share_a_limit(&trusting));
}

#[test]
fn the_wire_messages() {
    let request = json!({ "seats": ["me", "open"], "start": NEARLY_HOME, "clock": "30s/move" });
    let Hosting { ada, ben, game, .. } = &Hosting::new(request);
    ada.play(game, 0, "m13-l14");
    ben.command(game, json!({ "type": "draw", "revision": 1 }));
    let chat = json!({ "type": "chat", "text": "<b>hi</b>\u{1b}", "key": "k" });
    ben.command(game, chat.clone());
    ben.command(game, chat);

    let mut shown = ada.get(game);
    for random in [
        "/id",
        "/sequence",
        "/host",
        "/tags/Date",
        "/seats/0/player",
        "/seats/1/player",
    ] {
        *shown.pointer_mut(random).unwrap() = "random".into();
    }
    let start = Position::start("capture".parse().unwrap()).to_string();
    let picked = json!({ "rules": "capture", "position": start, "path": ["i9"] });
    let document = ada.get("/api/openapi.json");
    let routes: Vec<&String> = document["paths"].as_object().unwrap().keys().collect();
    let errors = [
        ada.play(game, 1, "o13-n14").1,
        ada.call("GET", "/api/nowhere", Value::Null).1,
    ];
    let messages = json!({
        "game": shown,
        "chat": ada.get(&format!("{game}/chat")),
        "choices": ada.ok("POST", "/api/choices", picked),
        "errors": errors,
        "routes": routes,
    });
    insta::assert_snapshot!(serde_json::to_string_pretty(&messages).unwrap());
}
