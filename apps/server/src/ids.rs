//! The public names of players, games, studies and tournaments. Each is a type, so that one cannot pass for the other.

use std::fmt;
use std::sync::Arc;

use rusqlite::types::{FromSql, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const PLAYER_ID_BYTES: usize = 8;
const GAME_ID_BYTES: usize = 12;

/// Unguessable hexadecimal text.
pub(crate) fn random_hex<const BYTES: usize>() -> String {
    hex::encode(rand::random::<[u8; BYTES]>())
}

/// Defines an id: random text that is cheap to clone, and plain text in JSON and SQL.
macro_rules! id {
    ($(#[$doc:meta])* $name:ident, $bytes:ident random bytes) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(from = "String", into = "String")]
        pub(crate) struct $name(Arc<str>);

        impl $name {
            pub(crate) fn random() -> $name {
                random_hex::<$bytes>().into()
            }
        }

        impl From<String> for $name {
            fn from(text: String) -> $name {
                $name(text.into())
            }
        }

        impl From<$name> for String {
            fn from(id: $name) -> String {
                id.0.as_ref().to_owned()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&self.0)
            }
        }

        impl ToSql for $name {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                Ok(self.0.as_ref().into())
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<$name> {
                Ok($name(value.as_str()?.into()))
            }
        }
    };
}

id! {
    /// Appears in games, and proves nothing.
    PlayerId, PLAYER_ID_BYTES random bytes
}

id! {
    /// Whoever knows it can watch the game.
    GameId, GAME_ID_BYTES random bytes
}

id! {
    /// Whoever knows it can read the study.
    StudyId, GAME_ID_BYTES random bytes
}

id! {
    /// Whoever knows it can follow the tournament, and join it.
    TournamentId, GAME_ID_BYTES random bytes
}

impl TournamentId {
    /// The id of a pairing's game. It is always the same, so the game cannot be made twice.
    pub(crate) fn game(&self, pairing: usize) -> GameId {
        let digest = Sha256::digest(format!("{self} {pairing}"));
        hex::encode(&digest[..GAME_ID_BYTES]).into()
    }
}

impl GameId {
    /// In characters.
    pub(crate) const LENGTH: usize = 2 * GAME_ID_BYTES;
}
