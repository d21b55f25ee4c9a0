//! The saved games, shared by the desktop and terminal apps even while both run.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior};
use starhop_format::Record;
use starhop_words::text;

use crate::date::ListedAt;
use crate::listing::{Finder, Summary};
use crate::row::{GameRow, Slot};
use crate::sheets::{self, FiledSheet};
use crate::upgrade::finish_upgrade;
use crate::{Schema, StoreError};

const FILE: &str = "library.sqlite";

const SCHEMA: Schema = Schema {
    application_id: i32::from_be_bytes(*b"HopL"),
    migrations: &[VERSION_1, VERSION_2, VERSION_3],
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

/// Gives each game its scoresheet, and the time at which its record says that it ended. It too reads no row.
const VERSION_3: &str = "
    ALTER TABLE games ADD COLUMN sheet TEXT;
    ALTER TABLE games ADD COLUMN ended_at INTEGER;
";

/// What came of [`Library::import`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// What [`Library::load`] takes.
    pub id: i64,
    /// False if the library had the game already.
    pub is_new: bool,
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
        self.write(slot, &self.row_for(record, now)?)
    }

    fn write(&self, slot: Option<Slot>, row: &GameRow) -> Result<Slot, StoreError> {
        if let Some(slot) = slot
            && let Some(saved) = self.run(|db| row.update(db, slot))?
        {
            return Ok(saved);
        }
        self.run(|db| row.insert(db, None))
    }

    /// Adds a record under its own date, unless the library has it already.
    ///
    /// ```
    /// use starhop_format::Record;
    /// use starhop_store::Library;
    ///
    /// let folder = tempfile::tempdir()?;
    /// let library = Library::open(folder.path())?;
    /// let record = Record::from_bytes(b"[Date \"2020-03-04\"] 1. j4-k5")?;
    /// let id = library.import(&record)?.id;
    /// assert_eq!(library.summary(id)?.updated, "2020-03-04 00:00");
    /// assert!(!library.import(&record)?.is_new);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn import(&self, record: &Record) -> Result<Imported, StoreError> {
        let mut row = self.row_for(record, 0)?;
        if let Some(day) = ListedAt::own_day(record) {
            row.updated = day;
        }
        self.run(|db| {
            // Or two imports at once could each find the game missing.
            let transaction = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
            if let Some(id) = row.twin(&transaction)? {
                return Ok(Imported { id, is_new: false });
            }
            let id = row.insert(&transaction, None)?.id;
            transaction.commit()?;
            Ok(Imported { id, is_new: true })
        })
    }

    /// Keeps a game that was played elsewhere, once for each `origin`.
    pub fn keep(&self, origin: &str, record: &Record) -> Result<Slot, StoreError> {
        if let Some(kept) = self.kept(origin)? {
            return Ok(kept);
        }
        let row = self.row_for(record, 0)?;
        self.run(|db| row.insert(db, Some(origin)))
    }

    /// The game that was [kept](Library::keep) from an origin, if it is still there.
    #[doc(hidden)]
    pub fn kept(&self, origin: &str) -> Result<Option<Slot>, StoreError> {
        let sql = "SELECT id, version FROM games WHERE origin = ?";
        self.run(|db| db.query_row(sql, [origin], Slot::read).optional())
    }

    fn row_for(&self, record: &Record, now: u64) -> Result<GameRow, StoreError> {
        let text = record.to_text(now);
        if text.len() > Record::LARGEST_FILE {
            return Err(StoreError::file(&self.path, text!("store-game-too-large")));
        }
        Ok(GameRow::new(record, text))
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

    /// The scoresheet of every game that is not damaged, in no order.
    #[doc(hidden)]
    pub fn scoresheets(&self) -> Result<Vec<FiledSheet>, StoreError> {
        self.run(sheets::all)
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

    /// Gives a game a title. With an empty one, it goes by its players' names again. It keeps
    /// its date, and so its place in the list.
    pub fn rename(&self, id: i64, title: &str) -> Result<(), StoreError> {
        let (mut record, slot) = self.load(id)?;
        record.set_tag("Title", title.trim());
        let mut row = self.row_for(&record, 0)?;
        let sql = "SELECT updated FROM games WHERE id = ?";
        row.updated = ListedAt(self.run(|db| db.query_row(sql, [id], |row| row.get(0)))?);
        self.write(Some(slot), &row)?;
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

    /// Removes a game, unless another app has changed it since this slot was seen.
    #[doc(hidden)]
    pub fn withdraw(&self, slot: Slot) -> Result<(), StoreError> {
        let sql = "DELETE FROM games WHERE id = ? AND version = ?";
        self.run(|db| db.execute(sql, [slot.id, slot.version]))?;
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
