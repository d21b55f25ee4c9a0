//! Sockets that ask for changes alone, and those that follow several games.

use serde_json::{Value, json};
use starhop_protocol::{PublishedGame, ServerFrame};

use crate::support::eventually;
use crate::support::server::{Caller, Hosting, Server, Socket, id_of};

const OPENING: [&str; 4] = ["j4-k5", "j14-k13", "p4-o5", "p14-o13"];

fn at_revision(socket: &mut Socket, revision: usize) -> Value {
    socket.next_where(|frame| frame["game"]["revision"] == revision)
}

fn refusal(socket: &mut Socket) -> Value {
    socket.next_where(|frame| frame["error"].is_string())
}

fn follow(socket: &mut Socket, game: &str) -> Value {
    socket.send(json!({ "type": "follow", "game_id": id_of(game) }));
    socket.next_where(|frame| frame["game"]["id"] == id_of(game))
}

#[test]
fn changes_carry_only_new_moves_until_one_is_taken_back() {
    let Hosting { ada, ben, game, .. } = &Hosting::duel();
    let stranger = Caller::stranger(&ada.url);
    let mut whole = stranger.socket(game);
    let mut changes = stranger.socket_at(&format!("{game}/ws?changes=true"));
    assert_eq!(at_revision(&mut changes, 0)["type"], "game");

    for (revision, notation) in OPENING.into_iter().enumerate() {
        [ada, ben][revision % 2].play(game, revision, notation);
        let frame = at_revision(&mut changes, revision + 1);
        assert_eq!(frame["type"], "changes");
        assert_eq!(frame["kept"], revision);
        assert_eq!(frame["game"]["moves"], json!([notation]));
        assert_eq!(frame["game"]["movers"], json!([revision % 2 + 1]));
        assert_eq!(frame["game"]["rounds"], json!([revision / 2 + 1]));
    }
    let frame = at_revision(&mut whole, 4);
    assert_eq!(frame["type"], "game");
    assert_eq!(frame["game"]["moves"], json!(OPENING));

    ben.command(game, json!({ "type": "takeback", "revision": 4 }));
    let offered = changes.next_where(|frame| frame["game"]["offer"].is_object());
    assert_eq!(offered["kept"], 4);
    assert_eq!(offered["game"]["moves"], json!([]));
    ada.command(game, json!({ "type": "takeback", "revision": 4 }));
    let taken_back = at_revision(&mut changes, 5);
    assert_eq!(taken_back["type"], "game");
    assert_eq!(taken_back["game"]["moves"], json!(OPENING[..3]));
}

#[test]
fn changes_add_up_to_a_race_of_computers_on_a_busy_socket() {
    let Hosting { ada, game, .. } = &Hosting::duel();
    let mut socket = ada.socket_at("/api/ws?changes=true");
    follow(&mut socket, game);
    let seats = vec!["easy"; 6];
    let request = json!({ "rules": "classic,players=6,finish=places,board=small", "seats": seats });
    let race = ada.host(request, &[]);
    socket.send(json!({ "type": "follow", "game_id": id_of(&race) }));

    let mut copy: Option<PublishedGame> = None;
    let mut revision = 0;
    while revision < 30 {
        // The socket sends nothing while it waits for one of these to be stored.
        for _ in 0..3 {
            let chat = json!({ "type": "chat", "text": "hello" });
            socket.send(json!({ "type": "command", "game_id": id_of(game), "command": chat }));
        }
        let frame = socket.next_where(|frame| frame["game"]["id"] == id_of(&race));
        let frame: ServerFrame = serde_json::from_value(frame).unwrap();
        let whole = frame.into_game(copy.as_ref()).unwrap();
        let replayed = whole.game.report.replay().unwrap();
        assert_eq!(replayed.position().to_string(), whole.game.report.position);
        assert_eq!(replayed.rounds().collect::<Vec<_>>(), whole.rounds);
        assert!(whole.game.revision >= revision);
        revision = whole.game.revision;
        copy = Some(whole);
    }
}

#[test]
fn one_socket_plays_several_games_and_is_present_at_each_while_it_follows() {
    let Hosting { ada, ben, game, .. } = &Hosting::duel();
    let other = &ada.host(json!({ "seats": ["me", "open"] }), &[ben]);
    let mut socket = ada.socket_at("/api/ws?changes=true");
    for path in [game, other] {
        let frame = follow(&mut socket, path);
        assert_eq!(frame["type"], "game");
        assert_eq!(frame["game"]["seats"][0]["connected"], true);
    }

    let first = json!({ "type": "move", "game_id": id_of(other), "revision": 0, "move": "j4-k5" });
    for _repeated in 0..2 {
        socket.send(first.clone());
        assert_eq!(at_revision(&mut socket, 1)["game"]["id"], id_of(other));
    }
    assert_eq!(ben.get(game)["revision"], 0);
    ben.play(other, 1, "j14-k13");
    assert_eq!(at_revision(&mut socket, 2)["kept"], 1);
    let again = follow(&mut socket, other);
    assert_eq!(again["game"]["moves"], json!(OPENING[..2]));

    socket.send(json!({ "type": "unfollow", "game_id": id_of(other) }));
    eventually(|| (ben.get(other)["seats"][0]["connected"] == false).then_some(()));
    assert_eq!(ben.get(game)["seats"][0]["connected"], true);
    ben.command(other, json!({ "type": "resign" }));
    ben.command(game, json!({ "type": "resign" }));
    let ended = socket.next_where(|frame| frame["game"]["ended"].is_string());
    assert_eq!(ended["game"]["id"], id_of(game));
}

#[test]
fn a_refusal_names_the_game_that_its_frame_named() {
    let Hosting { ben, game, .. } = &Hosting::duel();
    let mut socket = ben.socket_at("/api/ws");
    let mut early = json!({ "type": "move", "revision": 0, "move": "j14-k13" });
    socket.send(early.clone());
    assert_eq!(refusal(&mut socket)["error"], "invalid");

    early["game_id"] = id_of(game).into();
    socket.send(early.clone());
    assert_eq!(refusal(&mut socket)["error"], "not_found");
    follow(&mut socket, game);
    socket.send(early);
    let refused = refusal(&mut socket);
    assert_eq!(refused["type"], "refused");
    assert_eq!(refused["error"], "not_your_turn");
    assert_eq!(refused["game_id"], id_of(game));

    socket.send(json!({ "type": "follow", "game_id": "nothing" }));
    assert_eq!(refusal(&mut socket)["game_id"], "nothing");

    socket.send(json!({ "type": "move", "game_id": id_of(game) }));
    let unreadable = refusal(&mut socket);
    assert_eq!(unreadable["type"], "refused");
    assert_eq!(unreadable["game_id"], id_of(game));
}

#[test]
fn a_socket_follows_a_hundred_games_at_most() {
    let Hosting { ada, ben, game, .. } = &Hosting::duel();
    let mut socket = Caller::stranger(&ada.url).socket_at("/api/ws");
    for _ in 0..100 {
        follow(&mut socket, &ben.host(json!({ "seats": ["me"] }), &[]));
    }
    socket.send(json!({ "type": "follow", "game_id": id_of(game) }));
    assert_eq!(refusal(&mut socket)["error"], "too_many");
}

#[test]
fn a_hello_counts_as_a_request_for_each_game_that_is_followed() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start_with(data.path(), |_| {});
    let ada = Caller::named(&server.url, "Ada");
    let mut socket = Caller::stranger(&server.url).socket_at("/api/ws");
    for _ in 0..50 {
        follow(&mut socket, &ada.host(json!({ "seats": ["me"] }), &[]));
    }
    for _ in 0..320 {
        socket.send(json!({ "type": "hello", "token": ada.token }));
    }
    assert_eq!(refusal(&mut socket)["error"], "too_many");
}
