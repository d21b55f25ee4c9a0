use starhop_rules::{Game, Position};
use starhop_table::OfferKind::Takeback;
use starhop_table::{Command, Event, HappeningKind, Refusal, Standpoint, Table};

use crate::support::{offer, play, seat, table};

fn entries(table: &Table) -> Vec<String> {
    let entries = table.game().entries().iter();
    entries.map(|entry| entry.action.to_string()).collect()
}

#[test]
fn a_resignation_outlasts_a_takeback() {
    let mut table = table(&["Ada", "Bo", "Cy"], None);
    play(&mut table, 0);
    table.apply(seat(2), Command::Resign, 0).unwrap();
    offer(&mut table, 1, Takeback).unwrap();
    assert_eq!(offer(&mut table, 3, Takeback), Ok(Event::TakenBack));
    assert_eq!(entries(&table), ["resign:2"]);
    assert_eq!(table.game().turn(), Some(seat(1)));
}

#[test]
fn a_timeout_outlasts_a_takeback() {
    let mut table = table(&["Ada", "Bo", "easy"], Some("15s/move"));
    play(&mut table, 0);
    table.tick(15_000);
    play(&mut table, 15_000);
    table
        .apply(seat(1), Command::Offer(Takeback), 15_000)
        .unwrap();
    assert_eq!(entries(&table), ["timeout:2"]);
    assert_eq!(table.time_left(seat(2), 15_000), Some(0));
}

#[test]
fn of_several_seats_the_one_that_moved_last_takes_back() {
    let mut table = table(&["Ada", "Ada", "Cy"], None);
    let ada = Standpoint::online([seat(1), seat(2)]);
    assert_eq!(table.takeback_seat(&ada), None);
    play(&mut table, 0);
    assert_eq!(table.takeback_seat(&ada), Some(seat(1)));
    play(&mut table, 0);
    play(&mut table, 0);
    assert_eq!(table.takeback_seat(&ada), Some(seat(2)));
}

/// Three seats play for places. Seat 3 is to move, and seat 1 can then finish with `m13-l14`.
fn first_seat_nearly_home() -> Table {
    let rules = "classic,players=3,finish=places".parse().unwrap();
    let board = "1/11/111/1.11/......1....../............/22222....../22222...../........./33333...../33333....../............/............./..../.../../. 3";
    let start = Position::parse(rules, board).unwrap();
    Table::new(Game::from_position(start), Vec::new(), None, 0)
}

#[test]
fn nobody_elses_finish_is_taken_back() {
    let mut table = first_seat_nearly_home();
    play(&mut table, 0);
    let finish = Command::Move("m13-l14".parse().unwrap());
    table.apply(seat(1), finish, 0).unwrap();
    assert_eq!(table.happenings()[0].kind, HappeningKind::Finished);
    assert_eq!(offer(&mut table, 3, Takeback), Err(Refusal::FinishedSince));

    play(&mut table, 0);
    assert_eq!(offer(&mut table, 2, Takeback), Ok(Event::Offered));
}
