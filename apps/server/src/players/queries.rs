//! The `players` and `credentials` tables.

use rusqlite::{OptionalExtension, params};

use super::person::Person;
use super::token::SecretHash;
use crate::error::Answer;
use crate::storage::Database;

pub(super) struct PlayerStore(pub(super) Database);

impl PlayerStore {
    pub(super) async fn add(&self, person: Person, token: SecretHash) -> Answer<()> {
        let writing = self.0.write(move |db| {
            db.prepare_cached("INSERT INTO players (id, name) VALUES (?, ?)")?
                .execute(params![person.id, person.name])?;
            db.prepare_cached("INSERT INTO credentials (token_hash, player) VALUES (?, ?)")?
                .execute(params![token, person.id])?;
            Ok(())
        });
        writing.await
    }

    pub(super) async fn save_name(&self, person: Person) -> Answer<()> {
        let writing = self.0.write(move |db| {
            db.prepare_cached("UPDATE players SET name = ? WHERE id = ?")?
                .execute(params![person.name, person.id])?;
            Ok(())
        });
        writing.await
    }

    pub(super) async fn owner_of(&self, token: SecretHash) -> Answer<Option<Person>> {
        let sql = "SELECT id, name FROM credentials JOIN players ON id = player
                   WHERE token_hash = ?";
        let reading = self.0.read(move |db| {
            let person = db.prepare_cached(sql)?.query_row([token], |row| {
                Ok(Person {
                    id: row.get("id")?,
                    name: row.get("name")?,
                })
            });
            person.optional()
        });
        reading.await
    }
}
