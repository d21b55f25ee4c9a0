//! The saved games, shared by the desktop and terminal apps even while both run.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, OptionalExtension, Row, params};
use starhop_format::Record;
use starhop_rules::Position;

use crate::{Schema, StoreError};

const SCHEMA: Schema = Schema {
    application_id: i32::from_be_bytes(*b"HopL"),
    migrations: &["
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
    "],
};

const SUMMARY: &str = "SELECT id, updated, title, rules, position, moves, ended FROM games";

/// A row of the library as it was last seen, which lets a save notice that another app has changed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub id: i64,
    version: i64,
}

/// What a list shows of a saved game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    pub id: i64,
    /// The local date and time of the last save.
    pub updated: String,
    pub title: String,
    pub rules: String,
    /// `None` if the row is damaged.
    pub position: Option<Position>,
    pub moves: u32,
    pub ended: Option<String>,
}

impl Summary {
    fn read(row: &Row<'_>) -> rusqlite::Result<Summary> {
        let (rules, position): (String, String) = (row.get(3)?, row.get(4)?);
        let time = jiff::Timestamp::from_microsecond(row.get(1)?).unwrap_or_default();
        Ok(Summary {
            id: row.get(0)?,
            updated: time
                .to_zoned(jiff::tz::TimeZone::system())
                .strftime("%Y-%m-%d %H:%M")
                .to_string(),
            title: row.get(2)?,
            position: rules
                .parse()
                .ok()
                .and_then(|rules| Position::parse(rules, &position).ok()),
            rules,
            moves: row.get(5)?,
            ended: row.get(6)?,
        })
    }
}

/// The SQLite file of saved games, with a few named notes such as puzzle progress.
#[derive(Debug)]
pub struct Library {
    connection: Connection,
    path: PathBuf,
}

impl Library {
    pub fn open(folder: &Path) -> Result<Library, StoreError> {
        let path = folder.join("library.sqlite");
        Ok(Library {
            connection: SCHEMA.open(&path)?,
            path,
        })
    }

    fn run<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        work(&self.connection).map_err(|error| StoreError::sqlite(&self.path, &error))
    }

    /// Saves into `slot`. If there is none, or another app has changed or deleted it, this makes a new game.
    pub fn save(&self, slot: Option<Slot>, record: &Record, now: u64) -> Result<Slot, StoreError> {
        self.write(slot, None, record, now)
    }

    /// Keeps a game that was played elsewhere, once for each `origin`.
    pub fn keep(&self, origin: &str, record: &Record) -> Result<Slot, StoreError> {
        let sql = "SELECT id, version FROM games WHERE origin = ?";
        let kept = self.run(|db| db.query_row(sql, [origin], |row| row.try_into()).optional())?;
        kept.map_or_else(
            || self.write(None, Some(origin), record, 0),
            |(id, version)| Ok(Slot { id, version }),
        )
    }

    fn write(
        &self,
        slot: Option<Slot>,
        origin: Option<&str>,
        record: &Record,
        now: u64,
    ) -> Result<Slot, StoreError> {
        let (game, title, text) = (record.game(), record.title(), record.to_text(now));
        if text.len() > Record::LARGEST_FILE {
            return Err(StoreError::file(
                &self.path,
                "the game is larger than the limit of 8 MiB",
            ));
        }
        let (rules, position) = (game.rules().to_string(), game.position().to_string());
        let names: Vec<String> = game.rules().seats().map(|seat| record.name(seat)).collect();
        let search = format!(
            "{title} {} {rules} {}",
            names.join(" "),
            record.tag("Date").unwrap_or("")
        )
        .to_lowercase();
        let (moves, ended) = (
            game.move_count() as u32,
            game.ending().map(|ending| ending.name()),
        );
        let updated = jiff::Timestamp::now().as_microsecond();
        self.run(|db| {
            if let Some(Slot { id, version }) = slot {
                let sql = "UPDATE games SET version = version + 1, updated = ?, title = ?, rules = ?, position = ?,
                           moves = ?, ended = ?, search = ?, record = ? WHERE id = ? AND version = ?";
                let values = params![updated, title, rules, position, moves, ended, search, text, id, version];
                if db.prepare_cached(sql)?.execute(values)? == 1 {
                    return Ok(Slot { id, version: version + 1 });
                }
            }
            let sql =
                "INSERT INTO games (version, updated, title, rules, position, moves, ended, search, origin, record)
                       VALUES (1, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
            db.prepare_cached(sql)?
                .execute(params![updated, title, rules, position, moves, ended, search, origin, text])?;
            Ok(Slot { id: db.last_insert_rowid(), version: 1 })
        })
    }

    pub fn load(&self, id: i64) -> Result<(Record, Slot), StoreError> {
        let sql = "SELECT record, version FROM games WHERE id = ?";
        let row = self.run(|db| {
            db.query_row(sql, [id], |row| <(String, i64)>::try_from(row))
                .optional()
        })?;
        let (text, version) = row.ok_or(StoreError::NoSuchGame(id))?;
        let damaged = |error| StoreError::damaged(&self.path, format!("game {id}, {error}"));
        Ok((
            Record::from_bytes(text.as_bytes()).map_err(damaged)?,
            Slot { id, version },
        ))
    }

    /// The games whose title, players, rules or date hold `search`, newest first.
    pub fn find(&self, search: &str) -> Result<Vec<i64>, StoreError> {
        let sql = "SELECT id FROM games WHERE instr(search, ?) ORDER BY updated DESC, id DESC";
        self.run(|db| {
            db.prepare_cached(sql)?
                .query_map([search.trim().to_lowercase()], |row| row.get(0))?
                .collect()
        })
    }

    pub fn summary(&self, id: i64) -> Result<Summary, StoreError> {
        let sql = format!("{SUMMARY} WHERE id = ?");
        self.run(|db| {
            db.prepare_cached(&sql)?
                .query_row([id], Summary::read)
                .optional()
        })?
        .ok_or(StoreError::NoSuchGame(id))
    }

    /// The most recently saved game that is not over.
    pub fn latest_unfinished(&self) -> Result<Option<Summary>, StoreError> {
        let sql = format!("{SUMMARY} WHERE ended IS NULL ORDER BY updated DESC, id DESC LIMIT 1");
        self.run(|db| db.query_row(&sql, [], Summary::read).optional())
    }

    pub fn rename(&self, id: i64, title: &str) -> Result<(), StoreError> {
        let (mut record, slot) = self.load(id)?;
        record.set_tag("Title", title.trim());
        self.save(Some(slot), &record, 0).map(drop)
    }

    pub fn delete(&self, id: i64) -> Result<(), StoreError> {
        let deleted = self.run(|db| db.execute("DELETE FROM games WHERE id = ?", [id]))?;
        if deleted == 0 {
            Err(StoreError::NoSuchGame(id))
        } else {
            Ok(())
        }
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

    pub fn note(&self, key: &str) -> Result<Option<String>, StoreError> {
        self.run(|db| {
            db.query_row("SELECT value FROM notes WHERE key = ?", [key], |row| {
                row.get(0)
            })
            .optional()
        })
    }

    pub fn set_note(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.run(|db| {
            db.execute("INSERT OR REPLACE INTO notes VALUES (?, ?)", [key, value])
                .map(drop)
        })
    }
}
