//! Taking a seat, leaving it, getting it back, and calling a game off.

use serde_json::json;
use starhop_client::{Control, Intent, Shelf};

use super::{confirm, invitation, join, session_of};
use crate::support::server::{Caller, Hosting};
use crate::support::{Person, type_move, view_when};

#[test]
fn a_watcher_is_told_the_clock_takes_a_seat_and_can_leave_it() {
    let hosting = Hosting::duel();
    let timed = json!({ "seats": ["me", "open"], "clock": "1m+0s" });
    let game = hosting.ada.host(timed, &[]);
    let ben = Person::new("Ben");
    let mut session = session_of(&ben, &hosting.ben, &game);
    assert!(
        session
            .view()
            .online
            .unwrap()
            .terms
            .starts_with("Clock: 1m")
    );
    assert!(confirm(&mut session, Control::Join).starts_with("The clock is 1m"));
    let seated = view_when(&mut session, |view| view.allows(Control::Leave));
    assert_eq!(seated.cards[1].name, "Ben");
    assert_eq!(seated.picture.turn, 3);

    confirm(&mut session, Control::Leave);
    let view = view_when(&mut session, |view| view.allows(Control::Join));
    assert_eq!(view.online.unwrap().open_seats, 1);
    assert_eq!(view.result, None);
}

#[test]
fn a_cancelled_game_has_no_places_and_is_not_kept() {
    let hosting = Hosting::duel();
    let game = hosting.ada.host(json!({ "seats": ["me", "open"] }), &[]);
    let ada = Person::new("Ada");
    let mut session = session_of(&ada, &hosting.ada, &game);
    assert!(!session.view().allows(Control::Resign));
    confirm(&mut session, Control::CancelGame);
    let view = view_when(&mut session, |view| view.result.is_some());
    assert_eq!(view.status, "The game was called off");
    assert_eq!(view.moves[0].text, "called off");
    assert!(view.sides_by_place().is_empty());
    assert_eq!(Shelf::new(&ada.client).count(), 0);
}

#[test]
fn a_replaced_player_is_told_and_takes_the_seat_back() {
    let hosting = Hosting::new(json!({ "seats": ["me", "open"] }));
    let ada = Person::new("Ada");
    let mut hers = session_of(&ada, &hosting.ada, &hosting.game);
    type_move(&mut hers, "j4-k5");
    view_when(&mut hers, |view| view.moves.len() == 1);
    hosting.server.time.advance(25 * 3_600_000);
    hers.send(Intent::Chat("still there?".into()));
    view_when(&mut hers, |view| view.allows(Control::SeatComputer));
    let question = confirm(&mut hers, Control::SeatComputer);
    assert_eq!(question, "Let the computer play for Ben?");
    view_when(&mut hers, |view| view.cards[1].name.starts_with("Computer"));

    let ben = Person::new("Ben");
    let mut his = session_of(&ben, &hosting.ben, &hosting.game);
    assert_eq!(his.view().cards[1].name, "Computer (hard) for Ben");
    assert!(his.view().news[0].starts_with("The computer is playing your seat"));
    his.send(Intent::Use(Control::Reclaim));
    let view = view_when(&mut his, |view| view.allows(Control::Resign));
    assert_eq!(view.cards[1].name, "Ben");
}

#[test]
fn a_reserved_seat_is_not_shown_as_free() {
    let hosting = Hosting::duel();
    hosting.ada.play(&hosting.game, 0, "j4-k5");
    hosting
        .ben
        .command(&hosting.game, json!({ "type": "resign" }));
    let ada = Person::new("Ada");
    let mut session = session_of(&ada, &hosting.ada, &hosting.game);
    session.send(Intent::Use(Control::Rematch));
    let view = view_when(&mut session, |view| view.result.is_none());
    assert_eq!(view.cards[0].name, "Reserved for Ben");
    assert_eq!(view.online.unwrap().open_seats, 0);
}

#[test]
fn who_is_out_is_told_before_who_joined_and_my_own_joining_not_at_all() {
    let hosting = Hosting::duel();
    let cy = Caller::named(&hosting.server.url, "Cy");
    let three = json!({ "seats": ["me", "open", "open"] });
    let game = hosting.ada.host(three, &[&hosting.ben, &cy]);
    hosting.ada.command(&game, json!({ "type": "resign" }));
    let ben = Person::new("Ben");
    let news = session_of(&ben, &hosting.ben, &game).view().news;
    let resigned = "Ada resigned. Play goes on without those marbles.";
    assert_eq!(news, [resigned, "Cy joined."]);
}

#[test]
fn opening_a_link_starts_no_clock_unasked() {
    let hosting = Hosting::duel();
    let timed = json!({ "seats": ["me", "open"], "clock": "1m+0s" });
    let game = hosting.ada.host(timed, &[]);
    hosting.ada.play(&game, 0, "j4-k5");
    let cy = Person::new("Cy");
    let mut session = join(&cy, &invitation(&hosting.server.url, &game));
    assert_eq!(hosting.ada.get(&game)["clock_running"], false);

    assert!(confirm(&mut session, Control::Join).starts_with("The clock is 1m"));
    view_when(&mut session, |view| view.allows(Control::Resign));
    assert_eq!(hosting.ada.get(&game)["clock_running"], true);
}
