use rusqlite::{OptionalExtension, params};
use sha2::{Digest, Sha256};
use starhop_protocol::Profile;

use super::Database;
use crate::error::Answer;

/// Unguessable hexadecimal text.
pub(crate) fn new_secret<const BYTES: usize>() -> String {
    hex::encode(rand::random::<[u8; BYTES]>())
}

/// Tokens are long and random, so a plain hash is as good as a slow one.
pub(crate) fn token_hash(token: &str) -> [u8; 32] {
    Sha256::digest(token).into()
}

impl Database {
    pub(crate) async fn save_player(
        &self,
        hash: [u8; 32],
        Profile { id, name }: Profile,
    ) -> Answer<()> {
        let sql = "INSERT OR REPLACE INTO players VALUES (?, ?, ?)";
        self.write(move |db| {
            db.prepare_cached(sql)?
                .execute(params![hash, id, name])
                .map(drop)
        })
        .await
    }

    pub(crate) async fn player(&self, hash: [u8; 32]) -> Answer<Option<Profile>> {
        let profile = |row: &rusqlite::Row<'_>| {
            Ok(Profile {
                id: row.get(0)?,
                name: row.get(1)?,
            })
        };
        let sql = "SELECT id, name FROM players WHERE token_hash = ?";
        self.read(move |db| {
            db.prepare_cached(sql)?
                .query_row([hash], profile)
                .optional()
        })
        .await
    }
}
