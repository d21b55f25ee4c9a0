//! The subscriptions in `credentials`, which end with their devices, and the key in `settings`.

use rusqlite::{Connection, params};
use starhop_protocol::accounts::PushSubscriptionInfo;

use crate::ids::PlayerId;
use crate::players::SecretHash;
use crate::storage::Statements;

/// The key that is stored, which is this one if there was none.
pub(super) fn keep_key(db: &Connection, fresh: &[u8]) -> rusqlite::Result<Vec<u8>> {
    db.run(
        "UPDATE settings SET push_key = ? WHERE push_key IS NULL",
        [fresh],
    )?;
    db.query_row("SELECT push_key FROM settings", [], |row| row.get(0))
}

/// A browser has one subscription, whoever plays in it, so any other token of its loses it.
pub(super) fn subscribe(
    db: &Connection,
    device: SecretHash,
    subscription: &PushSubscriptionInfo,
) -> rusqlite::Result<usize> {
    forget_endpoint(db, &subscription.endpoint)?;
    let json = serde_json::json!(subscription).to_string();
    db.run(
        "UPDATE credentials SET push = ? WHERE token_hash = ?",
        params![json, device],
    )
}

pub(super) fn unsubscribe(db: &Connection, device: SecretHash) -> rusqlite::Result<usize> {
    db.run(
        "UPDATE credentials SET push = NULL WHERE token_hash = ?",
        [device],
    )
}

pub(super) fn forget_endpoint(db: &Connection, endpoint: &str) -> rusqlite::Result<usize> {
    db.run(
        "UPDATE credentials SET push = NULL WHERE push IS NOT NULL AND push ->> 'endpoint' = ?",
        [endpoint],
    )
}

pub(super) fn subscribers(db: &Connection) -> rusqlite::Result<Vec<PlayerId>> {
    db.all_rows(
        "SELECT DISTINCT player FROM credentials WHERE push IS NOT NULL",
        [],
        |row| row.get(0),
    )
}

pub(super) fn subscriptions_of(
    db: &Connection,
    player: &PlayerId,
) -> rusqlite::Result<Vec<PushSubscriptionInfo>> {
    let sql = "SELECT push FROM credentials JOIN players ON id = player WHERE player = ? AND push IS NOT NULL AND NOT is_banned";
    let stored: Vec<String> = db.all_rows(sql, [player], |row| row.get(0))?;
    Ok(stored
        .iter()
        .filter_map(|json| serde_json::from_str(json).ok())
        .collect())
}
