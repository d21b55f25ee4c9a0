//! Hosted games as the people at the table see them.

mod computers;
mod lists;
mod news;
mod offers;
mod seats;
mod teams;

use serde_json::{Value, json};

use crate::support::server::Caller;

/// Sends a command that has no fields, and returns the game.
#[track_caller]
fn send(caller: &Caller, game: &str, command: &str) -> Value {
    accepted(caller.command(game, json!({ "type": command })))
}

#[track_caller]
fn accepted((status, answer): (u16, Value)) -> Value {
    assert_eq!(status, 200, "{answer}");
    answer
}

fn code((_, answer): (u16, Value)) -> Value {
    answer["error"].clone()
}

fn news_of(game: &Value) -> Vec<&str> {
    let news = game["news"].as_array().unwrap().iter();
    news.map(|item| item["text"].as_str().unwrap()).collect()
}

fn seat_computer(caller: &Caller, game: &str, seat: usize) -> (u16, Value) {
    let command = json!({ "type": "seat_computer", "seat": seat, "level": "easy" });
    caller.command(game, command)
}

fn join(caller: &Caller, game: &str) -> (u16, Value) {
    caller.call("POST", &format!("{game}/join"), Value::Null)
}

fn player_id(caller: &Caller) -> String {
    caller.get("/api/me")["id"].as_str().unwrap().to_owned()
}

fn record_of(caller: &Caller, game: &str) -> String {
    let text = caller.get(&format!("{game}/record"));
    text.as_str().unwrap().to_owned()
}
