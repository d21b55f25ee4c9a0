//! A slip of the hand must not destroy anything or answer a question.

use super::showing;
use crate::support::screens::Terminal;
use crate::support::{Person, record};

#[test]
fn a_file_is_replaced_only_after_a_yes() {
    let person = Person::new("");
    let path = person.folder.path().join("notes.hop");
    std::fs::write(&path, "mine").unwrap();
    let mut terminal = showing(&person, record("j4-k5"));
    terminal.keys("s").control("u").keys(path.to_str().unwrap());
    terminal.double_enter().keys("\n ").shows("y yes");
    terminal.keys("n").lacks("y yes");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "mine");

    terminal.keys("s\nY").shows("Saved as");
    assert!(std::fs::read_to_string(&path).unwrap().contains("j4-k5"));
}

#[test]
fn a_doubled_enter_does_not_close_the_prompt_that_it_opened() {
    let person = Person::new("");
    let mut terminal = Terminal::new(&person.client);
    terminal.keys("↑↑\n↑").double_enter().shows("Your name:");
    terminal.keys("Ada").double_enter().lacks("Your name:");
}

#[test]
fn a_double_click_does_not_reach_the_screen_that_it_opened() {
    let person = Person::new("");
    let mut by_keys = Terminal::new(&person.client);
    let form = by_keys.keys("↓\n").text();
    let mut by_mouse = Terminal::new(&person.client);
    assert_eq!(by_mouse.double_click("New game").text(), form);
}

#[test]
fn a_question_leaves_the_board_in_view_and_enter_is_no_yes() {
    let person = Person::new("");
    let mut terminal = showing(&person, record("j4-k5"));
    let board = |text: String| -> Vec<String> {
        let rows = text.lines().skip(1).take(18);
        rows.map(|row| row.chars().take(55).collect()).collect()
    };
    let before = board(terminal.text());
    assert_eq!(board(terminal.keys("x").shows("y yes").text()), before);
    terminal.double_enter().lacks("1st");
}

#[test]
fn advice_about_a_key_goes_with_the_next_key() {
    let person = Person::new("");
    let mut terminal = showing(&person, record(""));
    terminal.keys("j").shows("press / first");
    terminal.keys("/").lacks("press / first");
}

#[test]
fn deleting_names_the_game_and_a_cancelled_rename_keeps_the_search() {
    let person = Person::new("");
    for name in ["Ada", "Grace"] {
        showing(&person, record(&format!("[Seat1 \"{name}\"]"))).keys("/j4-k5\n");
    }
    let mut terminal = Terminal::new(&person.client);
    terminal.keys("↓↓↓\n/ada\nr\x1b").shows("Saved games (1)");
    terminal.keys("d").shows("Delete \"Ada v Blue\" for good?");
    terminal.double_enter().shows("Ada");
    assert_eq!(starhop_client::Shelf::new(&person.client).count(), 2);
}

#[test]
fn a_game_that_could_not_be_saved_is_left_only_after_a_yes() {
    let person = Person::new("");
    std::fs::create_dir(person.folder.path().join("library.sqlite")).unwrap();
    let mut terminal = showing(&person, record(""));
    terminal.keys("/j4-k5\nqq\n").shows("y yes");
    terminal.keys("n").lacks("y yes").shows("j4-k5");

    terminal.keys("?").control("c").shows("y yes");
    terminal.keys("nqqy").shows("Play now");
}

#[test]
fn a_second_control_c_quits_whatever_is_lost() {
    let person = Person::new("");
    std::fs::create_dir(person.folder.path().join("library.sqlite")).unwrap();
    let mut terminal = showing(&person, record(""));
    assert!(terminal.keys("/j4-k5\n").control("c").app.is_running());
    assert!(!terminal.control("c").app.is_running());
}
