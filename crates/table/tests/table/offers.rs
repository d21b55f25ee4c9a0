use starhop_rules::{Ending, Illegal};
use starhop_table::OfferKind::{Draw, Takeback};
use starhop_table::{Command, Event, Player, Refusal};

use crate::support::{offer, play, seat, table, two_people};

#[test]
fn a_draw_needs_every_person_still_playing() {
    let mut table = table(&["Ada", "Bo", "Cy", "Di"], None);
    table.apply(seat(4), Command::Resign, 0).unwrap();
    assert_eq!(offer(&mut table, 1, Draw), Ok(Event::Offered));
    assert_eq!(offer(&mut table, 2, Draw), Ok(Event::Offered));
    assert_eq!(offer(&mut table, 3, Draw), Ok(Event::Played));
    assert_eq!(table.game().ending(), Some(Ending::Agreed));
}

#[test]
fn offering_twice_is_not_agreeing_with_oneself() {
    let mut table = two_people(None);
    offer(&mut table, 1, Draw).unwrap();
    assert_eq!(offer(&mut table, 1, Draw), Ok(Event::Offered));
    assert_eq!(table.offer().unwrap().agreed, [seat(1)]);
}

#[test]
fn computers_go_along_with_the_people() {
    let mut table = table(&["Ada", "hard"], None);
    play(&mut table, 0);
    assert_eq!(offer(&mut table, 1, Takeback), Ok(Event::TakenBack));
    assert_eq!(offer(&mut table, 1, Draw), Ok(Event::Played));
}

#[test]
fn an_offer_is_declined_once() {
    let mut table = two_people(None);
    offer(&mut table, 1, Draw).unwrap();
    assert_eq!(
        table.apply(seat(2), Command::Decline, 0),
        Ok(Event::Declined)
    );
    assert_eq!(
        table.apply(seat(2), Command::Decline, 0),
        Err(Refusal::NoOffer)
    );
}

#[test]
fn a_draw_offer_stands_until_someone_who_has_not_agreed_moves() {
    let mut table = table(&["Ada", "easy", "Cy"], None);
    offer(&mut table, 1, Draw).unwrap();
    play(&mut table, 0);
    play(&mut table, 0);
    assert!(table.offer().is_some());
    play(&mut table, 0);
    assert_eq!(table.offer(), None);
}

#[test]
fn any_move_ends_a_takeback_request() {
    let mut table = two_people(None);
    play(&mut table, 0);
    play(&mut table, 0);
    offer(&mut table, 1, Takeback).unwrap();
    play(&mut table, 0);
    assert_eq!(table.offer(), None);
}

#[test]
fn a_takeback_goes_to_before_the_askers_last_move() {
    let mut table = two_people(None);
    for _ in 0..4 {
        play(&mut table, 0);
    }
    offer(&mut table, 1, Takeback).unwrap();
    assert_eq!(offer(&mut table, 2, Takeback), Ok(Event::TakenBack));
    assert_eq!(table.game().entries().len(), 2);
    assert_eq!(table.offer(), None);
}

#[test]
fn a_takeback_needs_a_move_of_ones_own() {
    let mut table = two_people(None);
    play(&mut table, 0);
    assert_eq!(
        offer(&mut table, 2, Takeback),
        Err(Refusal::NothingToTakeBack)
    );
}

#[test]
fn an_offer_of_the_other_kind_replaces_the_standing_one() {
    let mut table = two_people(None);
    play(&mut table, 0);
    offer(&mut table, 1, Takeback).unwrap();
    assert_eq!(offer(&mut table, 2, Draw), Ok(Event::Offered));
    let standing = table.offer().unwrap();
    assert_eq!(standing.kind, Draw);
    assert_eq!(standing.agreed, [seat(2)]);
}

#[test]
fn a_new_player_inherits_no_offer() {
    let mut table = two_people(None);
    offer(&mut table, 1, Draw).unwrap();
    table.seat_player(seat(2), Player::person("Cy"));
    assert_eq!(table.offer(), None);
}

#[test]
fn a_seat_that_has_left_offers_nothing() {
    let mut table = table(&["Ada", "Bo", "Cy"], None);
    table.apply(seat(2), Command::Resign, 0).unwrap();
    let refusal = Illegal::NotPlaying(seat(2)).into();
    assert_eq!(offer(&mut table, 2, Draw), Err(refusal));
}
