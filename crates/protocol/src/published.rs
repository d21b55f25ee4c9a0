//! A game together with what everyone at it may do, so that a page need hold no policy.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use starhop_rules::Seat;
use starhop_table::{Permissions, Standpoint, Table};
use utoipa::ToSchema;

use crate::{Failure, OnlineGame, SeatKind, SeatState};

/// What one person may do now.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Allowed {
    /// Any of `move`, `hint`, `undo`, `offer_draw`, `accept`, `decline`, `resign`, `consult`,
    /// `review`, `rematch`, `chat` and `join`. Ignore words that you do not know.
    #[schema(value_type = Vec<String>)]
    pub may: Vec<Cow<'static, str>>,
    /// The seats that they may give to the computer.
    pub replace: Vec<usize>,
}

impl Allowed {
    fn of(permissions: &Permissions) -> Allowed {
        let acts = permissions.acts().iter();
        let seats = permissions.replaceable().iter();
        Allowed {
            may: acts.map(|act| act.name().into()).collect(),
            replace: seats.map(|seat| seat.number()).collect(),
        }
    }
}

/// What everyone may do now. Read your seat's entry, or without a seat `host` or `visitor`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct GamePermissions {
    /// By seat, for the person who holds it. Empty for an open seat or a computer's.
    pub seats: Vec<Allowed>,
    pub host: Allowed,
    pub visitor: Allowed,
}

/// A game as the server sends it: every field of an `OnlineGame`, and `permissions`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct PublishedGame {
    #[serde(flatten)]
    pub game: OnlineGame,
    pub permissions: GamePermissions,
}

impl PublishedGame {
    /// `table` is the one that `game` shows.
    #[doc(hidden)]
    pub fn new(game: OnlineGame, table: &Table) -> PublishedGame {
        let allowed = |player| Allowed::of(&table.permissions(&game.standpoint(player)));
        let seats = game.seats.iter().map(|seat| match &seat.player {
            Some(player) => allowed(Some(player)),
            None => Allowed::default(),
        });
        let permissions = GamePermissions {
            seats: seats.collect(),
            host: allowed(Some(&game.host)),
            visitor: allowed(None),
        };
        PublishedGame { game, permissions }
    }
}

/// A text frame as the server sends it. Read as a `ServerMessage`, it loses only `permissions`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ServerFrame {
    Game { game: Box<PublishedGame> },
    Error(Failure),
    Heartbeat,
}

impl OnlineGame {
    /// How a player stands to this game, given their id if they have one.
    ///
    /// ```
    /// use starhop_protocol::{GameReport, OnlineGame, SeatState};
    /// use starhop_rules::Game;
    /// use starhop_table::Act;
    ///
    /// let seat = |id: &str| SeatState { player: Some(id.into()), ..SeatState::default() };
    /// let game = OnlineGame {
    ///     report: GameReport::of(&Game::new("classic".parse()?)),
    ///     seats: vec![seat("ada"), seat("bo")],
    ///     ..OnlineGame::default()
    /// };
    /// let table = game.to_table(0)?;
    /// assert!(table.permissions(&game.standpoint(Some("ada"))).allows(Act::Move));
    /// assert!(!table.permissions(&game.standpoint(Some("bo"))).allows(Act::Move));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn standpoint(&self, player: Option<&str>) -> Standpoint {
        let own = self.seats_where(|seat| player.is_some() && seat.player.as_deref() == player);
        let hosts = self.seats_where(|seat| seat.player.as_ref() == Some(&self.host));
        Standpoint::online(own)
            .with_host(player == Some(&self.host), hosts)
            .with_open(self.seats_where(|seat| seat.kind == SeatKind::Open))
            .with_replaceable(self.seats_where(|seat| seat.replaceable))
    }

    fn seats_where(&self, is_wanted: impl Fn(&SeatState) -> bool) -> impl Iterator<Item = Seat> {
        (1..)
            .zip(&self.seats)
            .filter(move |(_, state)| is_wanted(state))
            .filter_map(|(number, _)| Seat::from_number(number))
    }
}
