//! A game's `.hop` text: its `record_parts`, and then the `record` of its own row.
//!
//! The row keeps the latest moves, since a move writes its page anyway, and the whole text once the game is over.

use rusqlite::{Connection, params};

use crate::games::hosted::Hosted;
use crate::ids::GameId;

const ENTRIES_A_PART: usize = 16;

/// What one change does to the stored text.
pub(super) enum RecordChange {
    Moves {
        text: String,
        /// The length of the move list, if these moves complete a part.
        part_end: Option<usize>,
    },
    Unfinished(String),
    Finished(String),
}

impl RecordChange {
    pub(super) fn whole(hosted: &Hosted) -> RecordChange {
        let text = hosted.record.to_text(hosted.state.saved_at);
        if hosted.is_over() {
            RecordChange::Finished(text)
        } else {
            RecordChange::Unfinished(text)
        }
    }

    /// The clocks in the text fall behind, and the game's `State` has the right ones.
    pub(super) fn moves_after(hosted: &Hosted, saved_entries: usize) -> RecordChange {
        let entries = hosted.game().entries();
        let added = entries.iter().skip(saved_entries);
        let ends_part = entries.len() / ENTRIES_A_PART > saved_entries / ENTRIES_A_PART;
        RecordChange::Moves {
            text: added.map(|entry| format!(" {}", entry.action)).collect(),
            part_end: ends_part.then_some(entries.len()),
        }
    }

    pub(super) fn write(&self, db: &Connection, game: &GameId) -> rusqlite::Result<()> {
        match self {
            RecordChange::Moves { text, part_end } => {
                db.prepare_cached("UPDATE games SET record = record || ? WHERE id = ?")?
                    .execute(params![text, game])?;
                match part_end {
                    Some(entries) => end_part(db, game, *entries),
                    None => Ok(()),
                }
            }
            RecordChange::Unfinished(text) => {
                delete_parts(db, game)?;
                set_record(db, game, text)?;
                end_part(db, game, 0)
            }
            RecordChange::Finished(text) => {
                delete_parts(db, game)?;
                set_record(db, game, text)
            }
        }
    }
}

fn set_record(db: &Connection, game: &GameId, text: &str) -> rusqlite::Result<()> {
    db.prepare_cached("UPDATE games SET record = ? WHERE id = ?")?
        .execute(params![text, game])?;
    Ok(())
}

/// Moves the text in the game's row to a part.
fn end_part(db: &Connection, game: &GameId, entries: usize) -> rusqlite::Result<()> {
    let sql = "INSERT INTO record_parts (game, entries, text)
               SELECT number, ?, record FROM games WHERE id = ?";
    db.prepare_cached(sql)?
        .execute(params![entries as i64, game])?;
    set_record(db, game, "")
}

fn delete_parts(db: &Connection, game: &GameId) -> rusqlite::Result<()> {
    let sql = "DELETE FROM record_parts WHERE game = (SELECT number FROM games WHERE id = ?)";
    db.prepare_cached(sql)?.execute([game])?;
    Ok(())
}
