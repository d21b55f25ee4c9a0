//! A game as the server shows it. Every viewer gets the same, and finds their seats by their player id.

use serde::{Deserialize, Serialize};
use starhop_rules::{Game, Position, Seat};
use starhop_table::{Millis, Offer, OfferKind, Player, Table, TimeControl};

/// What `starhop show --json` prints, and the core of every game that the server sends.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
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
        GameReport::after(game, 0)
    }

    /// A report that leaves out the first `entries` of its `moves`.
    #[doc(hidden)]
    pub fn after(game: &Game, entries: usize) -> GameReport {
        let later = game.entries().iter().skip(entries);
        GameReport {
            rules: game.rules().to_string(),
            start: game.start().to_string(),
            position: game.position().to_string(),
            moves: later.map(|entry| entry.action.to_string()).collect(),
            turn: game.turn().map(Seat::number),
            ended: game.ending().map(|ending| ending.name().to_owned()),
            places: game.places(),
        }
    }

    /// Plays the moves again, checking each.
    ///
    /// ```
    /// use starhop_protocol::GameReport;
    /// use starhop_rules::Game;
    ///
    /// let mut game = Game::new("classic".parse()?);
    /// game.play("j4-k5".parse()?)?;
    /// assert_eq!(GameReport::of(&game).replay()?, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn replay(&self) -> Result<Game, Box<dyn std::error::Error>> {
        let start = Position::parse(self.rules.parse()?, &self.start)?;
        let mut game = Game::from_position(start);
        for action in &self.moves {
            game.play(action.parse()?)?;
        }
        Ok(game)
    }
}

/// A position, with what a page needs to draw it and to begin a move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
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

/// Who holds a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum SeatKind {
    #[default]
    Open,
    Person,
    Computer,
}

/// One seat of an online game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct SeatState {
    pub kind: SeatKind,
    pub name: String,
    /// A person's public id.
    pub player: Option<String>,
    /// The name nearest to a computer's level.
    pub level: Option<String>,
    pub connected: bool,
    /// Whether the host may give the seat to the computer now.
    pub replaceable: bool,
    /// Set once the seat has finished or left, or the game has ended.
    pub place: Option<usize>,
    /// Milliseconds on the seat's clock when this was sent.
    pub time_left: Option<Millis>,
}

impl SeatState {
    fn to_player(&self) -> Player {
        Player {
            name: self.name.clone(),
            level: self.level.as_ref().and_then(|level| level.parse().ok()),
        }
    }
}

/// A proposal that waits for the other people to agree.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct OfferInfo {
    /// `draw` or `takeback`.
    pub kind: String,
    pub by: usize,
    /// The seats that have agreed so far.
    pub agreed: Vec<usize>,
}

impl OfferInfo {
    pub fn of(offer: &Offer) -> OfferInfo {
        OfferInfo {
            kind: offer.kind.name().to_owned(),
            by: offer.by.number(),
            agreed: offer.agreed.iter().map(|seat| seat.number()).collect(),
        }
    }

    /// `None` for a kind of offer that this version does not know, which nobody should agree to.
    pub fn to_offer(&self) -> Option<Offer> {
        let kind = OfferKind::from_name(&self.kind)?;
        let agreed = self.agreed.iter().copied().filter_map(Seat::from_number);
        Some(Offer {
            kind,
            by: Seat::from_number(self.by)?,
            agreed: agreed.collect(),
        })
    }
}

/// The whole state of an online game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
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
    /// In plain words: the result, a move limit that is near, or a piece that keeps someone from
    /// finishing.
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
        let clock = self.clock.as_deref().map(TimeControl::parse).transpose()?;
        let game = self.report.replay()?;
        let players = self.seats.iter().map(SeatState::to_player).collect();
        let times: Vec<Millis> = self
            .seats
            .iter()
            .filter_map(|seat| seat.time_left)
            .collect();
        let offer = self.offer.as_ref().and_then(OfferInfo::to_offer);
        let mut table = Table::new(game, players, clock, 0)
            .with_time_left(&times)
            .with_revision(self.revision, offer);
        if self.clock_running {
            table.wake(now);
        }
        Ok(table)
    }
}

/// Something that a seated player said.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ChatLine {
    /// From 1, within the game.
    pub number: u64,
    pub seat: usize,
    pub name: String,
    pub text: String,
}

/// The newest lines of a game's chat, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Chat {
    pub lines: Vec<ChatLine>,
}

#[cfg(test)]
mod tests {
    use starhop_table::OfferKind;

    use super::OfferInfo;

    #[test]
    fn an_unknown_kind_of_offer_is_not_taken_for_a_known_one() {
        let read = |kind: &str| {
            let info = OfferInfo {
                kind: kind.to_owned(),
                by: 1,
                agreed: vec![1],
            };
            info.to_offer().map(|offer| offer.kind)
        };
        assert_eq!(read("draw"), Some(OfferKind::Draw));
        assert_eq!(read("takeback"), Some(OfferKind::Takeback));
        assert_eq!(read("adjourn"), None);
    }
}
