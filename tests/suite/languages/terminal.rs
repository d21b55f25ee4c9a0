//! The terminal's screens at 80 by 24. Run a test with `--nocapture` to see them.

use ratatui::buffer::Buffer;
use starhop_rules::Game;
use starhop_words::{Language, say};

use super::{Visitor, english_in};
use crate::support::screens::Terminal;
use crate::support::{Person, eventually, type_move};

/// The keys that lead from the home screen to each of the others. A space ends a step that may ask the server.
const TOUR: [&str; 29] = [
    "",
    "↓\n",
    "↓\nh",
    "↓\nx",
    "↓\n?",
    "↓\n/j4-m9\n",
    "↓↓\n",
    "↓↓\no",
    "↓↓↓\n",
    "↓↓↓\n\n",
    "↓↓↓\n↓\n",
    "↓↓↓↓↓\n",
    "↓↓↓↓↓\n\n",
    "↓↓↓↓↓↓\n",
    "↓↓↓↓↓↓↓\n",
    "↓↓↓↓↓↓↓↓\n",
    "↓↓↓↓↓↓↓↓\ne",
    "↓↓↓↓↓↓↓↓↓\n",
    "↓↓↓↓\n ",
    "↓↓↓↓\n n",
    "↓↓↓↓\n g ",
    "↓↓↓↓\n g \t ",
    "↓↓↓↓\n g \t \t ",
    "↓↓↓↓\n t ",
    "↓↓↓↓\n t \n",
    "↓↓↓↓\n t \t ",
    "↓↓↓↓\n a ",
    "↓↓↓↓\n t ↓\n ",
    "↓↓↓↓\n t ↓\n \t ",
];

fn tour(language: Language) -> Vec<(String, Buffer)> {
    let visitor = Visitor::new();
    let mut unfinished = visitor
        .person
        .sits(Game::new(Default::default()), "human,human");
    type_move(&mut unfinished, "j4-k5");
    drop(unfinished);
    language.speak(|| {
        TOUR.iter()
            .map(|keys| visit(&visitor.person, keys))
            .collect()
    })
}

fn visit(person: &Person, keys: &str) -> (String, Buffer) {
    let mut terminal = Terminal::new(&person.client);
    for step in keys.split(' ') {
        eventually(|| (!terminal.text().contains(&say!("app-asking-server"))).then_some(()));
        terminal.keys(step);
    }
    let text = terminal.text();
    println!("{text}");
    (text, terminal.buffer())
}

/// The keys that the foot of a screen names, which are its only bold words.
fn count_hints(buffer: &Buffer) -> usize {
    let foot = &buffer.content[buffer.content.len() - 2 * usize::from(buffer.area.width)..];
    foot.windows(2)
        .filter(|pair| pair[0].modifier.is_empty() && !pair[1].modifier.is_empty())
        .count()
}

#[test]
fn no_screen_has_english_in_the_made_up_language() {
    for (keys, (text, _)) in TOUR.iter().zip(tour(Language::MADE_UP)) {
        assert_eq!(english_in(&text), [""; 0], "{keys:?}");
    }
}

#[test]
fn every_language_has_room_for_the_hints_that_english_has() {
    let english = tour(Language::ENGLISH);
    let mut cramped = Vec::new();
    for language in Language::all().skip(1) {
        for ((keys, (_, screen)), (_, wanted)) in TOUR.iter().zip(tour(language)).zip(&english) {
            if count_hints(&screen) < count_hints(wanted) {
                cramped.push((language.code(), keys));
            }
        }
    }
    assert_eq!(cramped, []);
}

#[test]
fn a_move_in_full_width_letters_is_played() {
    let person = Person::new("");
    let mut terminal = Terminal::new(&person.client);
    terminal.keys("\n／Ｊ４ーｋ５\n").wait_for(&["j4-k5"]);
}
