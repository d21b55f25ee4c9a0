//! Other languages than English, and the made-up one that shows up any English in the code.

mod commands;
mod desktop;
mod server;
mod terminal;

use serde_json::json;

use crate::people::{Club, begun, resign};
use crate::support::{NEARLY_HOME, Person, game_at, type_move};
use crate::tournaments::Event;

/// What is typed the same in every language, and the languages' own names.
const NEVER_TRANSLATED: [&str; 4] = ["http", "tournaments", "English", "Deutsch"];

/// The runs of three or more ASCII letters, of which the made-up language has none. Ids and position text are left out.
fn english_in(text: &str) -> Vec<&str> {
    let mut words: Vec<&str> = text
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .collect();
    words.retain(|word| {
        word.len() >= 3
            && word.chars().all(|letter| letter.is_ascii_alphabetic())
            && !NEVER_TRANSLATED.contains(word)
    });
    words
}

/// Someone with a past, at a server where things go on. No name has an ASCII letter.
struct Visitor {
    person: Person,
    /// The link of a tournament that is under way.
    tournament: String,
    _club: Club,
}

impl Visitor {
    fn new() -> Visitor {
        let club = Club::new();
        let [first, second] = ["王小明", "さくら"].map(|name| club.member(name));
        second.command(&begun(&first, &second), resign(2));
        let public = first.host(
            json!({ "seats": ["me", "open"], "visibility": "public" }),
            &[&second],
        );
        second.command(&public, resign(2));
        let request =
            json!({ "name": "春季杯", "system": "swiss", "public": true, "clock": "10m+5s" });
        let event = Event::new(
            first.clone(),
            request,
            vec![first, second, club.guest("Юрий")],
        );
        event.start();

        let person = Person::new("李雷");
        person
            .client
            .change_settings(|settings| settings.server.clone_from(&club.server.url));
        let mut finished = person.sits(game_at("classic", NEARLY_HOME), "human,human");
        for notation in ["m13-l14", "m5-l4", "o13-n14"] {
            type_move(&mut finished, notation);
        }
        let tournament = format!("{}{}", club.server.url, event.path.replace("/api/", "/#/"));
        Visitor {
            person,
            tournament,
            _club: club,
        }
    }
}

#[test]
fn english_is_told_from_the_made_up_language() {
    assert_eq!(english_in("ýöûř ţûřñ: j4-k5, 王 is thinking"), ["thinking"]);
}
