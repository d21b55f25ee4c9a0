//! A game as the server shows it. Every viewer gets the same, and finds their seats by their player id.

use serde::{Deserialize, Serialize};
use starhop_rules::{Game, Position, Seat};
use starhop_table::{Millis, Offer, OfferKind, Player, Table};
use utoipa::ToSchema;

/// What `starhop show --json` prints, and the core of every game that the server sends.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct GameReport {
    pub rules: String,
    pub start: String,
    pub position: String,
    /// Whole paths such as `m1-k3-m5`, and `pass`, `resign:2`, `timeout:2` or `draw`.
    pub moves: Vec<String>,
    /// The seat to move, or null once the game has ended.
    pub turn: Option<usize>,
    /// `goal`, `no-hops`, `repetition`, `limit`, `resign`, `timeout` or `agreed`.
    pub ended: Option<String>,
    /// By seat, once the game has ended. 1 is best.
    pub places: Option<Vec<usize>>,
}

impl GameReport {
    pub fn of(game: &Game) -> GameReport {
        GameReport {
            rules: game.rules().to_string(),
            start: game.start().to_string(),
            position: game.position().to_string(),
            moves: game
                .entries()
                .iter()
                .map(|entry| entry.action.to_string())
                .collect(),
            turn: game.turn().map(Seat::number),
            ended: game.ending().map(|ending| ending.name().to_owned()),
            places: game.places(),
        }
    }

    /// Plays the moves again, checking each.
    pub fn replay(&self) -> Result<Game, Box<dyn std::error::Error>> {
        let mut game = Game::from_position(Position::parse(self.rules.parse()?, &self.start)?);
        for action in &self.moves {
            game.play(action.parse()?)?;
        }
        Ok(game)
    }
}

/// A position, with what a page needs to draw it and to begin a move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Board {
    pub position: String,
    /// The seat to move, or null if nobody is.
    pub turn: Option<usize>,
    /// The pieces that the seat to move can pick up.
    pub movable: Vec<String>,
    /// Its pieces that are being left behind.
    pub stragglers: Vec<String>,
    /// By seat: the distance left in a race, or the pieces taken in Capture.
    pub scores: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SeatKind {
    #[default]
    Open,
    Person,
    Computer,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct SeatState {
    pub kind: SeatKind,
    pub name: String,
    /// A person's public id.
    pub player: Option<String>,
    /// A computer's level.
    pub level: Option<String>,
    pub connected: bool,
    /// Whether the host may give the seat to the computer now.
    pub replaceable: bool,
    /// Set once the seat has finished or left, or the game has ended.
    pub place: Option<usize>,
    /// Milliseconds on the seat's clock when this was sent.
    pub time_left: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct OfferInfo {
    /// `draw` or `takeback`.
    pub kind: String,
    pub by: usize,
    /// The seats that have agreed so far.
    pub agreed: Vec<usize>,
}

impl OfferInfo {
    pub fn of(offer: &Offer) -> OfferInfo {
        let kind = if offer.kind == OfferKind::Draw {
            "draw"
        } else {
            "takeback"
        }
        .to_owned();
        OfferInfo {
            kind,
            by: offer.by.number(),
            agreed: offer.agreed.iter().map(|seat| seat.number()).collect(),
        }
    }

    pub fn to_offer(&self) -> Option<Offer> {
        let kind = if self.kind == "draw" {
            OfferKind::Draw
        } else {
            OfferKind::Takeback
        };
        let agreed = self
            .agreed
            .iter()
            .filter_map(|&number| Seat::from_number(number))
            .collect();
        Some(Offer {
            kind,
            by: Seat::from_number(self.by)?,
            agreed,
        })
    }
}

/// The whole state of an online game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct OnlineGame {
    pub id: String,
    /// Grows whenever `moves` changes. A move names the revision that it answers.
    pub revision: u64,
    /// Grows with every change of any kind. Of two copies, keep the one with the higher sequence.
    pub sequence: u64,
    #[serde(flatten)]
    pub report: GameReport,
    /// For each of `moves`, the seat whose turn it was.
    pub movers: Vec<usize>,
    pub board: Board,
    pub seats: Vec<SeatState>,
    /// The player id of whoever made the game.
    pub host: String,
    pub public: bool,
    pub clock: Option<String>,
    /// Whether the clock of the seat to move is running.
    pub clock_running: bool,
    pub offer: Option<OfferInfo>,
    /// In plain words: the result, or a piece that keeps someone from finishing.
    pub notice: Option<String>,
    pub spectators: usize,
    /// The number of the newest chat line. Fetch the chat when it grows.
    pub chat_count: u64,
    /// The id of the rematch, once someone has asked for one.
    pub rematch: Option<String>,
}

impl OnlineGame {
    /// The same table that the server holds, with its clocks as they stood at `now`.
    pub fn to_table(&self, now: Millis) -> Result<Table, Box<dyn std::error::Error>> {
        let player = |seat: &SeatState| Player {
            name: seat.name.clone(),
            level: seat.level.as_ref().and_then(|level| level.parse().ok()),
        };
        let times: Vec<Millis> = self
            .seats
            .iter()
            .filter_map(|seat| seat.time_left)
            .collect();
        let clock = self.clock.as_deref().map(str::parse).transpose()?;
        let mut table = Table::new(
            self.report.replay()?,
            self.seats.iter().map(player).collect(),
            clock,
            0,
        )
        .with_time_left(&times)
        .with_revision(
            self.revision,
            self.offer.as_ref().and_then(OfferInfo::to_offer),
        );
        if self.clock_running {
            table.wake(now);
        }
        Ok(table)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ChatLine {
    /// From 1, within the game.
    pub number: u64,
    pub seat: usize,
    pub name: String,
    pub text: String,
}

/// The newest lines of a game's chat, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Chat {
    pub lines: Vec<ChatLine>,
}
