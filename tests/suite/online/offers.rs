//! Offers, answers and resignations do what was pressed, for the seat that was meant.

use serde_json::{Value, json};
use starhop_client::{Control, Intent};

use super::bad_lines::ada_through;
use super::relay::Relay;
use super::{confirm, session_of};
use crate::support::server::Hosting;
use crate::support::{Person, type_move, view_when};

fn after_two_moves() -> Hosting {
    let hosting = Hosting::duel();
    hosting.ada.play(&hosting.game, 0, "j4-k5");
    hosting.ben.play(&hosting.game, 1, "j14-k13");
    hosting
}

fn ben_says(hosting: &Hosting, command: Value) {
    assert_eq!(hosting.ben.command(&hosting.game, command).0, 200);
}

#[test]
fn a_yes_to_a_withdrawn_request_neither_asks_anew_nor_accepts_the_next_offer() {
    let hosting = after_two_moves();
    let ada = Person::new("Ada");
    let mut session = session_of(&ada, &hosting.ada, &hosting.game);
    ben_says(&hosting, json!({ "type": "takeback", "revision": 2 }));
    view_when(&mut session, |view| view.question.is_some());

    ben_says(&hosting, json!({ "type": "decline" }));
    ben_says(&hosting, json!({ "type": "draw", "revision": 2 }));
    session.send(Intent::Answer(true));
    // Requests go in order, so the answer has arrived once this has.
    session.send(Intent::Chat("well?".into()));
    let view = view_when(&mut session, |view| {
        !view.online.as_ref().unwrap().chat.is_empty()
    });
    assert_eq!(view.question.unwrap(), "Ben offers a draw. Accept?");
    assert_ne!(view.notice.as_deref(), Some("Ben has offered a draw."));
    assert_eq!(view.moves.len(), 2);
}

#[test]
fn undo_and_draw_leave_a_standing_offer_alone() {
    let hosting = after_two_moves();
    let ada = Person::new("Ada");
    let mut session = session_of(&ada, &hosting.ada, &hosting.game);
    session.send(Intent::Use(Control::Draw));
    ben_says(&hosting, json!({ "type": "takeback", "revision": 2 }));
    let view = view_when(&mut session, |view| !view.allows(Control::Draw));
    assert_eq!(view.question.unwrap(), "Offer a draw?");
    assert!(!view.controls.contains(&Control::Undo));

    session.send(Intent::Answer(true));
    assert_eq!(session.view().notice.unwrap(), "Draw is not possible now.");
    session.send(Intent::Use(Control::Undo));
    session.send(Intent::Chat("hm".into()));
    view_when(&mut session, |view| {
        !view.online.as_ref().unwrap().chat.is_empty()
    });
    let offer = &hosting.ben.get(&hosting.game)["offer"];
    assert_eq!(
        *offer,
        json!({ "kind": "takeback", "by": 2, "agreed": [2] })
    );
}

#[test]
fn an_offer_can_be_withdrawn() {
    let hosting = after_two_moves();
    let ada = Person::new("Ada");
    let mut session = session_of(&ada, &hosting.ada, &hosting.game);
    assert_eq!(confirm(&mut session, Control::Draw), "Offer a draw?");
    let view = view_when(&mut session, |view| view.allows(Control::Withdraw));
    assert!(
        view.news
            .contains(&"Waiting for an answer from Ben.".into())
    );
    session.send(Intent::Use(Control::Withdraw));
    view_when(&mut session, |view| view.allows(Control::Draw));
    assert_eq!(hosting.ben.get(&hosting.game)["offer"], Value::Null);
}

#[test]
fn whoever_made_an_offer_reads_what_became_of_it() {
    let hosting = after_two_moves();
    let ada = Person::new("Ada");
    let mut session = session_of(&ada, &hosting.ada, &hosting.game);
    let declined = json!({ "type": "answer", "offer": 1, "accept": false });
    let accepted = json!({ "type": "answer", "offer": 2, "accept": true });
    for (answer, news) in [
        (declined, "Ben declined the takeback."),
        (accepted, "Ada took back a move."),
    ] {
        session.send(Intent::Use(Control::Undo));
        view_when(&mut session, |view| view.allows(Control::Withdraw));
        ben_says(&hosting, answer);
        let view = view_when(&mut session, |view| !view.allows(Control::Withdraw));
        assert_eq!(view.news[0], news);
    }
}

#[test]
fn against_the_computer_the_question_says_that_a_draw_ends_the_game() {
    let hosting = Hosting::duel();
    let game = hosting.ada.host(json!({ "seats": ["me", "easy"] }), &[]);
    let ada = Person::new("Ada");
    let mut session = session_of(&ada, &hosting.ada, &game);
    assert_eq!(
        confirm(&mut session, Control::Draw),
        "End the game as a draw?"
    );
    view_when(&mut session, |view| view.result.is_some());
}

#[test]
fn on_a_shared_screen_a_resignation_whose_answer_is_lost_is_for_one_seat() {
    let hosting = Hosting::new(json!({ "seats": ["me", "me", "open"] }));
    let relay = Relay::to(&hosting.server.url);
    let ada = Person::new("Ada");
    let mut session = ada_through(&relay, &hosting, &ada);
    relay.set(|faults| faults.loses_answer_to = Some("\"resign\""));
    let question = confirm(&mut session, Control::Resign);
    assert_eq!(question, "Resign for Ada (Red)?");
    session.send(Intent::Chat("bye".into()));
    view_when(&mut session, |view| {
        !view.online.as_ref().unwrap().chat.is_empty()
    });
    assert_eq!(relay.count("\"resign\""), 2);
    assert_eq!(hosting.ben.get(&hosting.game)["moves"], json!(["resign:1"]));
}

#[test]
fn on_a_shared_screen_a_takeback_says_whose_it_is() {
    let hosting = Hosting::new(json!({ "seats": ["me", "me", "open"] }));
    let ada = Person::new("Ada");
    let mut session = session_of(&ada, &hosting.ada, &hosting.game);
    type_move(&mut session, "j4-k5");
    view_when(&mut session, |view| view.moves.len() == 1);
    let question = confirm(&mut session, Control::Undo);
    assert_eq!(question, "Take back the last move by Ada (Red)?");
    view_when(&mut session, |view| view.allows(Control::Withdraw));
    assert_eq!(hosting.ben.get(&hosting.game)["offer"]["by"], 1);
}

#[test]
fn the_first_releases_server_is_sent_only_commands_that_it_knows() {
    let mut hosting = Hosting::duel();
    hosting.game = hosting.ada.host(json!({ "seats": ["me", "open"] }), &[]);
    let relay = Relay::to(&hosting.server.url);
    relay.set(|faults| faults.poses_as_first_release = true);
    let ada = Person::new("Ada");
    let mut session = ada_through(&relay, &hosting, &ada);
    assert!(session.view().allows(Control::Resign));
    assert!(!session.view().allows(Control::CancelGame));

    let join = format!("{}/join", hosting.game);
    hosting.ben.ok("POST", &join, Value::Null);
    view_when(&mut session, |view| view.allows(Control::Draw));
    confirm(&mut session, Control::Draw);
    view_when(&mut session, |view| view.allows(Control::Withdraw));
    session.send(Intent::Use(Control::Withdraw));
    view_when(&mut session, |view| view.allows(Control::Draw));
    assert_eq!(relay.count(r#""type":"draw""#), 1);
    assert_eq!(relay.count(r#""type":"decline""#), 1);
}
