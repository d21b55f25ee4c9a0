//! The saved games, shared by the desktop and terminal apps even while both run.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, OptionalExtension, Row, ToSql, named_params};
use starhop_format::Record;
use starhop_words::text;

use crate::listing::{Finder, Listing, Summary, finish_upgrade};
use crate::{Schema, StoreError};

const FILE: &str = "library.sqlite";

const SCHEMA: Schema = Schema {
    application_id: i32::from_be_bytes(*b"HopL"),
    migrations: &[VERSION_1, VERSION_2],
};

const VERSION_1: &str = "
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        version INTEGER NOT NULL,
        updated INTEGER NOT NULL,
        title TEXT NOT NULL,
        rules TEXT NOT NULL,
        position TEXT NOT NULL,
        moves INTEGER NOT NULL,
        ended TEXT,
        search TEXT NOT NULL,
        origin TEXT UNIQUE,
        record TEXT NOT NULL
    );
    CREATE INDEX games_by_time ON games (updated, id, search, ended);
    CREATE TABLE notes (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
";

/// Keeps the seats' names apart from their wording. It reads no row, so that a library with a
/// damaged page still opens; [`finish_upgrade`] does the rest.
const VERSION_2: &str = "ALTER TABLE games ADD COLUMN seats TEXT";

/// A row of the library as it was last seen, which lets a save notice that another app has
/// changed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// What [`Library::load`] takes.
    pub id: i64,
    version: i64,
}

impl Slot {
    fn read(row: &Row<'_>) -> rusqlite::Result<Slot> {
        Ok(Slot {
            id: row.get("id")?,
            version: row.get("version")?,
        })
    }
}

/// The SQLite file of saved games, with a few named notes such as puzzle progress.
///
/// ```
/// use starhop_format::Record;
/// use starhop_store::Library;
///
/// let folder = tempfile::tempdir()?;
/// let library = Library::open(folder.path())?;
/// let record = Record::from_bytes(b"[Seat1 \"Ada\"] [Player2 \"hard\"] 1. j4-k5")?;
/// let slot = library.save(None, &record, 0)?;
///
/// assert_eq!(library.find("computer")?, [slot.id]);
/// assert_eq!(library.summary(slot.id)?.title, "Ada v Computer (hard)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Library {
    connection: Connection,
    path: PathBuf,
    finder: Finder,
}

impl Library {
    /// Opens or creates the library in a data folder.
    pub fn open(folder: &Path) -> Result<Library, StoreError> {
        let path = folder.join(FILE);
        let mut connection = SCHEMA.open(&path)?;
        // If this fails, as on a full disk, old rows are listed as they are until the next try.
        let _ = finish_upgrade(&mut connection);
        Ok(Library {
            connection,
            path,
            finder: Finder::default(),
        })
    }

    /// Names the file in any error from SQLite.
    fn run<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        work(&self.connection).map_err(|error| StoreError::sqlite(&self.path, &error))
    }

    /// Saves into `slot`. If there is none, or another app has changed or deleted it, this makes a
    /// new game.
    pub fn save(&self, slot: Option<Slot>, record: &Record, now: u64) -> Result<Slot, StoreError> {
        let row = self.row_for(record, now)?;
        if let Some(slot) = slot
            && let Some(saved) = self.run(|db| row.update(db, slot))?
        {
            return Ok(saved);
        }
        self.run(|db| row.insert(db, None))
    }

    /// Keeps a game that was played elsewhere, once for each `origin`.
    pub fn keep(&self, origin: &str, record: &Record) -> Result<Slot, StoreError> {
        let sql = "SELECT id, version FROM games WHERE origin = ?";
        if let Some(kept) = self.run(|db| db.query_row(sql, [origin], Slot::read).optional())? {
            return Ok(kept);
        }
        let row = self.row_for(record, 0)?;
        self.run(|db| row.insert(db, Some(origin)))
    }

    fn row_for(&self, record: &Record, now: u64) -> Result<GameRow, StoreError> {
        let text = record.to_text(now);
        if text.len() > Record::LARGEST_FILE {
            return Err(StoreError::file(&self.path, text!("store-game-too-large")));
        }
        let game = record.game();
        Ok(GameRow {
            updated: jiff::Timestamp::now().as_microsecond(),
            listing: Listing::of(record),
            rules: game.rules().to_string(),
            position: game.position().to_string(),
            moves: game.move_count() as u32,
            ended: game.ending().map(|ending| ending.name()),
            record: text,
        })
    }

    /// A saved game, with the slot to save it into again.
    pub fn load(&self, id: i64) -> Result<(Record, Slot), StoreError> {
        let sql = "SELECT record, version FROM games WHERE id = ?";
        let row = self.run(|db| db.query_row(sql, [id], |row| row.try_into()).optional())?;
        let (text, version): (String, i64) = row.ok_or(StoreError::NoSuchGame(id))?;
        let record = Record::from_bytes(text.as_bytes()).map_err(|error| {
            let reason = text!("store-in-game", id = id, reason = error.text());
            StoreError::damaged(&self.path, reason)
        })?;
        Ok((record, Slot { id, version }))
    }

    /// The games whose title, players, rules or date hold `search`, newest first.
    pub fn find(&self, search: &str) -> Result<Vec<i64>, StoreError> {
        self.run(|db| self.finder.find(db, search))
    }

    /// What a list shows of a game.
    pub fn summary(&self, id: i64) -> Result<Summary, StoreError> {
        let sql = format!("{} WHERE id = ?", Summary::SELECT);
        let summary = self.run(|db| {
            let mut statement = db.prepare_cached(&sql)?;
            statement.query_row([id], Summary::read).optional()
        })?;
        summary.ok_or(StoreError::NoSuchGame(id))
    }

    /// The most recently saved game that is not over.
    pub fn latest_unfinished(&self) -> Result<Option<Summary>, StoreError> {
        let sql = format!(
            "{} WHERE ended IS NULL ORDER BY updated DESC, id DESC LIMIT 1",
            Summary::SELECT
        );
        self.run(|db| db.query_row(&sql, [], Summary::read).optional())
    }

    /// Gives a game a title. With an empty one, it goes by its players' names again.
    pub fn rename(&self, id: i64, title: &str) -> Result<(), StoreError> {
        let (mut record, slot) = self.load(id)?;
        record.set_tag("Title", title.trim());
        self.save(Some(slot), &record, 0)?;
        Ok(())
    }

    /// Removes a game. Its id is never used again.
    pub fn delete(&self, id: i64) -> Result<(), StoreError> {
        let deleted = self.run(|db| db.execute("DELETE FROM games WHERE id = ?", [id]))?;
        if deleted == 0 {
            return Err(StoreError::NoSuchGame(id));
        }
        Ok(())
    }

    /// The notes whose keys begin with `prefix`, with the prefix taken off.
    pub fn notes(&self, prefix: &str) -> Result<Vec<(String, String)>, StoreError> {
        let sql = "SELECT substr(key, length(?1) + 1), value FROM notes WHERE instr(key, ?1) = 1";
        self.run(|db| {
            db.prepare_cached(sql)?
                .query_map([prefix], |row| row.try_into())?
                .collect()
        })
    }

    /// The note under a key, if there is one.
    pub fn note(&self, key: &str) -> Result<Option<String>, StoreError> {
        let sql = "SELECT value FROM notes WHERE key = ?";
        self.run(|db| db.query_row(sql, [key], |row| row.get(0)).optional())
    }

    /// Adds or replaces a note.
    pub fn set_note(&self, key: &str, value: &str) -> Result<(), StoreError> {
        let sql = "INSERT OR REPLACE INTO notes VALUES (?, ?)";
        self.run(|db| db.execute(sql, [key, value]))?;
        Ok(())
    }
}

/// The columns that every save writes.
struct GameRow {
    /// In microseconds since 1970.
    updated: i64,
    listing: Listing,
    rules: String,
    position: String,
    moves: u32,
    ended: Option<&'static str>,
    record: String,
}

impl GameRow {
    fn insert(&self, db: &Connection, origin: Option<&str>) -> rusqlite::Result<Slot> {
        let sql = "
            INSERT INTO games
                (version, updated, title, seats, search, rules, position, moves, ended, record, origin)
            VALUES
                (1, :updated, :title, :seats, :search, :rules, :position, :moves, :ended, :record, :origin)";
        self.execute(db, sql, named_params! { ":origin": origin })?;
        Ok(Slot {
            id: db.last_insert_rowid(),
            version: 1,
        })
    }

    /// `None` if the slot has been changed or deleted since it was seen.
    fn update(&self, db: &Connection, slot: Slot) -> rusqlite::Result<Option<Slot>> {
        let sql = "
            UPDATE games
            SET version = version + 1, updated = :updated, title = :title, seats = :seats,
                search = :search, rules = :rules, position = :position, moves = :moves,
                ended = :ended, record = :record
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
            ":updated": self.updated,
            ":title": self.listing.title,
            ":seats": self.listing.seats,
            ":search": self.listing.search,
            ":rules": self.rules,
            ":position": self.position,
            ":moves": self.moves,
            ":ended": self.ended,
            ":record": self.record,
        };
        let values = [columns, more].concat();
        db.prepare_cached(sql)?.execute(values.as_slice())
    }
}
