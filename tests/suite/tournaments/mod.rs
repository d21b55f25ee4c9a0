//! Tournaments on a real server, the archive, and hosting from the desktop.

mod apps;
mod archive;
mod organising;
mod playing;

use serde_json::{Value, json};

use crate::people::{Club, id, resign};
use crate::support::eventually;
use crate::support::server::Caller;

/// A tournament, and those who have joined it.
pub(crate) struct Event {
    pub(crate) path: String,
    pub(crate) organiser: Caller,
    /// With their ids.
    pub(crate) players: Vec<(String, Caller)>,
}

impl Event {
    pub(crate) fn new(organiser: Caller, mut request: Value, players: Vec<Caller>) -> Event {
        if request["name"].is_null() {
            request["name"] = "Club night".into();
        }
        let made = organiser.ok("POST", "/api/tournaments", request);
        let mut event = Event {
            path: format!("/api/tournaments/{}", made["id"].as_str().unwrap()),
            organiser,
            players: Vec::new(),
        };
        for player in players {
            event.join(player);
        }
        event
    }

    fn of_guests(club: &Club, request: Value, count: usize) -> Event {
        let guests = (1..=count).map(|number| club.guest(&format!("Player {number}")));
        Event::new(club.guest("Olga"), request, guests.collect())
    }

    fn join(&mut self, player: Caller) {
        player.ok("POST", &format!("{}/join", self.path), Value::Null);
        self.players.push((id(&player), player));
    }

    pub(crate) fn move_to(&mut self, url: &str) {
        self.organiser.url = url.to_owned();
        for (_, player) in &mut self.players {
            player.url = url.to_owned();
        }
    }

    pub(crate) fn info(&self) -> Value {
        self.organiser.get(&self.path)
    }

    #[track_caller]
    pub(crate) fn when(&self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        eventually(|| Some(self.info()).filter(&is_wanted))
    }

    /// Its tables, once it has been paired.
    #[track_caller]
    pub(crate) fn round(&self, number: usize) -> Vec<Value> {
        let info = self.when(|info| info["rounds"][number - 1].is_array());
        info["rounds"][number - 1].as_array().unwrap().clone()
    }

    #[track_caller]
    pub(crate) fn start(&self) -> Vec<Value> {
        self.organiser
            .ok("POST", &format!("{}/start", self.path), Value::Null);
        self.round(1)
    }

    #[track_caller]
    fn order(&self, command: Value) -> Value {
        self.organiser
            .ok("POST", &format!("{}/commands", self.path), command)
    }

    pub(crate) fn seated(&self, table: &Value, seat: usize) -> &Caller {
        let found = self
            .players
            .iter()
            .find(|(id, _)| table["players"][seat - 1] == *id);
        &found.unwrap().1
    }

    /// Everyone but the first seat resigns, the last first.
    fn finish(&self, tables: &[Value]) {
        for table in tables.iter().filter(|table| table["game"].is_string()) {
            for seat in (2..=table["players"].as_array().unwrap().len()).rev() {
                let (status, answer) = self
                    .seated(table, seat)
                    .command(&game_of(table), resign(seat));
                assert_eq!(status, 200, "{answer}");
            }
        }
    }

    fn standing(&self, player: &Value) -> Value {
        let info = self.info();
        info["standings"]
            .as_array()
            .unwrap()
            .iter()
            .find(|line| line["player"] == *player)
            .unwrap()
            .clone()
    }

    fn page(&self, reader: &Caller, view: &str) -> String {
        reader
            .get(&format!(
                "{}{view}",
                self.path.replace("/api/", "/api/portal/")
            ))
            .to_string()
    }
}

pub(crate) fn game_of(table: &Value) -> String {
    format!("/api/games/{}", table["game"].as_str().unwrap())
}

pub(crate) fn points(info: &Value) -> Vec<f64> {
    info["standings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|line| line["points"].as_f64().unwrap())
        .collect()
}

fn swiss(rounds: usize) -> Value {
    json!({ "system": "swiss", "rules": "classic", "rounds": rounds })
}
