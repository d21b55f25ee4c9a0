use starhop_rules::{Game, Position};
use starhop_table::{Command, OfferKind, Standpoint, Table};

use crate::support::{play, seat, table, two_people};

/// Nine pieces of seat 1 are locked in its target, and the tenth is walled in at home.
fn first_seat_stuck() -> Table {
    let rules = "classic,goal=locked".parse().unwrap();
    let rows = [
        "2",
        "11",
        "111",
        "1111",
        ".............",
        "............",
        "...........",
        "..........",
        "2222.....",
        "..........",
        "...........",
        "............",
        ".............",
        "....",
        "222",
        "22",
        "1",
    ];
    let start = Position::parse(rules, &format!("{} 1", rows.join("/"))).unwrap();
    Table::new(Game::from_position(start), Vec::new(), None, 0)
}

#[test]
fn only_a_seat_with_no_move_is_passed_for() {
    let mut table = first_seat_stuck();
    assert_eq!(table.make_forced_passes(0), [seat(1)]);
    assert_eq!(table.game().entries()[0].action.to_string(), "pass");
    assert_eq!(table.make_forced_passes(0), []);
}

#[test]
fn nobody_passes_during_a_pause() {
    let mut table = first_seat_stuck();
    table.set_paused(true, 0);
    assert_eq!(table.make_forced_passes(0), []);
}

#[test]
fn a_rematch_moves_everyone_round_a_seat_and_starts_afresh() {
    let mut first = table(&["Ada", "Bo", "hard"], Some("1m+0s"));
    play(&mut first, 0);
    play(&mut first, 20_000);
    let mut second = first.rematch(0);
    second.wake(0);
    assert_eq!(second, table(&["Bo", "hard", "Ada"], Some("1m+0s")));
    assert_eq!(first.rematch_seat(seat(1)), seat(3));
}

#[test]
fn a_rematch_keeps_a_custom_start() {
    let table = first_seat_stuck();
    assert_eq!(table.rematch(0).game().start(), table.game().start());
}

#[test]
fn undo_skips_the_computers_replies_and_forced_passes() {
    let mut against_two = table(&["Ada", "easy", "easy"], None);
    assert_eq!(against_two.undo_point(), None);
    for _ in 0..6 {
        play(&mut against_two, 0);
    }
    assert_eq!(against_two.undo_point(), Some(3));

    let mut passed = first_seat_stuck();
    passed.make_forced_passes(0);
    assert_eq!(passed.undo_point(), None);
}

#[test]
fn undo_stops_at_a_resignation_and_at_each_move_of_computers_alone() {
    let mut resigned = two_people(None);
    play(&mut resigned, 0);
    resigned.apply(seat(1), Command::Resign, 0).unwrap();
    assert_eq!(resigned.undo_point(), Some(1));

    let mut computers = table(&["easy", "easy"], None);
    play(&mut computers, 0);
    play(&mut computers, 0);
    assert_eq!(computers.undo_point(), Some(1));
}

#[test]
fn a_person_with_several_seats_acts_from_the_next_and_agrees_for_all() {
    let mut table = table(&["Ada", "Ada", "Bo", "Ada"], None);
    let ada = Standpoint::online([seat(1), seat(2), seat(4)]);
    play(&mut table, 0);
    table.apply(seat(2), Command::Resign, 0).unwrap();
    assert_eq!(table.seats_of(&ada), [seat(4), seat(1), seat(2)]);

    table.agree_for_all(&ada, OfferKind::Draw, 0).unwrap();
    assert_eq!(table.offer().unwrap().agreed, [seat(4), seat(1)]);
}
