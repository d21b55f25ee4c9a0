//! Lines that stall or lose answers, and servers that come back changed.

use serde_json::json;
use starhop_client::{Intent, Lobby, Session, Setup, Shelf, View};

use super::relay::Relay;
use super::{as_caller, invitation, join, wait_until};
use crate::support::server::{Caller, Hosting, Server, database};
use crate::support::{Person, eventually, type_move, view_when};

/// Ada's session, through a relay.
pub(super) fn ada_through(relay: &Relay, hosting: &Hosting, ada: &Person) -> Session {
    let link = invitation(&relay.url, &hosting.game);
    join(ada, &as_caller(&link, &hosting.ada))
}

fn is_my_turn(view: &View) -> bool {
    view.status.starts_with("Your turn") && view.warning.is_none()
}

fn a_stall_is_told_and_stops_the_clock_on_show(blocks_sockets: bool) {
    let hosting = Hosting::duel();
    hosting.ada.play(&hosting.game, 0, "j4-k5");
    let relay = Relay::to(&hosting.server.url);
    relay.set(|faults| faults.blocks_sockets = blocks_sockets);
    let ada = Person::new("Ada");
    let mut session = ada_through(&relay, &hosting, &ada);
    hosting.ben.play(&hosting.game, 1, "j14-k13");
    view_when(&mut session, is_my_turn);

    relay.set(|faults| faults.is_stalled = true);
    let stalled = view_when(&mut session, |view| view.warning.is_some());
    assert_eq!(stalled.status, "Waiting for the server…");
    ada.time.advance(90_000);
    session.poll();
    assert_eq!(session.view().cards[0].clock.as_deref(), Some("1:00"));

    hosting.server.time.advance(20_000);
    relay.set(|faults| faults.is_stalled = false);
    view_when(&mut session, |view| {
        is_my_turn(view) && view.cards[0].clock.as_deref() == Some("0:40")
    });
}

#[test]
fn a_stalled_socket_is_told_and_stops_the_clock_on_show() {
    a_stall_is_told_and_stops_the_clock_on_show(false);
}

#[test]
fn a_stalled_long_poll_is_told_and_stops_the_clock_on_show() {
    a_stall_is_told_and_stops_the_clock_on_show(true);
}

#[test]
fn a_move_made_in_a_stall_is_said_to_wait_and_is_played_once() {
    let hosting = Hosting::duel();
    let relay = Relay::to(&hosting.server.url);
    let ada = Person::new("Ada");
    let mut session = ada_through(&relay, &hosting, &ada);
    relay.set(|faults| faults.is_stalled = true);
    type_move(&mut session, "j4-k5");
    view_when(&mut session, |view| {
        view.status == "Your move waits for the server"
    });
    assert!(session.leaving_question().is_some());

    relay.set(|faults| faults.is_stalled = false);
    view_when(&mut session, |view| view.status == "Ben to move");
    assert_eq!(hosting.ben.get(&hosting.game)["moves"], json!(["j4-k5"]));
}

#[test]
fn only_the_server_takes_a_clock_to_zero() {
    let hosting = Hosting::duel();
    hosting.ada.play(&hosting.game, 0, "j4-k5");
    let ada = Person::new("Ada");
    let session = ada_through(&Relay::to(&hosting.server.url), &hosting, &ada);
    ada.time.advance(90_000);
    assert_eq!(session.view().cards[1].clock.as_deref(), Some("0:01"));
}

#[test]
fn a_game_goes_on_at_a_server_that_counts_from_lower_down() {
    let hosting = Hosting::new(json!({ "seats": ["me", "open"] }));
    let backup = tempfile::tempdir().unwrap();
    let file = backup.path().join("starhop.sqlite");
    database(hosting.folder.path())
        .execute("VACUUM INTO ?", [file.to_str()])
        .unwrap();
    let restored = Server::start(backup.path());
    let hosting = hosting.restarted();
    for line in 0..20 {
        let chat = json!({ "type": "chat", "text": line.to_string() });
        hosting.ben.command(&hosting.game, chat);
    }
    let relay = Relay::to(&hosting.server.url);
    let ada = Person::new("Ada");
    let mut session = ada_through(&relay, &hosting, &ada);
    type_move(&mut session, "j4-k5");
    view_when(&mut session, |view| view.moves.len() == 1);

    let sequence_at = |url| Caller::stranger(url).get(&hosting.game)["sequence"].as_u64();
    assert!(sequence_at(&restored.url) < sequence_at(&hosting.server.url));
    relay.switch_to(&restored.url);
    view_when(&mut session, |view| {
        view.moves.is_empty() && is_my_turn(view)
    });
    type_move(&mut session, "p4-o5");
    let view = view_when(&mut session, |view| view.moves.len() == 1);
    assert_eq!(view.moves[0].text, "p4-o5");
}

fn handed_back(session: &mut Session) -> String {
    let mut draft = String::new();
    eventually(|| {
        session.poll();
        session.restore_chat(&mut draft).then_some(())
    });
    draft
}

#[test]
fn a_refused_chat_line_is_handed_back_but_not_over_another() {
    let hosting = Hosting::duel();
    let ada = Person::new("Ada");
    let mut session = ada_through(&Relay::to(&hosting.server.url), &hosting, &ada);
    let too_long = "ha".repeat(200);
    session.send(Intent::Chat(too_long.clone()));
    view_when(&mut session, |view| view.notice.is_some());
    assert!(!session.restore_chat(&mut "half a li".to_owned()));
    assert_eq!(handed_back(&mut session), too_long);
}

#[test]
fn a_chat_line_whose_answer_is_lost_is_handed_back_and_never_said_twice() {
    let hosting = Hosting::duel();
    let relay = Relay::to(&hosting.server.url);
    let ada = Person::new("Ada");
    let mut session = ada_through(&relay, &hosting, &ada);
    relay.set(|faults| faults.loses_answer_to = Some("hello"));
    session.send(Intent::Chat("hello".into()));
    eventually(|| (hosting.ben.get(&hosting.game)["chat_count"] == 1).then_some(()));
    relay.set(|faults| faults.is_down = true);
    relay.cut();
    session.send(Intent::Chat("anyone?".into()));
    let mut unsent = vec![handed_back(&mut session)];
    if unsent[0] == "hello" {
        unsent.push(handed_back(&mut session));
    }

    relay.set(|faults| faults.is_down = false);
    for line in unsent {
        session.send(Intent::Chat(line));
    }
    let view = view_when(&mut session, |view| {
        let chat = &view.online.as_ref().unwrap().chat;
        chat.last().is_some_and(|line| line.text == "anyone?")
    });
    assert_eq!(view.online.unwrap().chat.len(), 2);
}

#[test]
fn a_new_game_whose_answer_is_lost_is_asked_for_again_under_the_same_key() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let relay = Relay::to(&server.url);
    let ada = Person::new("Ada");
    let mut lobby = Lobby::new(&ada.client);
    lobby.join(&relay.url);
    wait_until(&mut lobby, Lobby::is_connected);
    relay.set(|faults| faults.loses_answer_to = Some("POST /api/games "));
    lobby.create(&Setup::online(), "");
    eventually(|| lobby.poll());
    assert_eq!(relay.count("idempotency-key: "), 2);
}

#[test]
fn a_server_that_has_stopped_its_clocks_is_said_to_have() {
    let hosting = Hosting::duel();
    hosting.ada.play(&hosting.game, 0, "j4-k5");
    hosting.server.time.hold_from(std::time::Instant::now());
    let ada = Person::new("Ada");
    let session = ada_through(&Relay::to(&hosting.server.url), &hosting, &ada);
    ada.time.advance(30_000);
    let view = session.view();
    assert!(view.news[0].starts_with("The server cannot store moves"));
    assert_eq!(view.cards[1].clock.as_deref(), Some("1:00"));
}

#[test]
fn a_finished_game_opened_at_two_addresses_is_kept_once() {
    let hosting = Hosting::duel();
    hosting
        .ben
        .command(&hosting.game, json!({ "type": "resign" }));
    let ada = Person::new("Ada");
    for _ in 0..2 {
        ada_through(&Relay::to(&hosting.server.url), &hosting, &ada);
        assert_eq!(Shelf::new(&ada.client).count(), 1);
    }
}
