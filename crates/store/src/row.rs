//! One game's row in the library, and the SQL that writes it.

use rusqlite::{Connection, Row, ToSql, named_params};
use starhop_format::Record;

use crate::date::ListedAt;
use crate::listing::{Listing, ending_code};

/// A row of the library as it was last seen, which lets a save notice that another app has
/// changed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// What [`Library::load`](crate::Library::load) takes.
    pub id: i64,
    pub(crate) version: i64,
}

impl Slot {
    pub(crate) fn read(row: &Row<'_>) -> rusqlite::Result<Slot> {
        Ok(Slot {
            id: row.get("id")?,
            version: row.get("version")?,
        })
    }
}

/// The columns that every save writes.
pub(crate) struct GameRow {
    pub(crate) updated: ListedAt,
    listing: Listing,
    rules: String,
    position: String,
    moves: u32,
    ended: Option<&'static str>,
    ended_at: Option<ListedAt>,
    record: String,
}

impl GameRow {
    /// `text` is the record as it is to be stored.
    pub(crate) fn new(record: &Record, text: String) -> GameRow {
        let game = record.game();
        GameRow {
            updated: ListedAt::now(),
            listing: Listing::of(record),
            rules: game.rules().to_string(),
            position: game.position().to_string(),
            moves: game.move_count() as u32,
            ended: ending_code(record),
            ended_at: ListedAt::end_of(record),
            record: text,
        }
    }

    /// The id of a saved game with this very record, but for a title that it has been given since.
    pub(crate) fn twin(&self, db: &Connection) -> rusqlite::Result<Option<i64>> {
        let sql = "SELECT id, record FROM games WHERE moves = ? AND position = ? ORDER BY id";
        let mut statement = db.prepare(sql)?;
        let mut rows = statement.query((self.moves, &self.position))?;
        while let Some(row) = rows.next()? {
            if let Ok(bytes) = row.get_ref("record")?.as_bytes()
                && let Ok(saved) = Record::from_bytes(bytes)
                && self.holds(saved)
            {
                return row.get("id").map(Some);
            }
        }
        Ok(None)
    }

    fn holds(&self, mut record: Record) -> bool {
        if record.to_text(0) == self.record {
            return true;
        }
        record
            .tags
            .retain(|(name, _)| !name.eq_ignore_ascii_case("Title"));
        record.to_text(0) == self.record
    }

    pub(crate) fn insert(&self, db: &Connection, origin: Option<&str>) -> rusqlite::Result<Slot> {
        let sql = "
            INSERT INTO games
                (version, updated, title, seats, search, rules, position, moves, ended,
                 ended_at, sheet, record, origin)
            VALUES
                (1, :updated, :title, :seats, :search, :rules, :position, :moves, :ended,
                 :ended_at, :sheet, :record, :origin)";
        self.execute(db, sql, named_params! { ":origin": origin })?;
        Ok(Slot {
            id: db.last_insert_rowid(),
            version: 1,
        })
    }

    /// `None` if the slot has been changed or deleted since it was seen.
    pub(crate) fn update(&self, db: &Connection, slot: Slot) -> rusqlite::Result<Option<Slot>> {
        let sql = "
            UPDATE games
            SET version = version + 1, updated = :updated, title = :title, seats = :seats,
                search = :search, rules = :rules, position = :position, moves = :moves,
                ended = :ended, ended_at = :ended_at, sheet = :sheet, record = :record
            WHERE id = :id AND version = :version";
        let which = named_params! { ":id": slot.id, ":version": slot.version };
        if self.execute(db, sql, which)? == 0 {
            return Ok(None);
        }
        Ok(Some(Slot {
            id: slot.id,
            version: slot.version + 1,
        }))
    }

    /// Runs SQL that names every column and some more values. Returns the number of rows changed.
    fn execute(
        &self,
        db: &Connection,
        sql: &str,
        more: &[(&str, &dyn ToSql)],
    ) -> rusqlite::Result<usize> {
        let columns = named_params! {
            ":updated": self.updated.0,
            ":title": self.listing.title,
            ":seats": self.listing.seats,
            ":search": self.listing.search,
            ":rules": self.rules,
            ":position": self.position,
            ":moves": self.moves,
            ":ended": self.ended,
            ":ended_at": self.ended_at.map(|time| time.0),
            ":sheet": self.listing.sheet,
            ":record": self.record,
        };
        let values = [columns, more].concat();
        db.prepare_cached(sql)?.execute(values.as_slice())
    }
}
