//! The `chat` table.

use rusqlite::{Connection, params};
use starhop_protocol::{ChatLine, PublishedChatLine};

use crate::ids::{GameId, PlayerId};
use crate::limits::CHAT_LINES;

/// A line, and who may read it.
pub(crate) struct Said {
    pub(crate) line: ChatLine,
    pub(crate) speaker: PlayerId,
    /// `None` if anyone may.
    pub(crate) readers: Option<Vec<PlayerId>>,
}

/// Also forgets the line that this one pushes out.
pub(super) fn add(db: &Connection, game: &GameId, said: &Said) -> rusqlite::Result<()> {
    let sql = "INSERT INTO chat (game, number, seat, name, text, readers, player) VALUES (?, ?, ?, ?, ?, ?, ?)";
    let line = &said.line;
    let number = line.number as i64;
    let readers = said.readers.as_ref();
    db.prepare_cached(sql)?.execute(params![
        game,
        number,
        line.seat as i64,
        line.name,
        line.text,
        readers.map(|readers| serde_json::json!(readers).to_string()),
        said.speaker,
    ])?;
    db.prepare_cached("DELETE FROM chat WHERE game = ? AND number <= ?")?
        .execute(params![game, number - CHAT_LINES as i64])?;
    Ok(())
}

pub(super) fn lines(
    db: &Connection,
    game: &GameId,
    reader: Option<&PlayerId>,
) -> rusqlite::Result<Vec<PublishedChatLine>> {
    let sql = "SELECT number, seat, name, text, readers IS NOT NULL AS for_partners FROM chat
               WHERE game = ? AND (readers IS NULL OR ? IN (SELECT value FROM json_each(readers)))
               ORDER BY number";
    let mut statement = db.prepare_cached(sql)?;
    let lines = statement.query_map(params![game, reader], |row| {
        let line = ChatLine {
            number: row.get::<_, i64>("number")? as u64,
            seat: row.get::<_, u8>("seat")?.into(),
            name: row.get("name")?,
            text: row.get("text")?,
        };
        Ok(PublishedChatLine::new(line, row.get("for_partners")?))
    })?;
    lines.collect()
}
