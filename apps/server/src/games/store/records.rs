//! A game's `.hop` text: in `record_parts` while it goes on, and in its own row once it is over.

use rusqlite::{Connection, params};

use crate::games::hosted::Hosted;
use crate::ids::GameId;

/// What one change does to the stored text.
pub(super) enum RecordChange {
    /// It gains some moves, and then has this many entries.
    Moves {
        text: String,
        entries: usize,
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
        RecordChange::Moves {
            text: added.map(|entry| format!(" {}", entry.action)).collect(),
            entries: entries.len(),
        }
    }

    pub(super) fn write(&self, db: &Connection, game: &GameId) -> rusqlite::Result<()> {
        match self {
            RecordChange::Moves { text, entries } => add_part(db, game, *entries, text),
            RecordChange::Unfinished(text) => {
                delete_parts(db, game)?;
                add_part(db, game, 0, text)
            }
            RecordChange::Finished(text) => {
                delete_parts(db, game)?;
                db.prepare_cached("UPDATE games SET record = ? WHERE id = ?")?
                    .execute(params![text, game])?;
                Ok(())
            }
        }
    }
}

fn add_part(db: &Connection, game: &GameId, entries: usize, text: &str) -> rusqlite::Result<()> {
    let sql = "INSERT INTO record_parts (game, entries, text)
               VALUES ((SELECT number FROM games WHERE id = ?), ?, ?)";
    db.prepare_cached(sql)?
        .execute(params![game, entries as i64, text])?;
    Ok(())
}

fn delete_parts(db: &Connection, game: &GameId) -> rusqlite::Result<()> {
    let sql = "DELETE FROM record_parts WHERE game = (SELECT number FROM games WHERE id = ?)";
    db.prepare_cached(sql)?.execute([game])?;
    Ok(())
}
