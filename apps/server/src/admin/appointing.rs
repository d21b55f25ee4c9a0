use std::path::Path;

use anyhow::anyhow;
use rusqlite::TransactionBehavior;
use starhop_words::{Text, text};

use super::queries::{self, Entry};
use crate::accounts::player_named;
use crate::players::find_person;
use crate::storage::connect_beside;

/// Makes a player an administrator, or an ordinary player again, and says so. A server may be running on the folder.
#[doc(hidden)]
pub fn set_admin(data: &Path, username: &str, is_admin: bool) -> anyhow::Result<Text> {
    let mut db = connect_beside(data)?;
    let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let unknown = || anyhow!(text!("server-admin-unknown"));
    let player = player_named(&db, username)?.ok_or_else(unknown)?;
    let name = find_person(&db, &player)?.ok_or_else(unknown)?.name;
    queries::set_admin(&db, &player, is_admin)?;
    let act = if is_admin { "appoint" } else { "dismiss" };
    Entry::new(None, act, player.into()).write(&db)?;
    db.commit()?;
    if is_admin {
        return Ok(text!("server-admin-made", name = name));
    }
    Ok(text!("server-admin-revoked", name = name))
}
