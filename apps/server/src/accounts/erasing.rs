//! Deleting a player. The others keep their games with them.

use std::time::Duration;

use rusqlite::Connection;
use tokio::time::timeout;

use super::service::Accounts;
use crate::error::Answer;
use crate::ids::PlayerId;
use crate::players::Person;
use crate::storage::Statements;

const RETRY: Duration = Duration::from_secs(5);
/// How often it is looked whether the games that a leaver has resigned from are over.
const BETWEEN_LOOKS: Duration = Duration::from_secs(60 * 60);
/// Few enough that no move waits long for the writer.
const GUESTS_AT_ONCE: u32 = 100;

/// What goes at once.
const BELONGINGS: [&str; 8] = [
    "DELETE FROM credentials WHERE player = ?",
    "DELETE FROM accounts WHERE player = ?",
    "DELETE FROM recovery_codes WHERE player = ?",
    "DELETE FROM relations WHERE player = ?1 OR other = ?1",
    "DELETE FROM studies WHERE owner = ?",
    "DELETE FROM practice WHERE player = ?",
    "DELETE FROM reports WHERE reporter = ?",
    "UPDATE players SET name = '', is_leaving = 1 WHERE id = ?",
];
/// What goes once no game can add to it.
const REMAINS: [&str; 4] = [
    "DELETE FROM ratings WHERE player = ?",
    "DELETE FROM rating_changes WHERE player = ?",
    "DELETE FROM former_participants WHERE player = ?",
    "DELETE FROM players WHERE id = ?",
];

fn run_all(db: &Connection, statements: &[&str], player: &PlayerId) -> rusqlite::Result<()> {
    for sql in statements {
        db.run(sql, [player])?;
    }
    Ok(())
}

/// A table that plays on without the leaver will still rate them, so that has to be over first.
fn erase_remains(db: &Connection, player: &PlayerId) -> rusqlite::Result<()> {
    let sql = "SELECT 1 FROM participants WHERE player = ? AND NOT is_over";
    if db.has_row(sql, [player])? {
        return Ok(());
    }
    run_all(db, &REMAINS, player)
}

impl Accounts {
    pub(super) async fn delete(&self, person: Person, password: &str) -> Answer<()> {
        if person.has_account {
            self.confirm(&person, password).await?;
        }
        let id = person.id.clone();
        let deleting = self.players.change(&person.id, move |db| {
            db.run("DELETE FROM chat WHERE player = ?", [&id])?;
            run_all(db, &BELONGINGS, &id)
        });
        let outcome = deleting.await;
        self.someone_is_leaving.notify_one();
        outcome
    }

    /// Takes those who have left out of their games, beginning with any whom the last server did not finish. Never
    /// returns.
    pub(crate) async fn keep_erasing(&self) {
        loop {
            match self.erase_leavers().await {
                Ok(()) => {
                    let _ = timeout(BETWEEN_LOOKS, self.someone_is_leaving.notified()).await;
                }
                Err(_) => tokio::time::sleep(RETRY).await,
            }
        }
    }

    async fn erase_leavers(&self) -> Answer<()> {
        let sql = "SELECT id FROM players WHERE is_leaving";
        let leavers: Vec<PlayerId> = self
            .database
            .read(|db| db.all_rows(sql, [], |row| row.get(0)))
            .await?;
        for player in leavers {
            self.tournaments.withdraw(&player).await?;
            self.games.withdraw(&player).await?;
            self.database
                .write(move |db| erase_remains(db, &player))
                .await?;
        }
        Ok(())
    }
}

/// Deletes some of the guests whose ids follow `after`, who have been away for so many days and have no unfinished game or tournament.
/// Their finished games stay as they are.
pub(crate) fn erase_guests(
    db: &Connection,
    days: u32,
    after: &str,
) -> rusqlite::Result<Vec<PlayerId>> {
    let sql = "SELECT id FROM players
               WHERE id > ? AND NOT is_leaving
                 AND NOT EXISTS (SELECT 1 FROM accounts WHERE player = id)
                 AND NOT EXISTS (SELECT 1 FROM credentials WHERE player = id AND used > unixepoch() - ? * 86400)
                 AND NOT EXISTS (SELECT 1 FROM participants WHERE player = id AND NOT is_over)
                 AND id NOT IN (SELECT organiser FROM tournaments WHERE NOT is_over)
                 AND id NOT IN (SELECT player FROM entrants JOIN tournaments ON tournament = tournaments.id WHERE NOT is_over)
               ORDER BY id LIMIT ?";
    let guests = db.all_rows(sql, (after, days, GUESTS_AT_ONCE), |row| row.get(0))?;
    for guest in &guests {
        run_all(db, &BELONGINGS, guest)?;
        run_all(db, &REMAINS, guest)?;
    }
    Ok(guests)
}
