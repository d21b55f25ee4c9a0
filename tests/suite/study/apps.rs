//! The study board and the editor, as the terminal and the desktop show them.

use insta::assert_snapshot;
use starhop_store::read_record;

use super::moves_of;
use crate::support::screens::{Desktop, Terminal};
use crate::support::{Person, data, hole};

#[test]
fn the_terminal_explores_and_annotates() {
    let person = Person::new("");
    let mut terminal = Terminal::new(&person.client);
    terminal
        .app
        .study(read_record(&data("fixtures/record-2-study.hop")).unwrap());
    terminal.wait_for(&["depth"]);
    assert_snapshot!(terminal.keys("---]]}]}").text());
    terminal.keys("!cwhy not\n").shows("l4-m5!! why");
    terminal.keys("x").lacks("l4-m5").keys("u").shows("l4-m5");
    terminal
        .keys("d")
        .control("u")
        .keys("Stairs\n\n\nBen\n")
        .shows("Stairs");
    assert_eq!(
        person
            .client
            .resume(1)
            .unwrap()
            .view()
            .study
            .unwrap()
            .details
            .names,
        ["Zoë", "Ben"]
    );
}

#[test]
fn the_terminal_sets_up_a_position_and_plays_it() {
    let person = Person::new("");
    let mut terminal = Terminal::new(&person.client);
    terminal
        .keys("↑↑↑\ne\n")
        .shows("Red needs 10 marbles, and has 11.");
    terminal.keys("p").shows("Set up a position");
    assert_snapshot!(terminal.keys("↓↓↓↓↓↓↓↓\n").text());
    terminal
        .keys("p")
        .shows("set-up position")
        .keys("\n")
        .shows("102 to go");
}

#[test]
fn the_desktop_explores_by_click_by_line_and_by_typing() {
    let person = Person::new("");
    let mut desktop = Desktop::new(&person.client);
    desktop.click("Study board").walk(&[hole("j4"), hole("k5")]);
    desktop
        .click("Mark the move !?")
        .type_into("Comment", "a quiet start")
        .click("Previous move");
    desktop.type_into("Type a move", "m3-o5");
    desktop.0.key_press(eframe::egui::Key::Enter);
    desktop.view_when(|view| view.shown == 1 && !view.picture.advice.is_empty());
    assert_eq!(desktop.click("Line 1,").view().shown, 2);
    let moves = moves_of(desktop.0.state().session().unwrap().record());
    assert!(
        moves.starts_with("1. j4-k5!? {a quiet start} (1. m3-o5 "),
        "{moves}"
    );
}

#[test]
fn the_desktop_sets_up_a_position_and_studies_it() {
    let person = Person::new("");
    let mut desktop = Desktop::new(&person.client);
    let names = desktop
        .click("Study board")
        .click("Edit position")
        .click("m1:")
        .names();
    assert!(names.contains(&"Red needs 10 marbles, and has 9.".to_owned()));
    let view = desktop.click("m9:").click("Study it").view();
    assert!(view.picture.piece(hole("m9")).is_some());
}
