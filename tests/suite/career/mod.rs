//! A player's life across games: levels by number, ratings, "Match me" and the lists' filters.

mod apps;
mod figures;
mod levels;
mod local;
mod online;

use starhop_client::Statistics;
use starhop_format::Record;
use starhop_protocol::PlayerRecord;
use starhop_rules::{Game, Level, Rules};
use starhop_store::Library;

use crate::support::{Person, play_out, record};

/// A rated game that whoever had no name lost at once.
const LOSS: &str = r#"[You "1"] [Player2 "7"] [Rated "yes"] j4-k5 resign:1"#;
const WIN: &str = r#"[You "1"] [Player2 "7"] [Rated "yes"] j4-k5 resign:2"#;

fn library(person: &Person) -> Library {
    Library::open(person.folder.path()).unwrap()
}

fn file(person: &Person, texts: &[&str]) -> Vec<i64> {
    let library = library(person);
    let save = |text: &&str| library.save(None, &record(text), 0).unwrap().id;
    texts.iter().map(save).collect()
}

fn record_of(person: &Person) -> PlayerRecord {
    Statistics::read(&person.client).unwrap().record().clone()
}

/// A rated race against `easy`, with `hard` playing for the person, who has one move left to win it.
fn nearly_won() -> (Record, String) {
    let whole = play_out(Game::new(Rules::default()), &[Level::Hard, Level::Easy], 1);
    let (last, earlier) = whole.entries().split_last().unwrap();
    let mut nearly = record(r#"[You "1"] [Player2 "easy"] [Rated "yes"]"#);
    nearly.table.exchange_game(whole.rewound(earlier.len()));
    (nearly, last.action.to_string())
}
