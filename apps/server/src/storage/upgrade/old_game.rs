//! Reads a game of version 1, making the most of one that is damaged.

use serde::Deserialize;
use serde_json::{Map, Value};
use starhop_format::Record;
use starhop_protocol::Listing;
use starhop_rules::{Level, Seat};
use starhop_table::Player;
use starhop_words::Language;

/// Who held a seat, as the state's JSON had it.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Owner {
    Open,
    Reserved(String),
    Person(String),
    Computer,
}

/// A row of `participants`.
pub(super) struct Participant {
    pub(super) holder: Option<&'static str>,
    pub(super) player: Option<String>,
    pub(super) name: String,
    pub(super) level: Option<&'static str>,
}

/// What version 2 keeps of a game besides its record.
pub(super) struct OldGame {
    pub(super) number: i64,
    /// Only the fields that became columns of `games` are of use.
    pub(super) listing: Listing,
    /// `None` if it is damaged, and is to be kept as it is.
    pub(super) state: Option<String>,
    pub(super) participants: Vec<Participant>,
    /// By seat. Empty unless the game is over and its record can be replayed.
    pub(super) places: Vec<usize>,
}

impl OldGame {
    pub(super) fn read(number: i64, listing: &[u8], state: &[u8], record: &[u8]) -> OldGame {
        let mut game = OldGame {
            number,
            listing: Listing::default(),
            state: None,
            participants: Vec::new(),
            places: Vec::new(),
        };
        let players = match Record::from_bytes(record) {
            Ok(record) => {
                game.listing = listing_of(&record);
                game.places = record.game().places().unwrap_or_default();
                record.table.players().to_vec()
            }
            Err(error) => {
                let error = Language::ENGLISH.speak(|| error.to_string());
                tracing::warn!(number, %error, "a game's record is damaged, and kept as it is");
                game.listing = serde_json::from_slice(listing).unwrap_or_default();
                let names = game.listing.names.iter();
                names.map(|name| Player::person(name)).collect()
            }
        };
        game.participants = players.into_iter().map(Participant::unheld).collect();
        match split_state(state) {
            Some((owners, rest)) => {
                game.seat(owners);
                game.state = Some(rest);
            }
            None => tracing::warn!(number, "a game's state is damaged, and kept as it is"),
        }
        game
    }

    fn seat(&mut self, mut owners: Vec<Owner>) {
        let seats = owners.len().max(self.participants.len());
        owners.resize_with(seats, || Owner::Open);
        self.participants
            .resize_with(seats, || Participant::unheld(Player::default()));
        for (participant, owner) in self.participants.iter_mut().zip(owners) {
            let (holder, player) = match owner {
                Owner::Open => ("open", None),
                Owner::Reserved(player) => ("reserved", Some(player)),
                Owner::Person(player) => ("person", Some(player)),
                Owner::Computer => ("computer", None),
            };
            participant.holder = Some(holder);
            participant.player = player;
        }
    }
}

impl Participant {
    fn unheld(player: Player) -> Participant {
        // Version 1 named computers in English. Their level says the same in any language.
        let name = if player.is_person() {
            player.name
        } else {
            String::new()
        };
        Participant {
            holder: None,
            player: None,
            name,
            level: player.level.map(Level::name),
        }
    }
}

fn listing_of(record: &Record) -> Listing {
    let game = record.game();
    Listing {
        rules: game.rules().to_string(),
        clock: record.table.time_control().map(|clock| clock.to_string()),
        position: game.position().to_string(),
        moves: game.move_count(),
        turn: game.turn().map(Seat::number),
        ended: game.ending().map(|ending| ending.name().to_owned()),
        ..Listing::default()
    }
}

/// The seats' owners, and the JSON without what rows and columns now hold.
fn split_state(json: &[u8]) -> Option<(Vec<Owner>, String)> {
    let mut state: Map<String, Value> = serde_json::from_slice(json).ok()?;
    let owners = serde_json::from_value(state.remove("owners")?).ok()?;
    state.remove("public");
    Some((owners, Value::Object(state).to_string()))
}
