//! The `players` and `credentials` tables.

use rusqlite::{Connection, Row, params};

use super::device_label::DeviceLabel;
use super::person::Person;
use super::token::SecretHash;
use crate::ids::PlayerId;
use crate::limits::DEVICES_A_PLAYER;
use crate::storage::Statements;

/// A token's row.
pub(super) struct Device {
    pub(super) owner: Person,
    pub(super) is_replacement: bool,
    pub(super) was_used_lately: bool,
}

pub(super) fn add_player(db: &Connection, person: &Person) -> rusqlite::Result<usize> {
    db.run(
        "INSERT INTO players (id, name) VALUES (?, ?)",
        params![person.id, person.name],
    )
}

pub(crate) fn add_device(
    db: &Connection,
    player: &PlayerId,
    token: SecretHash,
    label: &DeviceLabel,
) -> rusqlite::Result<()> {
    let make_room = "DELETE FROM credentials WHERE token_hash IN (
                         SELECT token_hash FROM credentials WHERE player = ? ORDER BY used DESC LIMIT -1 OFFSET ?
                     )";
    db.run(make_room, params![player, DEVICES_A_PLAYER - 1])?;
    let add =
        "INSERT INTO credentials (token_hash, player, label, used) VALUES (?, ?, ?, unixepoch())";
    db.run(add, params![token, player, label.0])?;
    Ok(())
}

pub(super) fn save_name(db: &Connection, person: &Person) -> rusqlite::Result<usize> {
    let sql = "UPDATE players SET name = ?1 WHERE id = ?2 AND NOT EXISTS (SELECT 1 FROM accounts WHERE player = ?2)";
    db.run(sql, params![person.name, person.id])
}

pub(crate) fn find_person(db: &Connection, id: &PlayerId) -> rusqlite::Result<Option<Person>> {
    let sql = "SELECT id, name, is_muted, is_banned, accounts.player IS NOT NULL AS has_account
               FROM players LEFT JOIN accounts ON accounts.player = id
               WHERE id = ? AND NOT is_leaving";
    db.first_row(sql, [id], read_person)
}

fn read_person(row: &Row<'_>) -> rusqlite::Result<Person> {
    Ok(Person {
        id: row.get("id")?,
        name: row.get("name")?,
        has_account: row.get("has_account")?,
        is_muted: row.get("is_muted")?,
        is_banned: row.get("is_banned")?,
    })
}

pub(super) fn find_device(db: &Connection, token: SecretHash) -> rusqlite::Result<Option<Device>> {
    let sql = "SELECT player, is_replacement, used > unixepoch('now', '-1 hour') FROM credentials WHERE token_hash = ?";
    let Some((player, is_replacement, was_used_lately)) =
        db.first_row(sql, [token], |row| row.try_into())?
    else {
        return Ok(None);
    };
    Ok(find_person(db, &player)?.map(|owner| Device {
        owner,
        is_replacement,
        was_used_lately,
    }))
}

pub(super) fn note_use(db: &Connection, token: SecretHash) -> rusqlite::Result<usize> {
    db.run(
        "UPDATE credentials SET used = unixepoch() WHERE token_hash = ?",
        [token],
    )
}

/// Ends every other token of this one's player.
pub(super) fn complete_replacement(db: &Connection, token: SecretHash) -> rusqlite::Result<usize> {
    let sql = "DELETE FROM credentials WHERE token_hash != ?1
               AND player = (SELECT player FROM credentials WHERE token_hash = ?1 AND is_replacement)";
    db.run(sql, [token])?;
    db.run(
        "UPDATE credentials SET is_replacement = 0 WHERE token_hash = ?",
        [token],
    )
}

pub(super) fn is_blocked(
    db: &Connection,
    player: &PlayerId,
    by: &PlayerId,
) -> rusqlite::Result<bool> {
    db.has_row(
        "SELECT 1 FROM relations WHERE player = ? AND other = ? AND is_blocked",
        [by, player],
    )
}
