//! Everyone at the screen can tell who is who, and what has happened.

use starhop_client::{Control, Intent, Setup};
use starhop_rules::Seat;

use super::press;
use crate::support::{Person, record};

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
