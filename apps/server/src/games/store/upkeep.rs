//! The rows that change when a game passes to another player, or is cleared away.

use rusqlite::params;
use starhop_table::Millis;

use super::game_store::GameStore;
use super::participants::games_with;
use crate::error::Answer;
use crate::ids::{GameId, PlayerId};
use crate::storage::Statements;

impl GameStore {
    pub(crate) async fn games_with(&self, player: PlayerId) -> Answer<Vec<GameId>> {
        self.database.read(move |db| games_with(db, &player)).await
    }

    /// Does to the other rows what saving a game does to its seats.
    pub(crate) async fn hand_over(&self, game: GameId, from: PlayerId, to: PlayerId) -> Answer<()> {
        let writing = self.database.write(move |db| {
            for sql in [
                "UPDATE games SET creator = ?3 WHERE id = ?1 AND creator = ?2",
                "INSERT OR IGNORE INTO former_participants (player, game)
                 SELECT ?3, game FROM former_participants WHERE game = ?1 AND player = ?2",
                "UPDATE chat SET player = ?3 WHERE game = ?1 AND player = ?2",
                "UPDATE chat SET readers = replace(readers, ?2, ?3) WHERE game = ?1",
            ] {
                db.run(sql, params![game, from, to])?;
            }
            Ok(())
        });
        writing.await
    }

    /// The last step of handing over, since work that is cut short is found again by this row.
    pub(crate) async fn unlist(&self, game: GameId, player: PlayerId) -> Answer<usize> {
        let sql = "DELETE FROM former_participants WHERE game = ? AND player = ?";
        self.database
            .write(move |db| db.run(sql, params![game, player]))
            .await
    }

    /// It has the players' names, and is made again when it is next needed.
    pub(crate) async fn forget_scoresheet(&self, game: GameId) -> Answer<usize> {
        let sql = "DELETE FROM scoresheets WHERE game = (SELECT number FROM games WHERE id = ?)";
        self.database.write(move |db| db.run(sql, [&game])).await
    }

    /// The unfinished games that were last changed before this server time, and in which no clock runs.
    pub(crate) async fn idle_since(&self, time: Millis) -> Answer<Vec<GameId>> {
        let sql = "SELECT id FROM games INDEXED BY open_games
                   WHERE ending IS NULL AND due IS NULL AND iif(json_valid(state), state ->> 'saved_at', NULL) < ?";
        self.database
            .read(move |db| db.all_rows(sql, [time as i64], |row| row.get(0)))
            .await
    }

    /// Their events stay, so that no number is used twice.
    pub(crate) async fn delete(&self, games: Vec<GameId>) -> Answer<()> {
        let writing = self.database.write(move |db| {
            for game in &games {
                for sql in [
                    "DELETE FROM record_parts WHERE game = (SELECT number FROM games WHERE id = ?)",
                    "DELETE FROM former_participants WHERE game = ?",
                    "DELETE FROM participants WHERE game = ?",
                    "DELETE FROM chat WHERE game = ?",
                    "DELETE FROM games WHERE id = ?",
                ] {
                    db.run(sql, [game])?;
                }
            }
            Ok(())
        });
        writing.await
    }
}
