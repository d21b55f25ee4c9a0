//! What the server knows of a game that neither its record nor a row holds.

use serde::{Deserialize, Serialize};
use starhop_protocol::tournaments::Competition;
use starhop_protocol::{OfferInfo, SeatRating};
use starhop_rules::Seat;
use starhop_table::{Happening, HappeningKind, Millis};

use crate::ids::{GameId, PlayerId};

const REMEMBERED_KEYS: usize = 8;

/// It is stored as JSON, so new fields need defaults.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct State {
    pub(super) host: PlayerId,
    pub(super) chat_count: u64,
    /// Of chat lines, and of changes of seat too.
    pub(super) chat_keys: RecentKeys,
    pub(super) rematch: Option<GameId>,
    /// The game that this one is the rematch of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) follows: Option<GameId>,
    pub(super) moved_at: Millis,
    /// The time at which the clocks were read.
    pub(super) saved_at: Millis,
    /// By seat. If it is empty, the record's tags have the clocks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) time_left: Vec<Millis>,
    pub(super) revision: u64,
    pub(super) offer: Option<OfferInfo>,
    /// When a seat last changed hands.
    #[serde(default)]
    pub(super) seated_at: Millis,
    /// How many offers have stood.
    #[serde(default)]
    pub(super) offers: u64,
    #[serde(default)]
    pub(super) offer_keys: RecentKeys,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) news: Vec<KeptNews>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) replaced: Vec<Replaced>,
    /// The `Idempotency-Key` of the request that made the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) creation_key: Option<String>,
    /// One player takes every seat of a side.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) sets_each: bool,
    #[serde(default, skip_serializing_if = "Origin::is_link")]
    pub(super) origin: Origin,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_rated: bool,
    /// What to show beside the names in a rated game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) ratings: Vec<(PlayerId, SeatRating)>,
    /// In a game of a tournament, whose id is then the host's. Boxed, since most games have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) competition: Option<Box<Competition>>,
}

/// How a game's people came together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Origin {
    /// Anyone with the link may take a free seat. In the others, a seat that is given up calls the game off.
    #[default]
    Link,
    Challenge,
    Pool,
}

impl Origin {
    pub(super) fn is_link(&self) -> bool {
        *self == Origin::Link
    }
}

impl State {
    pub(super) fn new(host: PlayerId, now: Millis) -> State {
        State {
            host,
            chat_count: 0,
            chat_keys: RecentKeys::default(),
            rematch: None,
            follows: None,
            moved_at: now,
            saved_at: now,
            time_left: Vec::new(),
            revision: 0,
            offer: None,
            seated_at: now,
            offers: 0,
            offer_keys: RecentKeys::default(),
            news: Vec::new(),
            replaced: Vec::new(),
            creation_key: None,
            sets_each: false,
            origin: Origin::Link,
            is_rated: false,
            ratings: Vec::new(),
            competition: None,
        }
    }
}

/// What lists need of a stored state.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct ListedState {
    pub(crate) sets_each: bool,
    pub(crate) is_rated: bool,
}

/// What the last few requests of a kind were, to know one that is sent again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct RecentKeys(Vec<String>);

impl RecentKeys {
    /// Returns whether the key is new.
    pub(super) fn insert(&mut self, key: String) -> bool {
        if self.0.contains(&key) {
            return false;
        }
        self.0.insert(0, key);
        self.0.truncate(REMEMBERED_KEYS);
        true
    }
}

/// A person for whom the computer stands in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Replaced {
    pub(super) seat: usize,
    pub(super) player: PlayerId,
}

/// A happening that leaves no trace in the move list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct KeptNews {
    kind: String,
    seat: usize,
    name: Option<String>,
    /// The game's, just after it happened.
    pub(super) revision: u64,
}

impl KeptNews {
    pub(super) fn new(happening: Happening, revision: u64) -> KeptNews {
        KeptNews {
            kind: happening.kind.name().to_owned(),
            seat: happening.seat.number(),
            name: happening.name,
            revision,
        }
    }

    pub(super) fn happening(&self) -> Option<Happening> {
        let kind = HappeningKind::from_name(&self.kind)?;
        let seat = Seat::from_number(self.seat)?;
        Some(Happening::new(kind, seat, self.name.clone()))
    }
}
