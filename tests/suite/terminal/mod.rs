//! The terminal app. Its screens and ordinary play are tested here.

mod keyboards;
mod looks;
mod online;
#[cfg(unix)]
mod process;
mod slips;

use insta::assert_snapshot;
use ratatui::style::Color;
use starhop::{Colours, Look};
use starhop_format::Record;
use starhop_rules::{Game, Level, Rules};
use starhop_store::Library;

use crate::support::screens::Terminal;
use crate::support::{NEARLY_HOME, Person, choose, eventually, game_at, record, seated, self_play};

fn showing(person: &Person, record: Record) -> Terminal {
    let mut terminal = Terminal::new(&person.client);
    terminal.app.open(record);
    terminal
}

fn first_saved_game(person: &Person) -> Record {
    let library = Library::open(person.folder.path()).unwrap();
    let (record, _) = library.load(1).unwrap();
    record
}

#[test]
fn a_whole_game_by_keys_with_a_restart_half_way() {
    let person = Person::new("");
    let mut terminal = Terminal::new(&person.client);
    terminal.keys("\n\n\t\n");
    for turn in 1.. {
        let screen = terminal.wait_for(&["Your turn", "You win", "wins"]);
        if screen.contains("1st") {
            assert!(turn > 25);
            break;
        }
        if turn == 15 {
            terminal = Terminal::new(&person.restarted());
            assert!(terminal.text().contains("▸ Continue"));
            terminal.keys("\n");
        }
        let chosen = choose(first_saved_game(&person).game(), Level::Expert, 1);
        terminal.keys(&format!("/{chosen}\n"));
    }
    assert!(terminal.text().contains("You win"));
}

#[test]
fn the_screens_around_a_game() {
    let person = Person::new("Ada");
    for (name, keys) in [
        ("home", ""),
        ("new_game", "↓\n↓↓→→→"),
        ("house_rules", "↓\no↓→"),
        ("saved", "↓↓\n"),
        ("online", "↓↓↓\n"),
        ("learn", "↓↓↓↓\n"),
        ("lesson", "↓↓↓↓\n↓↓\nw"),
        ("no_record", "↓↓↓↓↓\n"),
        ("guide", "↓↓↓↓↓↓\n↓↓↓"),
        ("keys", "\n?"),
        ("settings", "↓↓↓↓↓↓↓↓\n"),
    ] {
        let text = Terminal::new(&person.client).keys(keys).text();
        // Today's puzzle differs from day to day.
        let lasting: Vec<&str> = text
            .lines()
            .filter(|line| !line.contains("Today"))
            .collect();
        assert_snapshot!(name, lasting.join("\n"));
    }
}

#[test]
fn the_screens_of_a_game() {
    let person = Person::new("");

    let opening = record("m3-o5 m15-o13 k3-i5 o15-m13");
    assert_snapshot!("picked", showing(&person, opening).keys("\t\n\t").text());

    let game = self_play("players=6", Level::Hard, 1).rewound(30);
    let six = seated(game, "human,human,human,human,human,human");
    assert_snapshot!("six_turned", showing(&person, six).keys("3").text());

    let capture = record("[Rules \"capture\"] [Clock \"5m+3s\"] i9-m9");
    assert_snapshot!("capture", showing(&person, capture).keys("\n\t").text());

    let begun = record("j4-k5");
    assert_snapshot!("ending", showing(&person, begun).keys("xy").text());
}

#[test]
fn a_saved_game_is_found_renamed_and_deleted() {
    let person = Person::new("");
    let library = Library::open(person.folder.path()).unwrap();
    for text in ["[Seat1 \"Ada\"] j4-k5", "[Seat1 \"Grace\"] j4-k5 resign:1"] {
        library.save(None, &record(text), 0).unwrap();
    }
    let mut terminal = Terminal::new(&person.client);
    assert!(terminal.keys("↓↓↓\n").text().contains("Saved games (2)"));

    let found = terminal.keys("/grace\n").text();
    assert!(found.contains("Saved games (1)"), "{found}");
    assert!(found.contains(", resign"), "{found}");
    assert!(
        terminal
            .keys("r again\n")
            .text()
            .contains("Grace v Blue again")
    );
    assert!(terminal.keys("dn").text().contains("Saved games (1)"));
    assert!(terminal.keys("dy").text().contains("No games here yet."));
    assert!(terminal.keys("/\x1b").text().contains("Ada v Blue"));
}

#[test]
fn the_mouse_moves_a_marble() {
    let person = Person::new("");
    let mut terminal = showing(&person, record(""));
    let text = terminal.text();
    let lines: Vec<&str> = text.lines().collect();
    let row = lines
        .iter()
        .position(|line| line.starts_with(" 4"))
        .unwrap();
    let column = lines[row].chars().position(|symbol| symbol == '●').unwrap();
    terminal.click(column as u16, row as u16);
    terminal.click(column as u16 + 2, row as u16 - 1);
    assert!(terminal.text().contains("j4-k5"));
}

#[test]
fn the_computer_plays_on_under_the_help_screen() {
    let person = Person::new("");
    let game = Game::new(Rules::default());
    let mut terminal = showing(&person, seated(game, "easy,human"));
    terminal.keys("?");
    // A game is first saved with its first move.
    eventually(|| {
        assert!(terminal.text().contains("Keys and marks"));
        person.client.last_game().unwrap()
    });
}

#[test]
fn hint_and_review() {
    let person = Person::new("");
    let nearly_home = seated(game_at("classic", NEARLY_HOME), "human,human");
    showing(&person, nearly_home)
        .keys("h")
        .wait_for(&["shortest finish: home in 2 moves"]);

    let finished = record(&format!(
        "[Start \"{NEARLY_HOME}\"] m13-n14 m5-l4 o13-m13 o5-n4"
    ));
    let mut terminal = showing(&person, finished);
    terminal.keys("v").wait_for(&["Turning points"]);
    assert_snapshot!(terminal.keys("n").text());
}

#[test]
fn plain_looks_use_no_colour_and_only_ascii() {
    let person = Person::new("");
    let plain = Look {
        ascii: true,
        colours: Colours::None,
        ..Look::default()
    };
    let mut terminal = Terminal::with_look(&person.client, plain);
    terminal.app.open(record("[Rules \"players=6\"] j4-k5"));
    for cell in terminal.buffer().content {
        assert!(cell.symbol().is_ascii(), "{cell:?}");
        assert_eq!(cell.fg, Color::Reset);
        assert_eq!(cell.bg, Color::Reset);
    }
    assert_snapshot!(terminal.text());

    let usual = showing(&person, record("")).buffer().content;
    let blue = Color::Indexed(39);
    assert!(
        usual
            .iter()
            .any(|cell| cell.symbol() == "▲" && cell.fg == blue)
    );
}

#[test]
fn every_size_is_survived() {
    let person = Person::new("");
    let mut form = Terminal::new(&person.client);
    form.keys("↓\n");
    let mut turned_ending = showing(&person, record("j4-k5 resign:2"));
    turned_ending.keys("t");
    let crowd = Game::new("capture,players=60".parse().unwrap());
    let crowd = showing(&person, seated(crowd, "human"));

    for mut terminal in [form, turned_ending, crowd] {
        for width in [1, 2, 39, 40, 55, 56, 57, 80, 111, 200, 500] {
            for height in [1, 22, 23, 24, 41, 60, 200] {
                terminal.resize(width, height);
                let is_drawn = terminal.text().contains("★ Starhop");
                let has_room = width >= 40 && height >= 23;
                assert_eq!(is_drawn, has_room, "{width} by {height}");
            }
        }
    }
}

#[test]
fn teams_and_the_small_board() {
    let person = Person::new("");
    let mut terminal = Terminal::new(&person.client);
    assert_snapshot!("two_sets_form", terminal.keys("↓\n↓→→→→→").text());

    let rules = "[Rules \"board=small,players=6,teams=alternate\"] k5-l6";
    let mut terminal = showing(&person, record(rules));
    assert_snapshot!("three_v_three", terminal.text());
    terminal.keys("xy").shows("Red, Yellow and Pink win");

    let ascii = Look {
        ascii: true,
        ..Look::default()
    };
    let mut terminal = Terminal::with_look(&person.client, ascii);
    terminal.app.open(record(rules));
    assert_snapshot!("three_v_three_in_ascii", terminal.keys("4").text());
}
