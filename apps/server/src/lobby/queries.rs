//! Reads lists from the `games` and `participants` tables, without touching a record.

use rusqlite::{Connection, Params, Row, params};
use starhop_rules::{Level, Seat};
use starhop_table::Player;

use super::listed::{ListedGame, ListedSeat};
use crate::error::Answer;
use crate::ids::{GameId, PlayerId};
use crate::limits::{GAMES_IN_THE_LOBBY, OWN_GAMES_LISTED};
use crate::storage::Database;

pub(super) struct ListStore(pub(super) Database);

impl ListStore {
    /// Those that are not over and were begun in the last 30 days, newest first.
    pub(super) async fn public_games(&self) -> Answer<Vec<ListedGame>> {
        let sql = "SELECT id, rules, clock, position, moves, turn, ending
                   FROM games INDEXED BY lobby
                   WHERE public AND ending IS NULL AND created > unixepoch('now', '-30 days')
                   ORDER BY created DESC, number DESC LIMIT ?";
        self.0.read(|db| list(db, sql, [GAMES_IN_THE_LOBBY])).await
    }

    /// Those in which the player has or had a seat: unfinished ones first, and then newest first.
    pub(super) async fn games_of(&self, player: PlayerId) -> Answer<Vec<ListedGame>> {
        let sql = "SELECT id, rules, clock, position, moves, turn, ending FROM games
                   WHERE id IN (
                       SELECT game FROM participants WHERE player = ?1 AND holder = 'person'
                       UNION ALL SELECT game FROM former_participants WHERE player = ?1
                   )
                   ORDER BY ending IS NOT NULL, number DESC LIMIT ?2";
        let reading = self
            .0
            .read(move |db| list(db, sql, params![player, OWN_GAMES_LISTED]));
        reading.await
    }
}

fn list(db: &Connection, sql: &str, values: impl Params) -> rusqlite::Result<Vec<ListedGame>> {
    let mut statement = db.prepare_cached(sql)?;
    let mut rows = statement.query(values)?;
    let mut games = Vec::new();
    while let Some(row) = rows.next()? {
        if let Some(game) = read_game(db, row)? {
            games.push(game);
        }
    }
    Ok(games)
}

/// `None` for a game that is too damaged to show.
fn read_game(db: &Connection, row: &Row<'_>) -> rusqlite::Result<Option<ListedGame>> {
    let position: String = row.get("position")?;
    if position.is_empty() {
        return Ok(None);
    }
    let Ok(rules) = row.get::<_, String>("rules")?.parse() else {
        return Ok(None);
    };
    let id = row.get("id")?;
    let turn: Option<u32> = row.get("turn")?;
    Ok(Some(ListedGame {
        seats: seats(db, &id)?,
        id,
        rules,
        clock: row.get("clock")?,
        position,
        moves: row.get::<_, u32>("moves")? as usize,
        turn: turn.and_then(|number| Seat::from_number(number as usize)),
        ending: row.get("ending")?,
    }))
}

fn seats(db: &Connection, game: &GameId) -> rusqlite::Result<Vec<ListedSeat>> {
    let sql = "SELECT name, level, iif(holder = 'person', player, NULL) AS person,
                      holder IN ('open', 'reserved') IS TRUE AS is_open
               FROM participants WHERE game = ? ORDER BY seat";
    let mut statement = db.prepare_cached(sql)?;
    let seats = statement.query_map([game], |row| {
        let level: Option<String> = row.get("level")?;
        let player = Player {
            name: row.get("name")?,
            level: level.and_then(|name| Level::parse(&name).ok()),
        };
        Ok(ListedSeat {
            player,
            person: row.get("person")?,
            is_open: row.get("is_open")?,
        })
    })?;
    seats.collect()
}
