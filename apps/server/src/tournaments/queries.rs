//! The `tournaments`, `entrants` and `pairings` tables.

use rusqlite::types::Type;
use rusqlite::{Connection, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;
use starhop_tournament::Stage;

use super::organised::Organised;
use crate::ids::{PlayerId, TournamentId};
use crate::limits::TOURNAMENTS_LISTED;
use crate::storage::Statements;

/// What one change writes. It leaves out the entrants and pairings that are as they were.
pub(super) struct Save {
    id: TournamentId,
    organiser: PlayerId,
    is_public: bool,
    is_over: bool,
    is_awake: bool,
    state: String,
    entrants: Vec<(u32, String)>,
    pairings: Vec<(u32, String)>,
}

/// As much of a tournament as a list shows. It has no entrants or pairings.
pub(crate) struct ListedTournament {
    pub(crate) organised: Organised,
    pub(crate) date: String,
    pub(crate) players: u32,
}

fn json(value: &impl Serialize) -> String {
    // Nothing in a tournament fails to make JSON.
    serde_json::to_string(value).unwrap_or_default()
}

fn changed<T: PartialEq + Serialize>(before: Option<&Vec<T>>, after: &[T]) -> Vec<(u32, String)> {
    let is_new = |&(number, item): &(u32, &T)| {
        before.and_then(|items| items.get(number as usize)) != Some(item)
    };
    (0..)
        .zip(after)
        .filter(is_new)
        .map(|(number, item)| (number, json(item)))
        .collect()
}

impl Save {
    pub(super) fn new(before: Option<&Organised>, after: &Organised) -> Save {
        Save {
            id: after.id.clone(),
            organiser: after.organiser.clone(),
            is_public: after.is_public,
            is_over: after.play.stage == Stage::Ended,
            is_awake: after.needs_look_after_restart(),
            state: json(after),
            entrants: changed(
                before.map(|before| &before.play.entrants),
                &after.play.entrants,
            ),
            pairings: changed(
                before.map(|before| &before.play.pairings),
                &after.play.pairings,
            ),
        }
    }

    pub(super) fn write(&self, db: &Connection) -> rusqlite::Result<()> {
        let sql = "INSERT INTO tournaments (id, created, organiser, is_public, is_over, is_awake, state)
                   VALUES (?1, unixepoch(), ?2, ?3, ?4, ?5, ?6)
                   ON CONFLICT (id) DO UPDATE SET organiser = ?2, is_over = ?4, is_awake = ?5, state = ?6";
        db.run(
            sql,
            params![
                self.id,
                self.organiser,
                self.is_public,
                self.is_over,
                self.is_awake,
                self.state
            ],
        )?;
        for (number, state) in &self.entrants {
            let sql = "INSERT OR REPLACE INTO entrants VALUES (?1, ?2, ?3 ->> 'id', ?3)";
            db.run(sql, params![self.id, number, state])?;
        }
        for (number, state) in &self.pairings {
            db.run(
                "INSERT OR REPLACE INTO pairings VALUES (?, ?, ?)",
                params![self.id, number, state],
            )?;
        }
        Ok(())
    }
}

fn read_state<T: DeserializeOwned>(row: &Row<'_>) -> rusqlite::Result<T> {
    let state: String = row.get("state")?;
    serde_json::from_str(&state)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(0, Type::Text, error.into()))
}

pub(super) fn load(db: &Connection, id: &TournamentId) -> rusqlite::Result<Option<Organised>> {
    let found = db.first_row(
        "SELECT state FROM tournaments WHERE id = ?",
        [id],
        read_state::<Organised>,
    )?;
    let Some(mut organised) = found else {
        return Ok(None);
    };
    organised.play.entrants = db.all_rows(
        "SELECT state FROM entrants WHERE tournament = ? ORDER BY number",
        [id],
        read_state,
    )?;
    organised.play.pairings = db.all_rows(
        "SELECT state FROM pairings WHERE tournament = ? ORDER BY number",
        [id],
        read_state,
    )?;
    Ok(Some(organised))
}

pub(super) fn awake(db: &Connection) -> rusqlite::Result<Vec<TournamentId>> {
    db.all_rows("SELECT id FROM tournaments WHERE is_awake", [], |row| {
        row.get(0)
    })
}

/// Those that a player organises or has entered.
pub(super) fn with_player(
    db: &Connection,
    player: &PlayerId,
) -> rusqlite::Result<Vec<TournamentId>> {
    let sql = "SELECT id FROM tournaments WHERE organiser = ?1 UNION SELECT tournament FROM entrants WHERE player = ?1";
    db.all_rows(sql, [player], |row| row.get(0))
}

pub(super) fn made_with(
    db: &Connection,
    new: &Organised,
) -> rusqlite::Result<Option<TournamentId>> {
    let sql = "SELECT id FROM tournaments WHERE organiser = ? AND iif(json_valid(state), state ->> 'creation_nonce', NULL) = ?";
    db.first_row(sql, params![new.organiser, new.creation_nonce], |row| {
        row.get(0)
    })
}

pub(super) fn count_unfinished(db: &Connection, organiser: &PlayerId) -> rusqlite::Result<u32> {
    let sql = "SELECT count(*) FROM tournaments WHERE organiser = ? AND NOT is_over";
    Ok(db
        .first_row(sql, [organiser], |row| row.get(0))?
        .unwrap_or(0))
}

const LISTED: &str = "SELECT state, date(created, 'unixepoch') AS date,
                             (SELECT count(*) FROM entrants WHERE tournament = id) AS players
                      FROM tournaments";

/// Unfinished ones first, and then newest first.
pub(super) fn own(
    db: &Connection,
    player: Option<&PlayerId>,
) -> rusqlite::Result<Vec<ListedTournament>> {
    let sql = format!(
        "{LISTED} WHERE organiser = ?1 OR id IN (SELECT tournament FROM entrants WHERE player = ?1)
         ORDER BY is_over, number DESC LIMIT ?2"
    );
    list(db, &sql, params![player, TOURNAMENTS_LISTED])
}

/// Newest first. Banning an organiser takes theirs off the list.
pub(super) fn public(db: &Connection, is_over: bool) -> rusqlite::Result<Vec<ListedTournament>> {
    let sql = format!(
        "{LISTED} WHERE is_public AND is_over = ?
           AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = organiser AND is_banned)
         ORDER BY number DESC LIMIT ?"
    );
    list(db, &sql, params![is_over, TOURNAMENTS_LISTED])
}

/// One that is damaged is left out.
fn list(
    db: &Connection,
    sql: &str,
    values: impl rusqlite::Params,
) -> rusqlite::Result<Vec<ListedTournament>> {
    let listed = db.all_rows(sql, values, |row| {
        let Ok(organised) = read_state(row) else {
            return Ok(None);
        };
        Ok(Some(ListedTournament {
            organised,
            date: row.get("date")?,
            players: row.get("players")?,
        }))
    })?;
    Ok(listed.into_iter().flatten().collect())
}
