//! The server's routes and socket, as any program would use them.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::server::{Caller, Server};
use crate::support::{NEARLY_HOME, eventually};

struct Table {
    server: Server,
    ada: Caller,
    ben: Caller,
    game: String,
    folder: TempDir,
}

fn table(game: Value) -> Table {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let [ada, ben] = ["Ada", "Ben"].map(|name| Caller::named(&server.url, name));
    Table {
        game: ada.host(game, &[&ben]),
        server,
        ada,
        ben,
        folder,
    }
}

fn duel() -> Table {
    table(json!({ "seats": ["me", "open"], "clock": "1m+0s", "visibility": "public" }))
}

#[test]
fn a_move_is_checked_and_plays_once() {
    let Table {
        ada,
        ben,
        game,
        server: _server,
        folder: _folder,
    } = duel();
    let statuses = [
        ben.play(&game, 0, "j14-k13"),
        ada.play(&game, 5, "j4-k5"),
        ada.play(&game, 0, "j4-l6"),
        ada.play(&game, 0, "hello"),
    ];
    assert_eq!(statuses.map(|(status, _)| status), [403, 409, 422, 422]);
    let accepted = [
        ada.play(&game, 0, "j4-k5"),
        ada.play(&game, 0, "j4-k5"),
        ben.play(&game, 1, "j14-k13"),
        ada.play(&game, 0, "J4-K5"),
    ];
    assert_eq!(
        accepted.map(|(status, game)| (status, game["revision"].as_u64().unwrap())),
        [(200, 1), (200, 1), (200, 2), (200, 2)]
    );
    assert_eq!(ada.play(&game, 0, "p4-o5").0, 409);
}

#[test]
fn strangers_spectators_and_the_wrong_seat_change_nothing() {
    let Table {
        ada,
        ben,
        game,
        server,
        folder: _folder,
    } = duel();
    let (stranger, spectator) = (
        Caller::stranger(&server.url),
        Caller::named(&server.url, "Cy"),
    );
    let forger = Caller {
        token: ada.get("/api/me")["id"].as_str().map(str::to_owned),
        ..stranger.clone()
    };
    let commands = [
        json!({ "type": "resign" }),
        json!({ "type": "draw", "revision": 0 }),
        json!({ "type": "takeback", "revision": 0 }),
        json!({ "type": "decline" }),
        json!({ "type": "chat", "text": "hi" }),
        json!({ "type": "rematch" }),
        json!({ "type": "seat_computer", "seat": 1, "level": "easy" }),
    ];
    let before = ada.get(&format!("{game}/record"));
    for (caller, status) in [(&stranger, 401), (&forger, 401), (&spectator, 403)] {
        let mut socket = caller.socket(&game);
        let mut refused = |message: Value| {
            socket.send(message);
            socket.next_where(|frame| frame["type"] == "error")["error"].clone()
        };
        for command in &commands {
            assert_eq!(
                caller.command(&game, command.clone()).0,
                status,
                "{command}"
            );
            assert!(
                ["unauthorized", "not_seated", "not_host"]
                    .map(Value::from)
                    .contains(&refused(json!({ "type": "command", "command": command })))
            );
        }
        refused(json!({ "type": "move", "revision": 0, "move": "j4-k5" }));
        assert_eq!(
            [
                caller.play(&game, 0, "j4-k5").0,
                caller.call("POST", &format!("{game}/hint"), Value::Null).0
            ],
            [status; 2]
        );
    }
    for (method, path) in [
        ("GET", "/api/me"),
        ("PUT", "/api/me"),
        ("GET", "/api/me/games"),
        ("POST", "/api/games"),
        ("POST", &format!("{game}/join")),
        ("POST", &format!("{game}/review")),
    ] {
        assert_eq!(stranger.call(method, path, Value::Null).0, 401, "{path}");
    }
    let by_players = [
        ben.command(
            &game,
            json!({ "type": "seat_computer", "seat": 2, "level": "easy" }),
        ),
        ben.command(&game, json!({ "type": "resign", "seat": 1 })),
        ada.command(
            &game,
            json!({ "type": "seat_computer", "seat": 2, "level": "easy" }),
        ),
        ada.call("POST", &format!("{game}/hint"), Value::Null),
        ada.call("POST", &format!("{game}/review"), Value::Null),
        spectator.call("POST", &format!("{game}/join"), Value::Null),
    ];
    assert_eq!(
        by_players.map(|(status, _)| status),
        [403, 403, 409, 403, 409, 409]
    );
    assert_eq!(stranger.get(&format!("{game}/record")), before);
    assert!(
        !stranger
            .get(&game)
            .to_string()
            .contains(ada.token.as_ref().unwrap())
    );
}

#[test]
fn every_socket_hears_every_move() {
    let Table {
        ada,
        ben,
        game,
        server: _server,
        folder: _folder,
    } = duel();
    let mut sockets = [ada.socket(&game), ben.socket(&game), ben.socket(&game)];
    sockets[0].next_where(|frame| frame["game"]["seats"][1]["connected"] == true);
    sockets[0].send(json!({ "type": "move", "revision": 0, "move": "j4-k5" }));
    sockets.iter_mut().for_each(|socket| {
        _ = socket.next_where(|frame| frame["game"]["moves"] == json!(["j4-k5"]))
    });
    let [mut first, ..] = sockets;
    first.send(
        json!({ "type": "command", "command": { "type": "chat", "text": "x".repeat(5_000) } }),
    );
    assert!(
        std::iter::repeat_with(|| first.0.read())
            .take(9)
            .any(|frame| frame.is_err())
    );
}

#[test]
fn clocks_run_out_but_not_while_the_server_is_down() {
    let Table {
        ada,
        game,
        server,
        folder,
        ..
    } = duel();
    ada.play(&game, 0, "j4-k5");
    server.time.advance(45_000);
    drop(server);
    let server = Server::start(folder.path());
    let ada = Caller {
        url: server.url.clone(),
        ..ada
    };
    assert_eq!(ada.get(&game)["seats"][1]["time_left"], 15_000);
    server.time.advance(15_000);
    eventually(|| (ada.get("/api/me/games")["games"][0]["ended"] == "timeout").then_some(()));
    assert_eq!(ada.get("/api/lobby")["games"], json!([]));
}

#[test]
fn an_abandoned_seat_can_go_to_the_computer() {
    let Table {
        ada,
        game,
        server,
        folder: _folder,
        ..
    } = table(json!({ "seats": ["me", "open", "easy"] }));
    ada.play(&game, 0, "j4-k5");
    let replace = || {
        ada.command(
            &game,
            json!({ "type": "seat_computer", "seat": 2, "level": "hard" }),
        )
        .0
    };
    assert_eq!(replace(), 409);
    server.time.advance(181_000);
    assert_eq!(replace(), 200);
    eventually(|| (ada.get(&game)["revision"] == 3).then_some(()));
    assert!(ada.ok("POST", &format!("{game}/hint"), Value::Null)["reason"].is_string());
}

#[test]
fn a_rematch_keeps_the_seats_for_their_players() {
    let Table {
        ada,
        ben,
        game,
        server,
        folder: _folder,
    } = duel();
    ben.command(&game, json!({ "type": "resign" }));
    let rematch = format!(
        "/api/games/{}",
        ada.command(&game, json!({ "type": "rematch" })).1["rematch"]
            .as_str()
            .unwrap()
    );
    assert_eq!(
        Caller::named(&server.url, "Cy")
            .call("POST", &format!("{rematch}/join"), Value::Null)
            .0,
        409
    );
    ben.command(&game, json!({ "type": "rematch" }));
    assert_eq!(
        [0, 1].map(|seat| ada.get(&rematch)["seats"][seat]["name"].clone()),
        ["Ben", "Ada"]
    );
}

#[test]
fn idle_games_leave_memory_and_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start_with(folder.path(), |config| config.metrics = true);
    let ada = Caller::named(&server.url, "Ada");
    let game = ada.host(json!({ "seats": ["me", "open"] }), &[]);
    assert!(
        ada.get("/metrics")
            .as_str()
            .unwrap()
            .contains("starhop_games 1")
    );
    server.time.advance(61_000);
    eventually(|| {
        ada.get("/metrics")
            .as_str()
            .unwrap()
            .contains("starhop_games 0")
            .then_some(())
    });
    assert_eq!(ada.play(&game, 0, "j4-k5").0, 200);
}

#[test]
fn limits_hold_and_forwarded_addresses_need_a_trusted_proxy() {
    for is_trusted in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let server = Server::start_with(folder.path(), |config| {
            config.create_key = Some("sesame".into());
            config
                .trusted_proxies
                .extend(is_trusted.then_some(std::net::IpAddr::from([127, 0, 0, 1])));
        });
        let ada = Caller::named(&server.url, "Ada");
        let create = |key: &str| {
            ada.call("POST", "/api/games", json!({ "seats": ["me"], "key": key }))
                .0
        };
        let name = |length: usize| {
            ada.call("PUT", "/api/me", json!({ "name": "n".repeat(length) }))
                .0
        };
        assert_eq!(
            [
                create("barley"),
                create("sesame"),
                name(41),
                name(20_000),
                ada.call("GET", "/metrics", Value::Null).0
            ],
            [403, 200, 422, 413, 404]
        );
        let from = |number: u8| {
            Caller {
                forwarded_for: format!("192.0.2.{number}"),
                ..ada.clone()
            }
            .call("POST", "/api/games", json!({ "seats": [] }))
            .0
        };
        assert_eq!((0..250).map(from).any(|status| status == 429), !is_trusted);
    }
}

#[test]
fn the_wire_messages() {
    let Table {
        ada,
        ben,
        game,
        server: _server,
        folder: _folder,
    } = table(json!({ "seats": ["me", "open"], "start": NEARLY_HOME, "clock": "30s/move" }));
    ada.play(&game, 0, "m13-l14");
    ben.command(&game, json!({ "type": "draw", "revision": 1 }));
    [(); 2].iter().for_each(|()| {
        _ = ben.command(
            &game,
            json!({ "type": "chat", "text": "<b>hi</b>\u{1b}", "key": "k" }),
        )
    });
    let mut shown = ada.get(&game);
    let choices = ada.ok("POST", "/api/choices", json!({ "rules": "capture", "position": starhop_rules::Position::start("capture".parse().unwrap()).to_string(), "path": ["i9"] }));
    let routes: Vec<String> = ada.get("/api/openapi.json")["paths"]
        .as_object()
        .unwrap()
        .keys()
        .cloned()
        .collect();
    for random in [
        "/id",
        "/sequence",
        "/host",
        "/seats/0/player",
        "/seats/1/player",
    ] {
        *shown.pointer_mut(random).unwrap() = "random".into();
    }
    let errors = [
        ada.play(&game, 1, "o13-n14").1,
        ada.call("GET", "/nowhere", Value::Null).1,
    ];
    let messages = json!({ "game": shown, "chat": ada.get(&format!("{game}/chat")), "choices": choices, "errors": errors, "routes": routes });
    insta::assert_snapshot!(serde_json::to_string_pretty(&messages).unwrap());
}
