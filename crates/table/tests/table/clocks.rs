use std::time::Duration;

use starhop_rules::Ending;
use starhop_table::{BadClock, Command, Event, Millis, Refusal, Table, TimeControl};

use crate::support::{any_move, play, seat, table, two_people};

fn times(table: &Table, now: Millis) -> Vec<Millis> {
    let seats = table.game().rules().seats();
    seats
        .filter_map(|seat| table.time_left(seat, now))
        .collect()
}

#[test]
fn no_clock_runs_before_the_first_move() {
    let table = two_people(Some("1m+0s"));
    assert_eq!(table.deadline(), None);
    assert_eq!(times(&table, 500_000), [60_000, 60_000]);
}

#[test]
fn no_clock_runs_until_the_table_is_woken() {
    let mut table = two_people(Some("1m+0s")).rematch(0);
    play(&mut table, 0);
    assert_eq!(table.deadline(), None);
    table.wake(9_000);
    assert_eq!(table.deadline(), Some(69_000));
}

#[test]
fn a_move_costs_its_time_and_earns_the_increment() {
    let mut table = two_people(Some("1m+2s"));
    play(&mut table, 5_000);
    assert_eq!(times(&table, 8_000), [62_000, 57_000]);
    play(&mut table, 15_000);
    assert_eq!(times(&table, 16_000), [61_000, 52_000]);
}

#[test]
fn a_time_for_each_move_is_not_saved_up() {
    let mut table = two_people(Some("30s/move"));
    play(&mut table, 0);
    play(&mut table, 29_000);
    assert_eq!(times(&table, 29_000), [30_000, 30_000]);
}

#[test]
fn a_refused_move_earns_nothing() {
    let mut table = two_people(Some("1m+2s"));
    play(&mut table, 0);
    let before = table.clone();
    let illegal = Command::Move("m9-m11".parse().unwrap());
    assert!(table.apply(seat(2), illegal, 1_000).is_err());
    assert_eq!(table, before);
}

#[test]
fn time_runs_out_at_the_deadline_and_not_before() {
    let mut table = two_people(Some("15s/move"));
    play(&mut table, 0);
    assert_eq!(table.tick(14_999), None);

    let late = table.apply(seat(2), any_move(&table), 15_000);
    assert_eq!(late, Err(Refusal::OutOfTime));
    assert_eq!(table.tick(15_000), Some(Event::Played));
    assert_eq!(table.game().ending(), Some(Ending::Timeout));
    assert_eq!(table.game().places(), Some(vec![1, 2]));
    assert_eq!(table.deadline(), None);
}

#[test]
fn the_next_clock_starts_when_one_of_three_runs_out() {
    let mut table = table(&["Ada", "Bo", "Cy"], Some("15s/move"));
    play(&mut table, 0);
    table.tick(20_000);
    assert_eq!(table.game().turn(), Some(seat(3)));
    assert_eq!(table.deadline(), Some(35_000));
}

#[test]
fn a_pause_stops_the_clock_and_the_moves() {
    let mut table = two_people(Some("1m+0s"));
    play(&mut table, 0);
    table.set_paused(true, 10_000);
    assert_eq!(table.tick(900_000), None);
    let meanwhile = table.apply(seat(2), any_move(&table), 900_000);
    assert_eq!(meanwhile, Err(Refusal::Paused));

    table.set_paused(false, 900_000);
    assert_eq!(table.deadline(), Some(950_000));
}

#[test]
fn undo_gives_no_time_back_except_to_a_seat_that_has_none() {
    let mut table = two_people(Some("1m+0s"));
    play(&mut table, 0);
    play(&mut table, 40_000);
    table.rewind(1, 45_000);
    assert_eq!(times(&table, 45_000), [55_000, 20_000]);

    table.tick(65_000);
    table.rewind(1, 70_000);
    assert_eq!(times(&table, 70_000), [55_000, 30_000]);
}

#[test]
fn restored_times_are_the_ones_that_run() {
    let mut table = two_people(Some("1m+0s")).with_time_left(&[7_000, 9_000]);
    play(&mut table, 0);
    assert_eq!(table.deadline(), Some(9_000));
}

#[test]
fn a_computer_is_given_a_small_share_of_its_clock() {
    let thinking = |clock| two_people(clock).thinking_time(0);
    assert_eq!(thinking(Some("1m+2s")), Some(Duration::from_secs(3)));
    assert_eq!(thinking(Some("20s/move")), Some(Duration::from_secs(5)));
    assert_eq!(thinking(None), None);
}

#[test]
fn time_controls_are_read_as_people_type_them() {
    for (typed, written, label) in [
        ("10+5", "10m+5s", "10m + 5s a move"),
        (" 90 S ", "90s+0s", "90s each"),
        ("120/move", "2m/move", "2m for each move"),
        ("48h/move", "2d/move", "2d for each move"),
        ("1h+60", "1h+1m", "1h + 1m a move"),
    ] {
        let control = TimeControl::parse(typed).unwrap();
        assert_eq!(control.to_string(), written);
        assert_eq!(control.label().to_string(), label);
    }
    for typed in ["", "0+5", "31d", "5x", "-1m", "5+5+5", "99999999999999999d"] {
        assert!(
            matches!(TimeControl::parse(typed), Err(BadClock { .. })),
            "{typed}"
        );
    }
}

#[test]
fn a_sleeping_table_keeps_its_time_and_a_wait_can_be_left_uncounted() {
    let mut table = two_people(Some("1m+0s"));
    play(&mut table, 0);
    table.sleep(5_000);
    assert_eq!(table.time_left(seat(2), 90_000), Some(55_000));

    table.wake(100_000);
    table.count_from(200_000);
    assert_eq!(table.time_left(seat(2), 201_000), Some(54_000));
}
