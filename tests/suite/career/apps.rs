//! The record, the ending and the filters, as the terminal and the desktop show them.

use insta::assert_snapshot;

use super::{LOSS, WIN, file, nearly_won};
use crate::support::Person;
use crate::support::screens::{Desktop, Terminal};

/// The same day in every time zone.
const ENDED: &str = r#"[Ended "2026-03-04T00:00:00Z"]"#;

fn household() -> Person {
    let person = Person::new("");
    let (nearly, last_move) = nearly_won();
    let race = format!("{} {last_move}", nearly.to_text(0));
    let against_ben = r#"[Rules "capture"] [You "1"] [Seat2 "Ben"] i9-m9 draw"#;
    let bens = r#"[Seat1 "Ben"] [Player2 "1"] j4-k5 resign:2"#;
    for game in [&race, WIN, LOSS, LOSS, WIN, against_ben, bens] {
        file(&person, &[&format!("{ENDED} {game}")]);
    }
    person
}

#[test]
fn the_terminal_shows_each_persons_record() {
    let person = household();
    let mut terminal = Terminal::new(&person.client);
    terminal.resize(80, 32);
    assert_snapshot!(terminal.keys("↓↓↓↓↓\n").text());
    terminal.keys("→").shows("Record of Ben");
    terminal.keys("→").shows("Your record");
}

#[test]
fn the_terminal_narrows_the_saved_games() {
    let person = household();
    let mut terminal = Terminal::new(&person.client);
    terminal
        .keys("↓↓\n")
        .shows("Saved games (7)")
        .shows("Ben won");
    terminal.keys("f→").shows("Saved games (4)");
    terminal
        .keys("\t←\n")
        .shows("Won · Ben")
        .shows("No game matches.");
}

#[test]
fn the_desktop_shows_the_record_and_opens_a_fastest_win() {
    let person = household();
    let mut desktop = Desktop::new(&person.client);
    let names = desktop.click("Your record").names();
    assert!(
        names.contains(&"Level 7: 2 won, 0 drawn, 2 lost".to_owned()),
        "{names:?}"
    );
    let win = names.iter().find(|name| name.ends_with(" moves · Classic"));
    let opened = desktop.click(win.unwrap()).view();
    assert_eq!(opened.result.unwrap(), "You win");
    assert!(opened.aftermath[1].starts_with("Your rating rose"));
}

#[test]
fn the_desktop_narrows_the_saved_games() {
    let person = household();
    let mut desktop = Desktop::new(&person.client);
    let names = desktop
        .click("Saved games")
        .click("Any result")
        .click("Lost")
        .names();
    let games = names.iter().filter(|name| name.starts_with("Open "));
    assert_eq!(games.count(), 2);
}
