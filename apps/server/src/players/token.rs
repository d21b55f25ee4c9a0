use rusqlite::types::{ToSql, ToSqlOutput};
use sha2::{Digest, Sha256};

use crate::ids::random_hex;

const TOKEN_BYTES: usize = 24;

/// The secret with which a caller proves to be a player. It cannot be displayed, so it cannot end
/// up in a log.
pub(crate) struct Token(String);

impl Token {
    pub(crate) fn random() -> Token {
        Token(random_hex::<TOKEN_BYTES>())
    }

    /// Tokens are long and random, so a plain hash is as good as a slow one.
    pub(crate) fn hash(&self) -> SecretHash {
        SecretHash::of(&self.0)
    }

    /// The text to send to its owner.
    pub(crate) fn reveal(self) -> String {
        self.0
    }
}

impl From<String> for Token {
    fn from(text: String) -> Token {
        Token(text)
    }
}

/// What the server keeps of a secret. How long a comparison takes says nothing about the secret.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct SecretHash([u8; 32]);

impl SecretHash {
    pub(crate) fn of(secret: &str) -> SecretHash {
        SecretHash(Sha256::digest(secret).into())
    }
}

impl ToSql for SecretHash {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.0.as_slice().into())
    }
}
