//! The `chat` table.

use rusqlite::{Connection, params};
use starhop_protocol::ChatLine;

use crate::ids::GameId;
use crate::limits::CHAT_LINES;

/// Also forgets the line that this one pushes out.
pub(super) fn add(db: &Connection, game: &GameId, line: &ChatLine) -> rusqlite::Result<()> {
    let sql = "INSERT INTO chat (game, number, seat, name, text) VALUES (?, ?, ?, ?, ?)";
    let number = line.number as i64;
    db.prepare_cached(sql)?.execute(params![
        game,
        number,
        line.seat as i64,
        line.name,
        line.text
    ])?;
    db.prepare_cached("DELETE FROM chat WHERE game = ? AND number <= ?")?
        .execute(params![game, number - CHAT_LINES as i64])?;
    Ok(())
}

pub(super) fn lines(db: &Connection, game: &GameId) -> rusqlite::Result<Vec<ChatLine>> {
    let sql = "SELECT number, seat, name, text FROM chat WHERE game = ? ORDER BY number";
    let mut statement = db.prepare_cached(sql)?;
    let lines = statement.query_map([game], |row| {
        Ok(ChatLine {
            number: row.get::<_, i64>("number")? as u64,
            seat: row.get::<_, u8>("seat")?.into(),
            name: row.get("name")?,
            text: row.get("text")?,
        })
    })?;
    lines.collect()
}
