//! Everyone at the screen can tell who is who, and what has happened.

use starhop_client::{Control, Intent, Session, Setup};
use starhop_rules::Seat;

use super::press;
use crate::support::{Person, legal_moves, record, type_move};

#[test]
fn two_people_of_one_name_are_told_apart_everywhere() {
    let person = Person::new("");
    let guests = record("[Seat1 \"Guest\"] [Seat2 \"Guest\"] j4-k5 j14-k13");
    let mut session = person.client.open(guests);
    press(&mut session, Control::Undo);
    let view = session.view();
    assert_eq!(view.cards[0].name, "Guest (Red)");
    assert_eq!(view.status, "Guest (Blue) to move");
    let notice = view.notice.unwrap();
    assert_eq!(notice, "The last move by Guest (Blue) was taken back.");

    press(&mut session, Control::Resign);
    assert_eq!(session.view().question.unwrap(), "Resign for Guest (Blue)?");
    session.send(Intent::Answer(true));
    let result = session.view().result.unwrap();
    assert_eq!(result, "Guest (Red) wins: Guest (Blue) resigned");
    assert_eq!(session.view().cards[1].standing, "resigned, 2nd");
    press(&mut session, Control::Undo);
    let notice = session.view().notice.unwrap();
    assert_eq!(notice, "Guest (Blue) is back in the game.");
}

#[test]
fn a_typed_name_is_never_invisible_and_never_the_readers_own() {
    for (typed, shown) in [("You", "“You”"), ("\u{200B} \u{3164}", "You")] {
        let in_settings = Person::new("");
        in_settings.client.set_name(typed);
        let by_hand = Person::new(typed);
        for person in [in_settings, by_hand] {
            let session = person.client.start(&Setup::default());
            assert_eq!(session.view().cards[0].name, shown);
        }
        let mut setup = Setup::default();
        setup.set_name(Seat::FIRST, typed);
        let person = Person::new("");
        assert_eq!(person.client.start(&setup).view().cards[0].name, shown);
    }
}

#[test]
fn a_timeout_is_news_for_a_round_and_shows_no_progress() {
    let person = Person::new("");
    let four = record("[Rules \"players=4\"] [Clock \"15s/move\"] [Seat2 \"Ben\"]");
    let mut session = person.client.open(four);
    let play_any = |session: &mut Session| {
        let any = legal_moves(session.record().game(), 1).remove(0);
        type_move(session, &any.to_string());
    };
    play_any(&mut session);
    person.time.advance(15_000);
    session.poll();
    for _ in 0..3 {
        let news = ["Ben ran out of time. Play goes on without those marbles."];
        assert_eq!(session.view().news, news);
        play_any(&mut session);
    }
    play_any(&mut session);
    let view = session.view();
    assert!(view.news.is_empty());
    assert_eq!(view.cards[1].standing, "out of time, 4th");
    assert_eq!(view.cards[1].progress, 0.0);
}

#[test]
fn a_move_limit_is_announced_as_it_nears() {
    let person = Person::new("");
    let news_under = |limit: usize| {
        let limited = record(&format!("[Rules \"limit={limit}\"] j4-k5"));
        person.client.open(limited).view().news
    };
    assert!(news_under(200).is_empty());
    assert!(news_under(10)[0].starts_with("The move limit is"));
}
