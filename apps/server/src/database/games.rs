use rusqlite::{OptionalExtension, Params, params};
use starhop_format::Record;
use starhop_protocol::{ChatLine, Listing};
use starhop_store::StoreError;
use starhop_table::Millis;

use super::Database;
use crate::error::{Answer, ApiError};
use crate::hosted::Hosted;
use crate::limits::{CHAT_LINES, LISTED_GAMES};

impl Database {
    /// Saves a game. `before` is what is on disk, so that what has not changed need not be written.
    pub(crate) async fn save_game(
        &self,
        game: &Hosted,
        before: Option<&Hosted>,
        said: Option<ChatLine>,
    ) -> Answer<()> {
        let (id, record) = (game.id.clone(), game.record.to_text(game.state.saved_at));
        let [listing, state] = [
            serde_json::to_string(&game.listing()),
            serde_json::to_string(&game.state),
        ]
        .map(|json| json.map_err(ApiError::unavailable));
        let (listing, state, due) = (
            listing?,
            state?,
            game.due().map(|due| due.min(i64::MAX as u64) as i64),
        );
        let new = before
            .is_none()
            .then(|| (game.state.host.clone(), game.state.public));
        let ended = game.game().ending().is_some();
        let is_newcomer = |player: &&str| {
            before.is_none_or(|before| before.people().all(|known| known != *player))
        };
        let newcomers: Vec<String> = game
            .people()
            .filter(is_newcomer)
            .map(str::to_owned)
            .collect();
        self.write(move |db| {
            let run = |sql: &str, values: &[&dyn rusqlite::ToSql]| {
                db.prepare_cached(sql)?.execute(values).map(drop)
            };
            if let Some((host, public)) = new {
                let sql =
                    "INSERT INTO games (id, created, host, public) VALUES (?, unixepoch(), ?, ?)";
                run(sql, params![id, host, public])?;
            }
            let sql = "UPDATE games SET due = ?, listing = ?, state = ?, record = ? WHERE id = ?";
            run(sql, params![due, listing, state, record, id])?;
            if ended {
                run("UPDATE games SET ended = 1 WHERE id = ?", params![id])?;
            }
            newcomers.iter().try_for_each(|player| {
                run(
                    "INSERT OR IGNORE INTO seats VALUES (?, ?)",
                    params![player, id],
                )
            })?;
            said.iter().try_for_each(
                |ChatLine {
                     number,
                     seat,
                     name,
                     text,
                 }| {
                    run(
                        "INSERT INTO chat VALUES (?, ?, ?, ?, ?)",
                        params![id, *number as i64, *seat as i64, name, text],
                    )?;
                    let oldest = number.saturating_sub(CHAT_LINES) as i64;
                    run(
                        "DELETE FROM chat WHERE game = ? AND number <= ?",
                        params![id, oldest],
                    )
                },
            )
        })
        .await
    }

    pub(crate) async fn game(&self, id: &str) -> Answer<Hosted> {
        let (sql, key) = (
            "SELECT state, record FROM games WHERE id = ?",
            id.to_owned(),
        );
        let row = self.read(move |db| {
            db.prepare_cached(sql)?
                .query_row([key], |row| row.try_into())
                .optional()
        });
        let (state, record): (String, String) =
            row.await?.ok_or_else(|| ApiError::not_found("game"))?;
        let damaged = |reason: String| StoreError::Damaged {
            path: self.path.clone(),
            reason,
        };
        let record =
            Record::from_bytes(record.as_bytes()).map_err(|error| damaged(error.to_string()))?;
        Ok(Hosted::restore(
            id,
            record,
            serde_json::from_str(&state).map_err(|error| damaged(error.to_string()))?,
        ))
    }

    async fn texts(
        &self,
        sql: &'static str,
        values: impl Params + Send + 'static,
    ) -> Answer<Vec<String>> {
        self.read(move |db| {
            db.prepare_cached(sql)?
                .query_map(values, |row| row.get(0))?
                .collect()
        })
        .await
    }

    async fn listings(
        &self,
        sql: &'static str,
        values: impl Params + Send + 'static,
    ) -> Answer<Vec<Listing>> {
        Ok(self
            .texts(sql, values)
            .await?
            .iter()
            .filter_map(|json| serde_json::from_str(json).ok())
            .collect())
    }

    pub(crate) async fn lobby(&self) -> Answer<Vec<Listing>> {
        let sql = "SELECT listing FROM games INDEXED BY lobby
                   WHERE public AND NOT ended AND created > unixepoch('now', '-30 days')
                   ORDER BY created DESC, rowid DESC LIMIT ?";
        self.listings(sql, [LISTED_GAMES]).await
    }

    pub(crate) async fn games_of(&self, player: &str) -> Answer<Vec<Listing>> {
        let sql = "SELECT listing FROM seats JOIN games ON games.id = game WHERE player = ?
                   ORDER BY ended, games.rowid DESC LIMIT ?";
        self.listings(sql, (player.to_owned(), 3 * LISTED_GAMES))
            .await
    }

    /// The recent unfinished games: in all, and those that this player began.
    pub(crate) async fn open_games(&self, host: &str) -> Answer<(u32, u32)> {
        let sql =
            "SELECT count(*), count(*) FILTER (WHERE host = ?) FROM games INDEXED BY open_games
                   WHERE NOT ended AND created > unixepoch('now', '-30 days')";
        let host = host.to_owned();
        self.read(move |db| {
            db.prepare_cached(sql)?
                .query_row([host], |row| row.try_into())
        })
        .await
    }

    /// The games in which a computer is to move or a clock runs out by `time`.
    pub(crate) async fn due_by(&self, time: Millis) -> Answer<Vec<String>> {
        self.texts("SELECT id FROM games WHERE due <= ?", [time as i64])
            .await
    }

    pub(crate) async fn any_clock_runs(&self) -> Answer<bool> {
        Ok(!self
            .texts("SELECT id FROM games WHERE due > 0 LIMIT 1", ())
            .await?
            .is_empty())
    }

    pub(crate) async fn chat(&self, id: &str) -> Answer<Vec<ChatLine>> {
        let (sql, id) = (
            "SELECT number, seat, name, text FROM chat WHERE game = ? ORDER BY number",
            id.to_owned(),
        );
        let line = |row: &rusqlite::Row<'_>| {
            let (number, seat, name, text): (i64, u8, _, _) = row.try_into()?;
            Ok(ChatLine {
                number: number as u64,
                seat: seat.into(),
                name,
                text,
            })
        };
        self.read(move |db| db.prepare_cached(sql)?.query_map([id], line)?.collect())
            .await
    }
}
