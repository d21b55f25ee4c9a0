use starhop_table::{Command, OfferKind, Refusal, Standpoint};

use crate::support::{in_seat, may, offer, play, seat, table, two_people};

#[test]
fn two_people_online_each_have_their_own_part() {
    let mut table = two_people(Some("1m+0s"));
    play(&mut table, 0);
    assert_eq!(may(&table, &in_seat(1)), "undo offer_draw resign chat");
    assert_eq!(may(&table, &in_seat(2)), "move offer_draw resign chat");
    assert_eq!(may(&table, &Standpoint::online([])), "");
}

#[test]
fn an_offer_is_accepted_only_by_those_who_have_not_agreed() {
    let mut table = two_people(None);
    offer(&mut table, 2, OfferKind::Draw).unwrap();
    assert_eq!(
        may(&table, &in_seat(1)),
        "move accept decline resign chat leave"
    );
    assert_eq!(may(&table, &in_seat(2)), "decline resign chat leave");
}

#[test]
fn a_player_who_has_left_can_only_talk_until_the_end() {
    let mut table = table(&["Ada", "Bo", "Cy"], None);
    play(&mut table, 0);
    table.apply(seat(1), Command::Resign, 0).unwrap();
    assert_eq!(may(&table, &in_seat(1)), "chat");

    table.apply(seat(2), Command::Resign, 0).unwrap();
    assert_eq!(may(&table, &in_seat(1)), "consult review rematch chat");
    assert_eq!(may(&table, &Standpoint::online([])), "consult review");
}

#[test]
fn hints_are_for_ones_own_turn_among_computers() {
    let mut alone = table(&["Ada", "hard"], None);
    assert_eq!(alone.check_hint(&in_seat(1)), Ok(()));
    play(&mut alone, 0);
    assert_eq!(alone.check_hint(&in_seat(1)), Err(Refusal::NotYourTurn));

    let friends = two_people(None);
    assert_eq!(friends.check_hint(&in_seat(1)), Err(Refusal::NoHints));
    assert_eq!(friends.check_hint(&Standpoint::local(&friends)), Ok(()));
}

#[test]
fn a_shared_screen_can_pause_a_clock_and_undo_an_ending() {
    let mut table = two_people(Some("1m+0s"));
    let screen = Standpoint::local(&table);
    assert_eq!(
        may(&table, &screen),
        "move hint offer_draw resign pause consult"
    );
    table.set_paused(true, 0);
    assert_eq!(may(&table, &screen), "offer_draw resign resume consult");

    table.set_paused(false, 0);
    table.apply(seat(1), Command::Resign, 0).unwrap();
    assert_eq!(may(&table, &screen), "undo consult review rematch");
}

#[test]
fn without_a_clock_only_computers_need_pausing() {
    let solitaire = table(&["Ada"], None);
    assert_eq!(
        may(&solitaire, &Standpoint::local(&solitaire)),
        "move hint resign consult"
    );
    let computers = table(&["easy", "easy"], None);
    assert_eq!(
        may(&computers, &Standpoint::local(&computers)),
        "pause consult"
    );
}

#[test]
fn a_rematch_is_for_the_players_once_the_game_is_over() {
    let mut table = two_people(None);
    assert_eq!(table.check_rematch(&in_seat(1)), Err(Refusal::NotOver));
    table.apply(seat(1), Command::Resign, 0).unwrap();
    assert_eq!(table.check_rematch(&in_seat(1)), Ok(()));
    let visitor = Standpoint::online([]);
    assert_eq!(table.check_rematch(&visitor), Err(Refusal::NotSeated));
}
