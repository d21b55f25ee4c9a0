//! The `accounts` and `recovery_codes` tables, and the devices in `credentials`.

use rusqlite::{Connection, params};
use starhop_protocol::accounts::DeviceInfo;

use super::username::Shapes;
use crate::ids::PlayerId;
use crate::players::SecretHash;
use crate::storage::Statements;

/// Why an account was not made.
pub(super) enum Obstacle {
    Closed,
    /// While the password was being hashed.
    Deleted,
    HasAccount,
    NameTaken,
}

pub(crate) fn player_named(db: &Connection, typed: &str) -> rusqlite::Result<Option<PlayerId>> {
    let shapes = Shapes::of(typed);
    let sql = "SELECT player FROM accounts WHERE upper_shape = ?1 OR lower_shape = ?2 ORDER BY upper_shape = ?1 DESC";
    db.first_row(sql, [shapes.upper, shapes.lower], |row| row.get(0))
}

/// Empty if no password would do.
pub(super) fn password_of(db: &Connection, player: Option<&PlayerId>) -> rusqlite::Result<String> {
    let hash = db.first_row(
        "SELECT password FROM accounts WHERE player = ?",
        [player],
        |row| row.get(0),
    )?;
    Ok(hash.unwrap_or_default())
}

pub(crate) fn is_admin(db: &Connection, player: &PlayerId) -> rusqlite::Result<bool> {
    db.has_row(
        "SELECT 1 FROM accounts WHERE player = ? AND is_admin",
        [player],
    )
}

pub(crate) fn is_registration_open(db: &Connection) -> rusqlite::Result<bool> {
    db.has_row("SELECT 1 FROM settings WHERE is_registration_open", [])
}

pub(super) fn obstacle(
    db: &Connection,
    player: &PlayerId,
    name: &str,
) -> rusqlite::Result<Option<Obstacle>> {
    if !is_registration_open(db)? {
        return Ok(Some(Obstacle::Closed));
    }
    if !db.has_row(
        "SELECT 1 FROM players WHERE id = ? AND NOT is_leaving",
        [player],
    )? {
        return Ok(Some(Obstacle::Deleted));
    }
    if db.has_row("SELECT 1 FROM accounts WHERE player = ?", [player])? {
        return Ok(Some(Obstacle::HasAccount));
    }
    Ok(player_named(db, name)?.map(|_| Obstacle::NameTaken))
}

pub(super) fn add_account(
    db: &Connection,
    player: &PlayerId,
    name: &str,
    password: &str,
) -> rusqlite::Result<usize> {
    let shapes = Shapes::of(name);
    db.run(
        "UPDATE players SET name = ? WHERE id = ?",
        params![name, player],
    )?;
    let sql =
        "INSERT INTO accounts (player, upper_shape, lower_shape, password) VALUES (?, ?, ?, ?)";
    db.run(sql, params![player, shapes.upper, shapes.lower, password])
}

pub(super) fn replace_codes(
    db: &Connection,
    player: &PlayerId,
    codes: &[SecretHash],
) -> rusqlite::Result<()> {
    db.run("DELETE FROM recovery_codes WHERE player = ?", [player])?;
    for code in codes {
        db.run(
            "INSERT INTO recovery_codes (player, code_hash) VALUES (?, ?)",
            params![player, code],
        )?;
    }
    Ok(())
}

pub(super) fn has_code(
    db: &Connection,
    player: Option<&PlayerId>,
    code: SecretHash,
) -> rusqlite::Result<bool> {
    db.has_row(
        "SELECT 1 FROM recovery_codes WHERE player = ? AND code_hash = ?",
        params![player, code],
    )
}

/// Returns whether the player had it.
pub(super) fn use_code(
    db: &Connection,
    player: &PlayerId,
    code: SecretHash,
) -> rusqlite::Result<bool> {
    let sql = "DELETE FROM recovery_codes WHERE player = ? AND code_hash = ?";
    Ok(db.run(sql, params![player, code])? == 1)
}

pub(super) fn codes_left(db: &Connection, player: &PlayerId) -> rusqlite::Result<u32> {
    db.query_row(
        "SELECT count(*) FROM recovery_codes WHERE player = ?",
        [player],
        |row| row.get(0),
    )
}

/// Also signs out every device but `kept`.
pub(super) fn set_password(
    db: &Connection,
    player: &PlayerId,
    password: &str,
    kept: Option<SecretHash>,
) -> rusqlite::Result<()> {
    db.run(
        "UPDATE accounts SET password = ? WHERE player = ?",
        params![password, player],
    )?;
    db.run(
        "DELETE FROM credentials WHERE player = ? AND token_hash IS NOT ?",
        params![player, kept],
    )?;
    Ok(())
}

/// Leaves this code as the only way in.
pub(crate) fn reset_password(
    db: &Connection,
    player: &PlayerId,
    code: SecretHash,
) -> rusqlite::Result<()> {
    set_password(db, player, "", None)?;
    replace_codes(db, player, &[code])
}

/// A device's id is the beginning of its token's hash, which says nothing of the token.
pub(super) fn devices_of(
    db: &Connection,
    player: &PlayerId,
    current: SecretHash,
) -> rusqlite::Result<Vec<DeviceInfo>> {
    let sql = "SELECT hex(substr(token_hash, 1, 8)) AS id, label, date(used, 'unixepoch') AS day, token_hash = ? AS is_current
               FROM credentials WHERE player = ? ORDER BY is_current DESC, used DESC";
    db.all_rows(sql, params![current, player], |row| {
        Ok(DeviceInfo {
            id: row.get("id")?,
            label: row.get("label")?,
            used: row.get("day")?,
            is_current: row.get("is_current")?,
        })
    })
}

pub(super) fn end_device(db: &Connection, player: &PlayerId, id: &str) -> rusqlite::Result<usize> {
    db.run(
        "DELETE FROM credentials WHERE player = ? AND hex(substr(token_hash, 1, 8)) = ?",
        params![player, id],
    )
}

pub(super) fn end_token(db: &Connection, token: SecretHash) -> rusqlite::Result<usize> {
    db.run("DELETE FROM credentials WHERE token_hash = ?", [token])
}

pub(super) fn mark_replacement(db: &Connection, token: SecretHash) -> rusqlite::Result<usize> {
    db.run(
        "UPDATE credentials SET is_replacement = 1 WHERE token_hash = ?",
        [token],
    )
}
