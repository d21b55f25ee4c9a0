//! The `relations` table.

use rusqlite::{Connection, params};
use starhop_protocol::people::{ListedPlayer, Relation};

use crate::ids::PlayerId;
use crate::limits::RELATIONS_A_PLAYER;
use crate::storage::Statements;

pub(super) fn relation(
    db: &Connection,
    player: &PlayerId,
    other: &PlayerId,
) -> rusqlite::Result<Relation> {
    let sql = "SELECT is_blocked FROM relations WHERE player = ? AND other = ?";
    Ok(
        match db.first_row(sql, [player, other], |row| row.get(0))? {
            Some(true) => Relation::Blocked,
            Some(false) => Relation::Followed,
            None => Relation::None,
        },
    )
}

/// Returns whether there was room for it.
pub(super) fn set(
    db: &Connection,
    player: &PlayerId,
    other: &PlayerId,
    relation: Relation,
) -> rusqlite::Result<bool> {
    db.run(
        "DELETE FROM relations WHERE player = ? AND other = ?",
        [player, other],
    )?;
    if relation == Relation::None {
        return Ok(true);
    }
    let sql = "INSERT INTO relations (player, other, is_blocked) SELECT ?1, ?2, ?3
               WHERE (SELECT count(*) FROM relations WHERE player = ?1) < ?4";
    Ok(db.run(
        sql,
        params![
            player,
            other,
            relation == Relation::Blocked,
            RELATIONS_A_PLAYER
        ],
    )? == 1)
}

pub(crate) fn blocked_by(db: &Connection, player: &PlayerId) -> rusqlite::Result<Vec<PlayerId>> {
    db.all_rows(
        "SELECT other FROM relations WHERE player = ? AND is_blocked",
        [player],
        |row| row.get(0),
    )
}

/// By name. None is shown as online yet.
pub(super) fn listed(
    db: &Connection,
    player: Option<&PlayerId>,
    relation: Relation,
) -> rusqlite::Result<Vec<ListedPlayer>> {
    let sql = "SELECT id, name FROM relations JOIN players ON id = other
               WHERE player = ? AND is_blocked = ? ORDER BY name COLLATE NOCASE";
    db.all_rows(sql, params![player, relation == Relation::Blocked], |row| {
        Ok(ListedPlayer {
            id: row.get("id")?,
            name: row.get("name")?,
            is_online: false,
        })
    })
}
