//! Keyboards that are not a developer's, and the editing of a line.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use starhop::Request;

use super::showing;
use crate::support::screens::Terminal;
use crate::support::{Person, record};

fn chord(code: KeyCode, modifiers: KeyModifiers) -> Event {
    Event::Key(KeyEvent::new(code, modifiers))
}

/// At the prompt for the person's name, in the settings.
fn naming(person: &Person) -> Terminal {
    let mut terminal = Terminal::new(&person.client);
    terminal.keys("↑↑\n↑\n").shows("Your name:");
    terminal
}

fn name_after(edit: impl FnOnce(&mut Terminal)) -> String {
    let person = Person::new("");
    let mut terminal = naming(&person);
    edit(&mut terminal);
    terminal.keys("\n");
    person.client.settings().name.clone()
}

#[test]
fn keys_work_with_caps_lock_and_in_other_layouts() {
    // Each types a move, takes it back, plays it again, resigns, agrees and leaves.
    for [typed, undo, redo, resign, leave] in [
        ["/J4-K5\n", "U", "R", "XY", "Q"],
        [":о4-л5\n", "г", "к", "ЧН", "й"],
        ["/ξ4-κ5\n", "θ", "Ρ", "χυ", "q"],
        ["、ｊ４ーｋ５\n", "ｕ", "Ｒ", "ｘｙ", "ｑ"],
    ] {
        let person = Person::new("");
        let mut terminal = showing(&person, record(""));
        terminal.keys(typed).shows("j4-k5");
        terminal.keys(undo).lacks("j4-k5");
        terminal.keys(redo).shows("j4-k5");
        terminal.keys(resign).shows("1st");
        terminal.keys(leave).shows("Play now");
    }
}

#[test]
fn typed_text_stays_as_it_was_typed() {
    let name = name_after(|terminal| {
        terminal.keys("Иван Ｑ");
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        terminal.send(chord(KeyCode::Char('ł'), alt_gr));
    });
    assert_eq!(name, "Иван Ｑł");
}

#[test]
fn control_h_is_backspace() {
    let name = name_after(|terminal| {
        terminal.keys("Adam").control("h");
    });
    assert_eq!(name, "Ada");

    let person = Person::new("");
    let mut terminal = showing(&person, record(""));
    terminal.keys("\n").shows("Choose where it goes");
    terminal.control("h").shows("Red to move");
}

#[test]
fn a_line_is_edited_as_in_a_shell() {
    let name = name_after(|terminal| {
        terminal.keys("wrong").control("u").keys("xda Byron");
        terminal.control("w").keys("Lovelce←←a");
        terminal.control("ad").keys("A");
        terminal.control("e").keys(" King");
        terminal.send(chord(KeyCode::Left, KeyModifiers::CONTROL));
        terminal.control("bk");
    });
    assert_eq!(name, "Ada Lovelace");
}

#[test]
fn backspace_takes_a_letter_with_its_accent() {
    let name = name_after(|terminal| {
        terminal.keys("Zoe\u{308}").control("h");
    });
    assert_eq!(name, "Zo");
}

#[test]
fn pasted_text_is_one_line_of_text_and_never_keys() {
    let name = name_after(|terminal| {
        terminal.send(Event::Paste(" Ada\r\nKing\n".into()));
        terminal.shows("Your name: Ada King");
    });
    assert_eq!(name, "Ada King");

    let person = Person::new("");
    let mut terminal = showing(&person, record(""));
    terminal.send(Event::Paste("xy".into()));
    terminal.send(Event::Paste("J4-K5\n".into()));
    terminal.shows("j4-k5").shows("Blue to move");
}

#[test]
fn a_keyboard_needs_no_arrows_home_or_end() {
    let person = Person::new("");
    let mut menu = Terminal::new(&person.client);
    menu.control("nnp").shows("▸ New game");

    let mut game = showing(&person, record("j4-k5 j14-k13"));
    game.keys("<").lacks("Red to move");
    game.keys(">").shows("Red to move");
}

#[test]
fn a_refused_move_can_be_called_back_and_mended() {
    let person = Person::new("");
    let mut terminal = showing(&person, record(""));
    terminal.keys("/j4-k9\n").shows("Red to move");
    terminal.keys("/↑").control("h").keys("5\n");
    terminal.shows("Blue to move");
}

#[test]
fn the_terminals_own_keys_work_while_typing() {
    let person = Person::new("");
    let mut terminal = naming(&person);
    terminal.keys("Ada");
    for (letter, request) in [('Z', Request::Suspend), ('l', Request::Redraw)] {
        let key = chord(KeyCode::Char(letter), KeyModifiers::CONTROL);
        assert_eq!(terminal.send(key), Some(request));
    }
    terminal.shows("Your name: Ada");
}

#[test]
fn a_local_clock_stands_still_while_the_app_is_suspended() {
    let person = Person::new("");
    let mut terminal = showing(&person, record("[Clock \"1m+0s\"] j4-k5 j14-k13"));
    // The game lies under the list of keys.
    terminal.keys("?");
    assert_eq!(terminal.app.suspend(), None);
    person.time.advance(3_600_000);
    terminal.app.resume();
    person.time.advance(5_000);
    terminal.keys("q").shows("Red to move").shows("0:55");

    terminal.keys("p").shows("Paused");
    terminal.app.suspend();
    terminal.app.resume();
    terminal.shows("Paused");
}
