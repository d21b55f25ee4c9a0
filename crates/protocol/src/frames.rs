//! What travels on a socket.

use serde::{Deserialize, Serialize};

use crate::{ClientMessage, Failure, PublishedGame};

/// A text frame from a client, with the game that it is about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct ClientFrame {
    #[serde(flatten)]
    pub message: ClientMessage,
    /// A socket that was opened for one game does not need it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game_id: Option<String>,
}

/// A text frame as the server sends it. Read as a `ServerMessage`, its game is an `OnlineGame`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ServerFrame {
    Game {
        game: Box<PublishedGame>,
    },
    Error(Failure),
    Heartbeat,
    /// Only for a socket that asked for `changes`. The game's `moves`, `movers` and `rounds` go on from the first
    /// `kept` of those that this socket was sent before.
    #[non_exhaustive]
    Changes {
        kept: usize,
        game: Box<PublishedGame>,
    },
    /// An `error` about a frame that had a `game_id`.
    #[non_exhaustive]
    Refused {
        game_id: String,
        #[serde(flatten)]
        failure: Failure,
    },
}

#[doc(hidden)]
impl ServerFrame {
    pub fn changes(kept: usize, game: PublishedGame) -> ServerFrame {
        let game = Box::new(game);
        ServerFrame::Changes { kept, game }
    }

    pub fn refusal(game_id: Option<String>, failure: Failure) -> ServerFrame {
        match game_id {
            Some(game_id) => ServerFrame::Refused { game_id, failure },
            None => ServerFrame::Error(failure),
        }
    }
}

impl ServerFrame {
    /// The whole game that a frame tells of. `last` is that same game, as the socket last told of it.
    pub fn into_game(self, last: Option<&PublishedGame>) -> Option<PublishedGame> {
        match self {
            ServerFrame::Game { game } => Some(*game),
            ServerFrame::Changes { kept, mut game } => {
                let last = last.filter(|last| last.game.id == game.game.id)?;
                let moves = last.game.report.moves.get(..kept)?;
                let movers = last.game.movers.get(..kept)?;
                let rounds = last.rounds.get(..kept)?;
                game.game.report.moves.splice(..0, moves.iter().cloned());
                game.game.movers.splice(..0, movers.iter().copied());
                game.rounds.splice(..0, rounds.iter().copied());
                Some(*game)
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game_with(id: &str, moves: &[&str]) -> PublishedGame {
        let mut game = PublishedGame::default();
        game.game.id = id.to_owned();
        game.game.report.moves = moves.iter().map(|&played| played.to_owned()).collect();
        game.game.movers = vec![1; moves.len()];
        game.rounds = vec![1; moves.len()];
        game
    }

    #[test]
    fn changes_go_on_only_from_a_copy_of_the_same_game_that_has_what_is_kept() {
        let changes = || ServerFrame::changes(1, game_with("a", &["two", "three"]));
        let last = game_with("a", &["one", "two"]);
        let whole = game_with("a", &["one", "two", "three"]);
        assert_eq!(changes().into_game(Some(&last)), Some(whole));

        assert_eq!(changes().into_game(None), None);
        assert_eq!(changes().into_game(Some(&game_with("a", &[]))), None);
        assert_eq!(changes().into_game(Some(&game_with("b", &["one"]))), None);
    }
}
