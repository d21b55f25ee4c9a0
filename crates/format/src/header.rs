//! The tags that shape a game: its rules, start, players and clocks.

use std::collections::HashMap;

use starhop_rules::{Game, Position, Rules, Seat, Strength};
use starhop_table::{Millis, Player, Table, TimeControl};
use starhop_words::{Text, text};

use crate::seat_name::read_seat;
use crate::{ReadError, Record};

const FORMAT_TAG: &str = "starhop";
const GAME_TAGS: [&str; 7] = [
    FORMAT_TAG, "rules", "start", "clock", "timeleft", "paused", "seed",
];
/// Each of these is followed by a seat's number.
const SEAT_TAGS: [&str; 2] = ["seat", "player"];

struct Tag {
    line: usize,
    value: String,
}

/// The tags that have been read and not yet used, by lower-case name.
#[derive(Default)]
pub(crate) struct Header {
    tags: HashMap<String, Tag>,
}

impl Header {
    /// Whether a tag of this name shapes the game.
    pub(crate) fn knows(name: &str) -> bool {
        let name = name.to_lowercase();
        let is_numbered = |prefix: &&str| name.strip_prefix(prefix).and_then(read_seat).is_some();
        GAME_TAGS.contains(&name.as_str()) || SEAT_TAGS.iter().any(is_numbered)
    }

    /// Whether a tag is the version of a second game, after one that had no moves. An empty line tells it from a tag that
    /// is only repeated.
    pub(crate) fn begins_again_with(&self, line: usize, name: &str) -> bool {
        let is_repeated =
            name.eq_ignore_ascii_case(FORMAT_TAG) && self.tags.contains_key(FORMAT_TAG);
        is_repeated && self.tags.len() > 1 && self.tags.values().all(|tag| tag.line + 1 < line)
    }

    /// Whether the tags make a game even if no move follows.
    pub(crate) fn begins_a_game(&self) -> bool {
        self.tags.contains_key(FORMAT_TAG) || self.tags.contains_key("start")
    }

    pub(crate) fn add(&mut self, line: usize, name: &str, value: String) -> Result<(), ReadError> {
        let key = name.to_lowercase();
        if key == FORMAT_TAG {
            check_format(&value).map_err(|reason| ReadError::at(line, reason))?;
        }
        if let Some(earlier) = self.tags.get(&key)
            && earlier.value != value
        {
            let reason = text!("record-repeated-tag", name = name, line = earlier.line);
            return Err(ReadError::at(line, reason));
        }
        self.tags.insert(key, Tag { line, value });
        Ok(())
    }

    /// Removes and reads a tag. An empty one counts as missing.
    fn take<T>(
        &mut self,
        name: &str,
        read: impl Fn(&str) -> Result<T, Text>,
    ) -> Result<Option<T>, ReadError> {
        let Some(tag) = self.tags.remove(name) else {
            return Ok(None);
        };
        let value = tag.value.trim();
        if value.is_empty() {
            return Ok(None);
        }
        match read(value) {
            Ok(value) => Ok(Some(value)),
            Err(reason) => Err(ReadError::at(tag.line, reason)),
        }
    }

    /// The game before its first move.
    pub(crate) fn take_game(&mut self) -> Result<Game, ReadError> {
        let rules = self.take("rules", read_rules)?.unwrap_or_default();
        let start = self.take("start", |text| {
            Position::parse(rules, text).map_err(|reason| reason.text())
        })?;
        let start = start.unwrap_or_else(|| Position::start(rules));
        Ok(Game::from_position(start))
    }

    fn take_player(&mut self, seat: Seat) -> Player {
        let name = self.tags.remove(&format!("seat{seat}"));
        Player {
            name: name.map(|tag| tag.value).unwrap_or_default(),
            level: None,
        }
    }

    /// Seats the players at a game whose moves have all been read.
    pub(crate) fn take_table(&mut self, game: Game) -> Result<Table, ReadError> {
        let mut players = Vec::new();
        let mut computers = Vec::new();
        for seat in game.rules().seats() {
            players.push(self.take_player(seat));
            if let Some(Some(strength)) = self.take(&format!("player{seat}"), read_level)? {
                computers.push((seat, strength));
            }
        }
        let clock = self.take("clock", read_clock)?;
        let times = self.take("timeleft", |text| read_times(text, players.len()))?;
        let seed = self.take("seed", read_seed)?.unwrap_or(0);
        let is_paused = self.take("paused", read_paused)?.unwrap_or(false);

        let mut table =
            Table::new(game, players, clock, seed).with_time_left(&times.unwrap_or_default());
        table.set_paused(is_paused, 0);
        for (seat, strength) in computers {
            table.set_strength(seat, strength);
        }
        Ok(table)
    }

    /// What is left once the table is built: the tags of seats that are not playing, in their order.
    pub(crate) fn leftovers(mut self) -> Vec<(String, String)> {
        self.tags.remove(FORMAT_TAG);
        let mut tags: Vec<(String, Tag)> = self.tags.into_iter().collect();
        tags.sort_by_key(|(name, tag)| (tag.line, name.clone()));
        tags.into_iter()
            .map(|(name, tag)| (capitalised(name), tag.value))
            .collect()
    }
}

fn capitalised(mut name: String) -> String {
    if let Some(initial) = name.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    name
}

fn check_format(value: &str) -> Result<(), Text> {
    let newest = u64::from(Record::FORMAT);
    match value.trim().parse::<u64>() {
        Ok(0) | Err(_) => Err(text!("record-bad-format")),
        Ok(format) if format > newest => {
            Err(text!("record-too-new", format = format, newest = newest))
        }
        Ok(_) => Ok(()),
    }
}

fn read_rules(text: &str) -> Result<Rules, Text> {
    text.parse::<Rules>().map_err(|reason| reason.text())
}

fn read_clock(text: &str) -> Result<TimeControl, Text> {
    TimeControl::parse(text).map_err(|reason| reason.text())
}

fn read_seed(text: &str) -> Result<u64, Text> {
    text.parse().map_err(|_| text!("record-bad-seed"))
}

/// A person has no level.
fn read_level(text: &str) -> Result<Option<Strength>, Text> {
    if matches!(text.to_lowercase().as_str(), "human" | "person") {
        return Ok(None);
    }
    Strength::parse(text)
        .map(Some)
        .map_err(|reason| reason.text())
}

fn read_times(text: &str, players: usize) -> Result<Vec<Millis>, Text> {
    let times: Result<Vec<Millis>, _> = text.split(',').map(|time| time.trim().parse()).collect();
    match times {
        Ok(times) if times.len() == players => Ok(times),
        _ => Err(text!("record-bad-times", count = players)),
    }
}

fn read_paused(text: &str) -> Result<bool, Text> {
    match text.to_ascii_lowercase().as_str() {
        "yes" => Ok(true),
        "no" => Ok(false),
        _ => Err(text!("record-bad-paused")),
    }
}
