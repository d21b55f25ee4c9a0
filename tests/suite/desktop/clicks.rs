//! Double clicks, and buttons that are pressed twice.

use eframe::egui::{Event, Modifiers, PointerButton, Pos2};

use super::{centre_of, linger, showing, wait_for};
use crate::support::screens::Desktop;
use crate::support::server::{Server, database, rows};
use crate::support::{Person, record};

fn click_at(desktop: &mut Desktop, pos: Pos2) {
    desktop.0.hover_at(pos);
    for pressed in [true, false] {
        desktop.0.event(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }
    desktop.settle();
}

fn double_click(desktop: &mut Desktop, label: &str) {
    let pos = centre_of(desktop, label);
    click_at(desktop, pos);
    click_at(desktop, pos + [2.0, 1.0].into());
}

#[test]
fn the_second_half_of_a_double_click_presses_nothing_new() {
    let person = Person::new("");
    for start in ["Play now", "New game", "Saved games", "Daily puzzle"] {
        let mut once = Desktop::new(&person.client);
        once.click(start).settle();
        let mut twice = Desktop::new(&person.client);
        double_click(&mut twice, start);
        assert_eq!(twice.names(), once.names(), "{start}");
    }

    let mut desktop = showing(&person, record("j4-k5"));
    double_click(&mut desktop, "Resign");
    assert!(desktop.view().question.is_some());
    desktop.answer("Yes").settle();
    double_click(&mut desktop, "Play again");
    let view = desktop.view();
    assert!(view.moves.is_empty() && view.picture.chain.is_empty());
    assert_eq!(view.notice, None);
}

#[test]
fn what_is_meant_to_be_pressed_again_can_be() {
    let person = Person::new("");
    let mut desktop = showing(&person, record("m3-o5 m15-o13 j4-k5"));
    double_click(&mut desktop, "Previous move");
    assert_eq!(desktop.view().shown, 1);
    double_click(desktop.click("Last move"), "Undo");
    assert_eq!(desktop.view().moves.len(), 1);

    let resign = centre_of(&desktop, "Resign");
    click_at(&mut desktop, resign);
    linger(&mut desktop);
    click_at(&mut desktop, resign);
    assert_eq!(
        desktop.view().question,
        None,
        "a later click closes the question"
    );
}

#[test]
fn pressing_start_again_makes_no_second_game_online() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let person = Person::new("Ada");
    let mut desktop = Desktop::new(&person.client);
    desktop.0.state_mut().join(&server.url);
    wait_for(&mut desktop, "New online game");
    desktop.click("New online game").settle();

    // The server cannot answer while its database is held.
    let database = database(folder.path());
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    let start = centre_of(&desktop, "Start the game");
    click_at(&mut desktop, start);
    linger(&mut desktop);
    click_at(&mut desktop, start);
    drop(database);

    desktop.view_when(|view| view.online.is_some());
    drop(server);
    assert_eq!(rows(folder.path(), "SELECT count(*) FROM games"), ["1"]);
}
