//! Wide characters, few colours, narrow windows, and the marks on the board.

use std::collections::HashSet;

use insta::assert_snapshot;
use ratatui::style::Color;
use starhop::{Characters, Colours, Look};
use starhop_rules::Level;

use super::showing;
use crate::support::screens::Terminal;
use crate::support::{Person, record, seated, self_play};

fn with_characters(person: &Person, characters: Characters) -> Terminal {
    let look = Look {
        characters,
        ..Look::default()
    };
    Terminal::with_look(&person.client, look)
}

/// Every symbol of the menus, of a game of six in a large window, of its ending and of its review.
fn symbols_drawn(characters: Characters) -> HashSet<char> {
    let person = Person::new("");
    let mut drawn = String::new();
    for keys in ["", "↓\n", "↓↓↓↓\n", "↓↓↓↓↓\n↓↓↓", "\n?"] {
        drawn += &with_characters(&person, characters).keys(keys).text();
    }
    let mut terminal = with_characters(&person, characters);
    terminal.resize(160, 60);
    let six = self_play("players=6", Level::Hard, 1).rewound(60);
    terminal
        .app
        .open(seated(six, "human,human,human,human,human,human"));
    drawn += &terminal.text();
    terminal.app.open(record("j4-k5 j14-k13 k5-j4 resign:2"));
    drawn += &terminal.text();
    drawn += &terminal.keys("v").wait_for(&["Lead"]);
    drawn.chars().collect()
}

#[test]
fn a_terminal_with_wide_marks_gets_none_of_them() {
    let narrow_everywhere = "▸◦‹›✓✚⇐⇖⇗⇘⇙";
    let usual = symbols_drawn(Characters::Unicode);
    let wide = symbols_drawn(Characters::WideUnicode);
    assert!(usual.contains(&'●') && wide.contains(&'◉'));
    for symbol in usual.intersection(&wide) {
        assert!(
            symbol.is_ascii() || narrow_everywhere.contains(*symbol),
            "{symbol}"
        );
    }
}

#[test]
fn a_terminal_without_utf8_gets_only_ascii_even_in_names() {
    assert!(symbols_drawn(Characters::Ascii).iter().all(char::is_ascii));

    let person = Person::new("");
    let mut terminal = with_characters(&person, Characters::Ascii);
    terminal.app.open(record("[Seat1 \"Zoe\u{308} 王\"]"));
    terminal.shows("Zoe ? to move");
}

#[test]
fn long_and_wide_names_leave_the_clocks_in_their_place() {
    let person = Person::new("");
    for characters in [Characters::Unicode, Characters::WideUnicode] {
        for name in [
            "Ada",
            "跳棋跳棋跳棋跳棋跳棋跳棋跳棋",
            "Иван Иванович Иванов",
        ] {
            let mut terminal = with_characters(&person, characters);
            terminal.app.open(record(&format!(
                "[Rules \"capture,players=8\"] [Clock \"5m+0s\"] [Seat1 \"{name}\"]"
            )));
            assert_eq!(terminal.find("5:00"), (75, 1), "{name}");
        }
    }
}

#[test]
fn a_letter_that_the_terminal_makes_wide_gets_two_columns() {
    let person = Person::new("");
    let mut terminal = with_characters(&person, Characters::WideUnicode);
    terminal.app.open(record("[Seat1 \"Иван\"]"));
    terminal.shows("И в а н  to move");
}

#[test]
fn six_seats_get_six_of_eight_colours() {
    let person = Person::new("");
    let look = Look {
        ascii: true,
        colours: Colours::Few,
        ..Look::default()
    };
    let mut terminal = Terminal::with_look(&person.client, look);
    terminal.app.open(record("[Rules \"players=6\"]"));
    let mut colours = HashSet::new();
    for cell in terminal.buffer().content {
        assert_eq!(cell.bg, Color::Reset);
        colours.insert(cell.fg);
    }
    let expected = (1..=6).map(Color::Indexed).chain([Color::Reset]);
    assert_eq!(colours, expected.collect());
}

#[test]
fn a_trail_points_the_way_that_the_marble_went_on_screen() {
    let person = Person::new("");
    let mut terminal = showing(&person, record("m3-o5"));
    terminal.shows("↗").lacks("↙");
    terminal.keys("2").shows("↙").lacks("↗");
    terminal.keys("1t").shows("→");
}

#[test]
fn a_narrow_window_keeps_the_clocks_and_a_lessons_task() {
    let person = Person::new("");
    let mut game = showing(&person, record("[Clock \"2h+0s\"] j4-k5"));
    game.resize(40, 23);
    assert_snapshot!("narrow", game.text());

    let mut lesson = Terminal::new(&person.client);
    lesson.resize(40, 23);
    lesson.keys("↑↑↑↑↑↑\n\n").shows("i read more");
    assert_snapshot!("narrow_lesson", lesson.keys("i").text());
}

#[test]
fn too_small_a_window_is_told_its_size() {
    let person = Person::new("");
    let mut terminal = Terminal::new(&person.client);
    terminal.resize(100, 10);
    terminal.shows("at least 40 by 23, and this one is 100 by 10");
}

#[test]
fn a_ladder_is_drawn_when_a_reason_names_it() {
    let person = Person::new("");
    let opening = self_play("classic", Level::Easy, 1).rewound(20);
    let mut terminal = showing(&person, seated(opening, "human,human"));
    terminal.keys("v").wait_for(&["Turning points"]);
    let ladder_arrows = ['⇐', '⇒', '⇖', '⇗', '⇘', '⇙'];
    let foot_or_rung = ["=●=", "=▲=", "-●-", "-▲-"];
    let screens = (0..10).map(|_| terminal.keys("n").text());
    let naming: Vec<String> = screens.filter(|screen| screen.contains("ladder")).collect();
    for screen in &naming {
        let is_marked = foot_or_rung.iter().any(|mark| screen.contains(mark));
        assert!(is_marked, "{screen}");
    }
    // The suggested move's marks hide the arrow of a ladder of one hop.
    assert!(naming.iter().any(|screen| screen.contains(ladder_arrows)));
}
