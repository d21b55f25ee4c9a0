//! What clients send, and the frames of the live connection.

use serde::{Deserialize, Serialize};

use crate::OnlineGame;

/// The body of every 4xx and 5xx answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Failure {
    /// A fixed word for programs, such as `stale_revision`.
    pub error: String,
    /// The cause, for people.
    pub message: String,
}

/// The name to play under.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct NewPlayer {
    /// 1 to 40 characters.
    pub name: String,
}

/// What a new player is given.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Credentials {
    /// Public: it appears in games.
    pub id: String,
    /// Secret: send it as `Authorization: Bearer TOKEN`. The server keeps only its hash.
    pub token: String,
}

/// A player as others see them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Profile {
    pub id: String,
    pub name: String,
}

/// Who can find a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    /// Only those who have the link can find the game.
    #[default]
    Private,
    /// The game is listed in the lobby.
    Public,
}

/// A request to make a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct NewGame {
    /// Without it, `tournament` for as many players as there are seats.
    pub rules: Option<String>,
    /// By seat: `me`, `open` or a computer's level, by name or number. With one word for each team instead, each player
    /// has several sets.
    pub seats: Vec<String>,
    /// Such as `10m+5s` or `1d/move`.
    pub clock: Option<String>,
    pub visibility: Option<Visibility>,
    /// A starting position.
    pub start: Option<String>,
    /// Needed if the server was started with a key for creating games.
    pub key: Option<String>,
}

/// A move, and the revision of the game that it was chosen at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct MoveRequest {
    pub revision: u64,
    #[serde(rename = "move")]
    pub notation: String,
}

/// Everything but a move that a player can do in a game. Sending one twice does it once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum GameCommand {
    /// Gives up `seat` and its team, or else the caller's next seat to move. A player with several seats should name one.
    Resign { seat: Option<usize> },
    /// Offers a draw, or agrees to one.
    Draw { revision: u64 },
    /// Asks to take back one's last move, or agrees to another's request.
    Takeback { revision: u64 },
    /// Refuses or withdraws the standing offer.
    Decline,
    /// Up to 300 characters. A line with the same `key` as a recent one of the sender's is dropped.
    Chat { text: String, key: Option<String> },
    /// Makes the next game, with the seats moved round by one, and takes one's seat in it. See `rematch`.
    Rematch,
    /// Gives a seat to the computer. `permissions` lists those that the caller may.
    SeatComputer { seat: usize, level: String },
    /// Makes an offer, and never answers one. `kind` is `draw` or `takeback`; `revision` and
    /// `offers` are the game's, as the player saw them.
    Offer {
        kind: String,
        revision: u64,
        offers: u64,
    },
    /// Accepts, declines or withdraws the offer with this number, and no other.
    Answer { offer: u64, accept: bool },
    /// Gives up one's seat before play, or declines a reserved one.
    Leave,
    /// Calls the game off before play. For the host.
    Cancel,
    /// Takes one's seat back from the computer.
    Reclaim,
    /// Before play, takes a free seat or moves to it. The host may name a `player`, who then
    /// changes places with whoever has the seat. A repeat of a recent `key` does nothing.
    Sit {
        seat: usize,
        player: Option<String>,
        key: Option<String>,
    },
    /// Like `chat`, but only those who are on one's side now can read it. It is refused if that
    /// would be anyone but the players whose ids are in `to`, as when seats change on its way.
    PartnerChat {
        text: String,
        key: Option<String>,
        to: Option<Vec<String>>,
    },
    /// Like `rematch`, from the usual start and with every computer at this level. For one person against computers.
    NextGame { level: String },
    /// Says that the caller has had help from elsewhere, so that the game is not rated.
    Hinted,
}

/// A text frame from a client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ClientMessage {
    /// Says who is here. Without it, the socket only watches.
    Hello {
        token: String,
    },
    Move(MoveRequest),
    Command {
        command: GameCommand,
    },
    /// Asks for a heartbeat now, to learn whether the connection works.
    Ping,
    /// Asks for the game that the frame's `game_id` names, now and after every change.
    Follow,
    /// Asks for no more of it.
    Unfollow,
}

/// A text frame from the server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ServerMessage {
    /// Sent on connecting and after every change.
    Game { game: Box<OnlineGame> },
    /// The client's last frame was refused.
    Error(Failure),
    /// Sent every 20 seconds, so that proxies keep the connection and clients notice when it has died.
    Heartbeat,
}
