use starhop_table::OfferKind::{Draw, Takeback};
use starhop_table::{Command, Player, Table};

use crate::support::{any_move, offer, play, seat, table, two_people};

#[test]
fn every_change_to_the_moves_raises_the_revision_by_one() {
    let mut table = table(&["Ada", "Bo", "Cy", "Di"], Some("15s/move"));
    play(&mut table, 0);
    assert_eq!(table.revision(), 1);
    table.tick(15_000);
    assert_eq!(table.revision(), 2);
    table.apply(seat(4), Command::Resign, 15_000).unwrap();
    assert_eq!(table.revision(), 3);
    table.rewind(0, 15_000);
    assert_eq!(table.revision(), 4);
}

#[test]
fn a_position_that_returns_has_a_new_revision() {
    let mut table = two_people(None);
    play(&mut table, 0);
    let first_time = table.clone();
    offer(&mut table, 1, Takeback).unwrap();
    offer(&mut table, 2, Takeback).unwrap();
    play(&mut table, 0);
    assert_eq!(table.game(), first_time.game());
    assert_eq!(table.revision(), 3);
}

#[test]
fn nothing_else_changes_the_revision() {
    let mut table = two_people(Some("1m+0s"));
    play(&mut table, 0);
    table.apply(seat(1), any_move(&table), 0).unwrap_err();
    offer(&mut table, 1, Draw).unwrap();
    table.apply(seat(2), Command::Decline, 0).unwrap();
    table.set_paused(true, 0);
    table.seat_player(seat(2), Player::person("Cy"));
    table.tick(1_000);
    assert_eq!(table.revision(), 1);
}

#[test]
fn a_loaded_table_counts_on_from_its_moves_or_its_stored_revision() {
    let mut played = two_people(None);
    play(&mut played, 0);
    let loaded = Table::new(played.game().clone(), Vec::new(), None, 0);
    assert_eq!(loaded.revision(), 1);

    let mut restored = loaded.with_revision(40, None);
    play(&mut restored, 0);
    assert_eq!(restored.revision(), 41);
}
