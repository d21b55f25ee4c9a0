//! What a game says of itself in words.

use serde_json::json;

use super::{accepted, join, news_of, send};
use crate::support::eventually;
use crate::support::server::{Caller, Hosting, database};

#[test]
fn everyone_reads_who_ran_out_of_time_and_that_play_goes_on() {
    let request = json!({ "seats": ["me", "open", "me", "me"], "clock": "15s/move" });
    let hosting = Hosting::new(request);
    let Hosting { ada, game, .. } = &hosting;
    let shown = accepted(ada.play(game, 0, "j4-k5"));
    assert_eq!(shown["clock_label"], "15s for each move");
    hosting.server.time.advance(15_000);
    let shown = eventually(|| Some(ada.get(game)).filter(|shown| shown["revision"] == 2));
    let news = "Ben ran out of time. Play goes on without those marbles.";
    assert_eq!(news_of(&shown), ["Ben joined.", news]);
}

#[test]
fn two_guests_are_told_apart() {
    let hosting = Hosting::duel();
    let first = Caller::named(&hosting.server.url, "Guest");
    let second = Caller::named(&hosting.server.url, "Guest");
    let game = first.host(json!({ "seats": ["me", "open"] }), &[&second]);
    let shown = send(&second, &game, "resign");
    assert_eq!(shown["notice"], "Guest (Red) wins: Guest (Blue) resigned");
}

#[test]
fn a_player_named_you_is_not_taken_for_the_reader() {
    let hosting = Hosting::duel();
    let you = Caller::named(&hosting.server.url, "You");
    let game = you.host(json!({ "seats": ["me", "open"] }), &[&hosting.ben]);
    let shown = send(&hosting.ben, &game, "resign");
    assert_eq!(shown["notice"], "“You” wins: Ben resigned");
}

#[test]
fn a_new_name_reaches_running_games_and_leaves_finished_ones() {
    let Hosting { ada, ben, game, .. } = &Hosting::duel();
    let finished = ada.host(json!({ "seats": ["me", "open"] }), &[]);
    join(ben, &finished);
    send(ben, &finished, "resign");
    ada.command(game, json!({ "type": "draw", "revision": 0 }));
    let mut socket = ada.socket(game);

    ben.ok("PUT", "/api/me", json!({ "name": "Benedict" }));
    let frame = socket.next_where(|frame| frame["game"]["labels"][1] == "Benedict");
    assert_eq!(frame["game"]["offer"]["kind"], "draw");
    assert_eq!(ada.get("/api/lobby")["games"][0]["names"][1], "Benedict");
    assert_eq!(ada.get(&finished)["labels"][1], "Ben");
}

#[test]
fn the_move_limit_is_announced() {
    let request = json!({ "seats": ["me", "open"], "rules": "tournament,limit=11" });
    let Hosting { ada, ben, game, .. } = &Hosting::new(request);
    assert!(accepted(ada.play(game, 0, "j4-k5"))["notice"].is_null());
    let shown = accepted(ben.play(game, 1, "j14-k13"));
    let warning = "The move limit is 10 moves away. Whoever has least left to go then wins.";
    assert_eq!(shown["notice"], warning);
    assert_eq!(shown["rounds"], json!([1, 1]));
}

#[test]
fn the_cap_on_moves_is_a_limit_and_no_agreement() {
    let request = json!({ "seats": ["me", "open"], "rules": "classic" });
    let hosting = Hosting::new(request);
    let mut moves = "j4-k5 j14-k13 k5-j4 k13-j14 ".repeat(1_249);
    moves.push_str("j4-k5 j14-k13 k5-j4");
    let lengthen = "UPDATE games SET record = record || ?";
    let db = database(hosting.folder.path());
    db.execute(lengthen, [moves]).unwrap();

    let Hosting { ben, game, .. } = &hosting.restarted();
    let warning = "The move limit is one move away. The game is then drawn.";
    assert_eq!(ben.get(game)["notice"], warning);
    let shown = accepted(ben.play(game, 0, "k13-j14"));
    assert_eq!(shown["notice"], "A draw: the move limit was reached");
    assert_eq!(shown["ended"], "limit");
}

#[test]
fn a_looping_move_is_stored_short_and_known_when_sent_again() {
    let Hosting { ada, game, .. } = &Hosting::duel();
    let looping = format!("k3-{}i5", "m5-k3-".repeat(40));
    for _ in 0..2 {
        assert_eq!(
            accepted(ada.play(game, 0, &looping))["moves"],
            json!(["k3-i5"])
        );
    }
}
