//! Reads lists from the `games` and `participants` tables, without touching a record.

use rusqlite::{Connection, Params, Row, params};
use starhop_rules::{Rules, Seat, Strength};
use starhop_table::Player;

use super::listed::{ListedGame, ListedSeat};
use crate::error::Answer;
use crate::games::{CANCELLED, ListedState, read_holder};
use crate::ids::{GameId, PlayerId};
use crate::limits::GAMES_IN_THE_LOBBY;
use crate::storage::Database;

/// A player's public games beyond this many come after everyone else's.
const PROMINENT_GAMES_A_PLAYER: u32 = 3;

pub(super) struct ListStore(pub(super) Database);

impl ListStore {
    /// Those that are not over and were begun in the last 30 days. Games with a free seat come
    /// first, and then the newest.
    pub(super) async fn public_games(&self) -> Answer<Vec<ListedGame>> {
        let sql = "WITH public_games AS (
                       SELECT number, creator, EXISTS (
                           SELECT 1 FROM participants WHERE game = id AND holder = 'open'
                       ) AS is_joinable
                       FROM games INDEXED BY lobby
                       WHERE public AND ending IS NULL AND created > unixepoch('now', '-30 days')
                   ), listed AS (
                       SELECT number, is_joinable, row_number() OVER (
                           PARTITION BY creator, is_joinable ORDER BY number DESC
                       ) > ?1 AS is_surplus
                       FROM public_games
                       ORDER BY is_joinable DESC, is_surplus, number DESC LIMIT ?2
                   )
                   SELECT id, creator, rules, clock, position, moves, turn, ending, state
                   FROM listed JOIN games USING (number)
                   ORDER BY is_joinable DESC, is_surplus, number DESC";
        let values = [PROMINENT_GAMES_A_PLAYER, GAMES_IN_THE_LOBBY];
        self.0.read(move |db| list(db, sql, values)).await
    }

    /// Those that the player made, or in which they have, had or are promised a seat: unfinished
    /// ones first, and then newest first. A game that they called off themselves is left out.
    pub(super) async fn games_of(&self, player: PlayerId, most: u32) -> Answer<Vec<ListedGame>> {
        let sql = "SELECT id, creator, rules, clock, position, moves, turn, ending, state
                   FROM games
                   WHERE id IN (
                       SELECT game FROM participants WHERE player = ?1
                       UNION ALL SELECT game FROM former_participants WHERE player = ?1
                   ) AND NOT (ending IS ?2 AND creator = ?1)
                   ORDER BY ending IS NOT NULL, number DESC LIMIT ?3";
        let reading = self
            .0
            .read(move |db| list(db, sql, params![player, CANCELLED, most]));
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
pub(super) fn read_game(db: &Connection, row: &Row<'_>) -> rusqlite::Result<Option<ListedGame>> {
    let position: String = row.get("position")?;
    if position.is_empty() {
        return Ok(None);
    }
    let Ok(rules) = row.get::<_, String>("rules")?.parse::<Rules>() else {
        return Ok(None);
    };
    let id = row.get("id")?;
    let state: ListedState =
        serde_json::from_str(&row.get::<_, String>("state")?).unwrap_or_default();
    let turn: Option<u32> = row.get("turn")?;
    Ok(Some(ListedGame {
        seats: seats(db, &id)?,
        id,
        creator: row.get("creator")?,
        rules,
        sets_each: state.sets_each,
        is_rated: state.is_rated,
        clock: row.get("clock")?,
        position,
        moves: row.get::<_, u32>("moves")? as usize,
        turn: turn.and_then(|number| Seat::from_number(number as usize)),
        ending: row.get("ending")?,
    }))
}

fn seats(db: &Connection, game: &GameId) -> rusqlite::Result<Vec<ListedSeat>> {
    let sql = "SELECT name, level, holder, player, place
               FROM participants LEFT JOIN results USING (game, seat)
               WHERE game = ? ORDER BY seat";
    let mut statement = db.prepare_cached(sql)?;
    let seats = statement.query_map([game], |row| {
        let level: Option<String> = row.get("level")?;
        let strength = level.and_then(|word| Strength::parse(&word).ok());
        let player = Player {
            name: row.get("name")?,
            level: strength.map(Strength::nearest_name),
        };
        let place: Option<u32> = row.get("place")?;
        Ok(ListedSeat {
            player,
            strength,
            place: place.map(|place| place as usize),
            holder: read_holder(row)?,
        })
    })?;
    seats.collect()
}
