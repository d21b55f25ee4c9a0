//! Profiles, leaderboards, finding a game and a player's news. The JSON is promised, but these Rust types are not.

use serde::{Deserialize, Serialize};

use crate::{NewGame, RatingPoint, Tally};

/// A request to make a game, with all that today's server reads.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct GameRequest {
    #[serde(flatten)]
    pub game: NewGame,
    /// It needs a clock, fair rules and an account in every seat.
    #[serde(default)]
    pub rated: bool,
}

/// A player as anyone may see them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PlayerProfile {
    pub id: String,
    pub name: String,
    pub has_account: bool,
    pub is_online: bool,
    /// Most played first.
    pub ratings: Vec<KindRating>,
    /// Their latest rated games, newest first.
    pub games: Vec<PastGame>,
    /// The caller's results against them, rated or not. Null without a token, and on one's own profile.
    pub score: Option<Tally>,
    /// What they are to the caller.
    pub relation: Relation,
}

/// A rating in one kind of game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct KindRating {
    /// `race`, `super`, `small` or `capture`. For more than two players, `-table` or `-teams` follows.
    pub kind: String,
    pub label: String,
    pub rating: i32,
    pub deviation: i32,
    pub games: u32,
    pub provisional: bool,
    /// After each of the latest games, oldest first.
    pub history: Vec<RatingPoint>,
}

/// A rated game, as it went for one player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PastGame {
    pub id: String,
    pub date: String,
    pub kind: String,
    /// The others at the table. One who has deleted their account has an empty name.
    pub others: Vec<String>,
    pub place: u32,
    /// `won`, `drawn` or `lost`.
    pub result: String,
    /// What it did to their rating.
    pub change: i32,
}

/// What one player is to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Relation {
    #[default]
    None,
    Followed,
    Blocked,
}

/// What another player is to be to the caller.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct RelationChange {
    pub relation: Relation,
}

/// A player in a list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ListedPlayer {
    pub id: String,
    pub name: String,
    pub is_online: bool,
}

/// Who is here, and whom the caller follows or blocks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct People {
    /// Only those with an account are listed, and nobody whom the caller blocks.
    pub online: Vec<ListedPlayer>,
    /// With guests.
    pub online_count: usize,
    pub followed: Vec<ListedPlayer>,
    pub blocked: Vec<ListedPlayer>,
}

/// The best at one kind of game. Provisional ratings come after the settled ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Leaderboard {
    pub kind: String,
    /// Those in which anyone has a rating.
    pub kinds: Vec<String>,
    pub leaders: Vec<Leader>,
}

/// A line of a leaderboard.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Leader {
    pub id: String,
    pub name: String,
    pub rating: i32,
    pub games: u32,
    pub provisional: bool,
}

/// A wish to be paired with whoever else wants such a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct SeekRequest {
    pub clock: String,
    /// 2, 3, 4 or 6.
    pub players: usize,
    #[serde(default)]
    pub rated: bool,
    /// Any text. A request with the same one as the last is taken for a repeat.
    pub nonce: Option<String>,
    /// Needed if the server was started with a key for creating games.
    pub key: Option<String>,
}

/// An invitation to one player, by their username.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ChallengeRequest {
    pub name: String,
    /// For two players. Without it, `tournament`.
    pub rules: Option<String>,
    pub clock: Option<String>,
    #[serde(default)]
    pub rated: bool,
    /// Needed if the server was started with a key for creating games.
    pub key: Option<String>,
}

/// A game that has been made.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct MadeGame {
    pub id: String,
}

/// How things stand for one player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PlayerNews {
    /// Differs whenever the rest does. Pass it as `after` to wait for that.
    pub sequence: u64,
    /// Their unfinished games. Those that wait for them come first, the most pressing at the top.
    pub games: Vec<OwnGame>,
    pub nudges: Vec<Nudge>,
    /// Set while they wait to be paired.
    pub seek: Option<SeekInfo>,
    /// The game in which they have just been seated.
    pub summons: Option<String>,
    /// A game of a tournament in which they have yet to move.
    #[serde(default)]
    pub call: Option<String>,
}

/// An unfinished game of the caller's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct OwnGame {
    pub id: String,
    pub moves: u32,
    /// Whether other people wait for the caller's move or answer.
    pub awaits_me: bool,
}

/// Something to tell a player of, once.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Nudge {
    /// Stays the same for as long as this is the same news.
    pub key: String,
    /// `turn`, `challenge`, `rematch`, `round` or `clock`. There may be more.
    pub kind: String,
    pub game: String,
    pub text: String,
}

/// A wait for a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct SeekInfo {
    /// What is waited for, in words.
    pub label: String,
    /// Whether so few are here that the computer is worth offering.
    pub offers_computer: bool,
}

/// A request for news on a socket. Each gets one answer.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct NewsRequest {
    pub token: String,
    pub after: Option<u64>,
    /// The id of a game that is on screen, and so left out.
    pub watching: Option<String>,
}
