//! The `practice` table.

use rusqlite::{Connection, OptionalExtension, params};
use starhop_career::Practice;

use crate::error::Answer;
use crate::ids::PlayerId;
use crate::storage::Database;

pub(super) struct PracticeStore(pub(super) Database);

impl PracticeStore {
    pub(super) async fn load(&self, player: PlayerId) -> Answer<Practice> {
        self.0.read(move |db| load(db, &player)).await
    }

    /// In one transaction, so that two requests cannot lose each other's changes.
    pub(super) async fn change(
        &self,
        player: PlayerId,
        change: impl Fn(&mut Practice) + Send + 'static,
    ) -> Answer<()> {
        let writing = self.0.write(move |db| {
            let mut practice = load(db, &player)?;
            change(&mut practice);
            db.execute(
                "INSERT OR REPLACE INTO practice (player, state) VALUES (?, ?)",
                params![player, practice.code()],
            )?;
            Ok(())
        });
        writing.await
    }
}

fn load(db: &Connection, player: &PlayerId) -> rusqlite::Result<Practice> {
    let sql = "SELECT state FROM practice WHERE player = ?";
    let code: Option<String> = db.query_row(sql, [player], |row| row.get(0)).optional()?;
    Ok(code
        .and_then(|code| Practice::from_code(&code))
        .unwrap_or_default())
}
