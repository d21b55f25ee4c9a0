use rusqlite::{Connection, OptionalExtension, params};
use starhop_career::GameKind;
use starhop_format::Record;
use starhop_protocol::{PublishedChatLine, SeatRating};
use starhop_table::Millis;
use starhop_words::text;
use tokio::sync::broadcast;

use super::chat::Said;
use super::save::{DUE_AT_ONCE, Save};
use super::{chat, participants};
use crate::error::{Answer, ApiError};
use crate::games::event::Announcement;
use crate::games::holder::Holder;
use crate::games::hosted::Hosted;
use crate::ids::{GameId, PlayerId};
use crate::ratings::seat_rating;
use crate::storage::{Database, Statements};

/// How many unfinished games were begun in the last 30 days.
pub(crate) struct OpenGames {
    pub(crate) in_all: u32,
    pub(crate) own: u32,
}

/// A game as it was read, before anything is parsed.
struct Stored {
    is_public: bool,
    state: String,
    record: String,
    holders: Option<Vec<Holder>>,
}

/// Everything that games ask of the database.
pub(crate) struct GameStore {
    pub(super) database: Database,
    announcer: broadcast::Sender<Announcement>,
}

impl GameStore {
    pub(crate) fn new(database: Database, announcer: broadcast::Sender<Announcement>) -> GameStore {
        GameStore {
            database,
            announcer,
        }
    }

    /// Commits a change together with its events, and then announces them. `before` is what is on
    /// disk; a new game has none.
    pub(crate) async fn save(
        &self,
        before: Option<&Hosted>,
        after: &Hosted,
        said: Option<Said>,
    ) -> Answer<()> {
        let save = Save::new(before, after, said).map_err(|error| self.database.damaged(error))?;
        let save = Box::new(save);
        let announcer = self.announcer.clone();
        let announce = move |announcements: Vec<Announcement>| {
            for announcement in announcements {
                // It fails only if nobody subscribes.
                let _ = announcer.send(announcement);
            }
        };
        let writing = self.database.write_then(move |db| save.write(db), announce);
        writing.await
    }

    pub(crate) async fn load(&self, id: &GameId) -> Answer<Hosted> {
        let key = id.clone();
        let Some(stored) = self.database.read(move |db| stored(db, &key)).await? else {
            return Err(ApiError::not_found(text!("api-no-such-game")));
        };
        let record = Record::from_bytes(stored.record.as_bytes())
            .map_err(|error| self.database.damaged(error))?;
        let state =
            serde_json::from_str(&stored.state).map_err(|error| self.database.damaged(error))?;
        let Some(holders) = stored.holders else {
            return Err(self.database.damaged("a seat has no holder"));
        };
        let hosted = Hosted::from_parts(id.clone(), stored.is_public, record, state, holders);
        Ok(hosted)
    }

    pub(crate) async fn chat(
        &self,
        id: GameId,
        reader: Option<PlayerId>,
    ) -> Answer<Vec<PublishedChatLine>> {
        let reading = self
            .database
            .read(move |db| chat::lines(db, &id, reader.as_ref()));
        reading.await
    }

    pub(crate) async fn open_games(&self, creator: PlayerId) -> Answer<OpenGames> {
        let sql = "SELECT count(*), count(*) FILTER (WHERE creator = ?)
                   FROM games INDEXED BY open_games
                   WHERE ending IS NULL AND created > unixepoch('now', '-30 days')";
        let reading = self.database.read(move |db| {
            db.prepare_cached(sql)?.query_row([creator], |row| {
                Ok(OpenGames {
                    in_all: row.get(0)?,
                    own: row.get(1)?,
                })
            })
        });
        reading.await
    }

    /// The unfinished game that a player made with this `Idempotency-Key`.
    pub(crate) async fn made_with(&self, creator: PlayerId, key: String) -> Answer<Option<GameId>> {
        let sql = "SELECT id FROM games INDEXED BY open_games
                   WHERE ending IS NULL AND creator = ?
                     AND iif(json_valid(state), state ->> 'creation_key', NULL) = ?";
        let reading = self.database.read(move |db| {
            db.prepare_cached(sql)?
                .query_row(params![creator, key], |row| row.get(0))
                .optional()
        });
        reading.await
    }

    pub(crate) async fn unfinished_games_of(&self, player: PlayerId) -> Answer<Vec<GameId>> {
        let reading = self
            .database
            .read(move |db| participants::unfinished_games(db, &player));
        reading.await
    }

    pub(crate) async fn ratings_of(
        &self,
        players: Vec<PlayerId>,
        kind: GameKind,
    ) -> Answer<Vec<(PlayerId, SeatRating)>> {
        let reading = self.database.read(move |db| {
            let mut ratings = Vec::new();
            for player in players {
                let rating = seat_rating(db, &player, kind)?;
                ratings.push((player, rating));
            }
            Ok(ratings)
        });
        reading.await
    }

    /// For each game, whether it is over, or `None` if there is no such game.
    pub(crate) async fn which_are_over(&self, ids: Vec<GameId>) -> Answer<Vec<Option<bool>>> {
        let sql = "SELECT ending IS NOT NULL FROM games WHERE id = ?";
        let reading = self.database.read(move |db| {
            ids.iter()
                .map(|id| db.first_row(sql, [id], |row| row.get(0)))
                .collect()
        });
        reading.await
    }

    pub(crate) async fn waiting_for_computer(&self) -> Answer<Vec<GameId>> {
        self.due_by(DUE_AT_ONCE as Millis).await
    }

    /// The games in which a computer is to move, or a clock runs out by `time`.
    pub(crate) async fn due_by(&self, time: Millis) -> Answer<Vec<GameId>> {
        let reading = self.database.read(move |db| {
            db.prepare_cached("SELECT id FROM games WHERE due <= ?")?
                .query_map([time as i64], |row| row.get(0))?
                .collect()
        });
        reading.await
    }

    /// Saves the time if any clock is running on it, so that a crash gives nobody time back.
    pub(crate) async fn save_running_clocks(&self) -> Answer<()> {
        let reading = self.database.read(|db| {
            db.prepare_cached("SELECT 1 FROM games WHERE due > ?")?
                .exists([DUE_AT_ONCE])
        });
        if reading.await? {
            self.database.save_time().await?;
        }
        Ok(())
    }
}

fn stored(db: &Connection, id: &GameId) -> rusqlite::Result<Option<Stored>> {
    let sql = "SELECT public, state,
                      coalesce((SELECT group_concat(text, '' ORDER BY entries)
                                FROM record_parts WHERE game = number), '') || record AS record
               FROM games WHERE id = ?";
    let stored = db.prepare_cached(sql)?.query_row([id], |row| {
        Ok(Stored {
            is_public: row.get("public")?,
            state: row.get("state")?,
            record: row.get("record")?,
            holders: participants::holders(db, id)?,
        })
    });
    stored.optional()
}

/// A game's `.hop` text as it is on disk.
pub(crate) fn stored_text(db: &Connection, id: &GameId) -> rusqlite::Result<Option<String>> {
    Ok(stored(db, id)?.map(|stored| stored.record))
}
