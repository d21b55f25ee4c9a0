//! A game with all that today's server tells of it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use starhop_rules::{Seat, Strength};
use starhop_table::{Happening, HappeningKind, Millis, OfferKind, Table};
use starhop_words::{Text, text};

use crate::{GameCommand, GamePermissions, OfferInfo, OnlineGame, TeamState};

/// A game as the server sends it: every field of an `OnlineGame`, and more. A game from an older
/// server reads too, with the rest left empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct PublishedGame {
    #[serde(flatten)]
    pub game: OnlineGame,
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub permissions: GamePermissions,
    /// By seat, what to call it. No two people or computers have the same.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub labels: Vec<String>,
    /// For each of `moves`, its number in the record.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub rounds: Vec<usize>,
    /// How many offers have been made. The standing offer has this number.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub offers: u64,
    /// What has happened in about the last round, other than moves.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub news: Vec<NewsItem>,
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub claims: Vec<Claim>,
    /// The host has been gone for so long that anyone seated may fill the open seats.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub host_away: bool,
    /// The game was cancelled. It reads as a draw, but has no result.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub called_off: bool,
    /// The server cannot store anything just now, and has stopped the clocks.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub halted: bool,
    /// `clock` in words.
    pub clock_label: Option<String>,
    /// The moves that a finished solitaire took, if it was the usual one and had no hints.
    pub solitaire: Option<usize>,
    /// The length of `moves` at which the server ends the game.
    pub move_cap: Option<usize>,
    /// The record's tags that do not shape the game, such as `Date`.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub tags: BTreeMap<String, String>,
    /// Left out without teams.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<TeamState>,
    /// One player takes every seat of a team. Left out unless it is true.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sets_each: bool,
    /// By seat, a computer's level from 1 to 20. Left out if no computer plays.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub levels: Vec<Option<usize>>,
    /// Whether it counts towards a rating. Left out unless it does, or one person plays against computers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rated: Option<bool>,
    /// Who has a head start and by how much, in words. Left out if nobody has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub head_start: Option<String>,
    /// By seat, each player's rating when the table filled. Left out unless it is a rated game between people.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ratings: Vec<Option<SeatRating>>,
    /// Left out unless it is a game of a tournament.
    #[doc(hidden)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<crate::tournaments::Competition>,
}

/// A rating as it stands beside a name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct SeatRating {
    pub rating: i32,
    pub provisional: bool,
}

#[doc(hidden)]
impl SeatRating {
    pub fn new(rating: i32, provisional: bool) -> SeatRating {
        SeatRating {
            rating,
            provisional,
        }
    }

    pub fn text(&self) -> Text {
        if self.provisional {
            return text!("rating-provisional", rating = self.rating);
        }
        self.rating.into()
    }
}

/// Something that everyone at the table should be told of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct NewsItem {
    /// `resigned`, `timed_out`, `finished`, `draw_declined`, `draw_withdrawn`, `takeback_declined`,
    /// `takeback_withdrawn`, `offer_lapsed`, `took_back`, `joined`, `left`, `replaced`,
    /// `returned`, `home` or `moved`. There may be more.
    pub kind: String,
    pub seat: usize,
    /// Who it is about.
    pub name: String,
    /// In plain words.
    pub text: String,
}

impl NewsItem {
    #[doc(hidden)]
    pub fn new(happening: &Happening, name: String, text: String) -> NewsItem {
        NewsItem {
            kind: happening.kind.name().to_owned(),
            seat: happening.seat.number(),
            name,
            text,
        }
    }

    fn to_happening(&self) -> Option<Happening> {
        let kind = HappeningKind::from_name(&self.kind)?;
        let seat = Seat::from_number(self.seat)?;
        Some(Happening::new(kind, seat, Some(self.name.clone())))
    }
}

/// Why a seat is kept for someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ClaimKind {
    /// It is their seat in a rematch, and still open.
    Reserved,
    /// The computer stands in for them.
    Replaced,
    /// A kind from a newer server.
    #[serde(other)]
    Unknown,
}

/// A seat that is kept for a player who is not in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Claim {
    pub kind: ClaimKind,
    pub seat: usize,
    pub player: String,
    pub name: String,
}

impl Claim {
    #[doc(hidden)]
    pub fn new(kind: ClaimKind, seat: Seat, player: String, name: String) -> Claim {
        Claim {
            kind,
            seat: seat.number(),
            player,
            name,
        }
    }
}

impl From<OnlineGame> for PublishedGame {
    fn from(game: OnlineGame) -> PublishedGame {
        PublishedGame {
            game,
            ..PublishedGame::default()
        }
    }
}

impl PublishedGame {
    /// Like [`OnlineGame::to_table`]. A computer that stands in has its person's name, as in the
    /// record.
    pub fn to_table(&self, now: Millis) -> Result<Table, Box<dyn std::error::Error>> {
        let mut table = self.game.to_table(now)?;
        for (seat, level) in table.game().rules().seats().zip(&self.levels) {
            if let Some(strength) = level.and_then(Strength::new) {
                table.set_strength(seat, strength);
            }
        }
        for claim in &self.claims {
            if claim.kind == ClaimKind::Replaced
                && let Some(seat) = Seat::from_number(claim.seat)
            {
                table.rename(seat, &claim.name);
            }
        }
        Ok(table)
    }

    /// The news of kinds that this version knows. `table` is the one that this game shows, and
    /// tells what an older server does not.
    pub fn happenings(&self, table: &Table) -> Vec<Happening> {
        if self.is_from_first_release() {
            return table.happenings();
        }
        let news = self.news.iter();
        news.filter_map(NewsItem::to_happening).collect()
    }

    /// The command that makes an offer in the game as it stands here.
    pub fn offer_command(&self, kind: OfferKind) -> GameCommand {
        if self.is_from_first_release() {
            return self.agreement(kind);
        }
        GameCommand::Offer {
            kind: kind.name().to_owned(),
            revision: self.game.revision,
            offers: self.offers,
        }
    }

    /// The command that answers or withdraws the offer that stands here, if one does.
    pub fn answer_command(&self, accept: bool) -> Option<GameCommand> {
        let offer = self.game.offer.as_ref().and_then(OfferInfo::to_offer)?;
        if !self.is_from_first_release() {
            let offer = self.offers;
            return Some(GameCommand::Answer { offer, accept });
        }
        if accept {
            return Some(self.agreement(offer.kind));
        }
        Some(GameCommand::Decline)
    }

    /// Whether the server sent an `OnlineGame` and no more. It then knows no newer command either.
    pub fn is_from_first_release(&self) -> bool {
        self.labels.is_empty()
    }

    /// The command that both makes an offer and accepts one.
    fn agreement(&self, kind: OfferKind) -> GameCommand {
        let revision = self.game.revision;
        match kind {
            OfferKind::Draw => GameCommand::Draw { revision },
            OfferKind::Takeback => GameCommand::Takeback { revision },
        }
    }
}
