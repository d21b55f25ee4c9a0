use starhop_table::{Command, HappeningKind, Table};

use crate::support::{play, seat, table};

fn news(table: &Table) -> Vec<(HappeningKind, usize)> {
    let happenings = table.happenings().into_iter();
    happenings
        .map(|news| (news.kind, news.seat.number()))
        .collect()
}

#[test]
fn a_timeout_is_news_until_everyone_has_had_a_turn() {
    let mut table = table(&["Ada", "Bo", "Cy", "Di"], Some("15s/move"));
    play(&mut table, 0);
    table.tick(15_000);
    for _ in 0..4 {
        assert_eq!(news(&table), [(HappeningKind::TimedOut, 2)]);
        play(&mut table, 15_000);
    }
    assert_eq!(news(&table), []);
    assert_eq!(table.departure(seat(2)), Some(HappeningKind::TimedOut));
}

#[test]
fn a_game_that_is_over_has_a_result_and_no_news() {
    let mut table = table(&["Ada", "Bo", "Cy"], None);
    table.apply(seat(3), Command::Resign, 0).unwrap();
    assert_eq!(news(&table), [(HappeningKind::Resigned, 3)]);
    table.apply(seat(2), Command::Resign, 0).unwrap();
    assert_eq!(news(&table), []);
}
