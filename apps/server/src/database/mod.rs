//! The SQLite file. One thread writes, committing everything that is waiting at once; readers never wait for it.

mod games;
mod players;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};

use anyhow::{Context, bail, ensure};
use parking_lot::Mutex;
use rusqlite::{Connection, OpenFlags};
use starhop_store::{Schema, StoreError};
use tokio::sync::oneshot;

use crate::Time;
use crate::error::{Answer, ApiError};
pub(crate) use players::{new_secret, token_hash};

const FILE: &str = "starhop.sqlite";
const LARGEST_BATCH: usize = 512;

const SCHEMA: Schema = Schema {
    application_id: i32::from_be_bytes(*b"HopS"),
    migrations: &["
        CREATE TABLE time (now INTEGER NOT NULL);
        INSERT INTO time VALUES (0);
        CREATE TABLE players (token_hash BLOB PRIMARY KEY, id TEXT NOT NULL, name TEXT NOT NULL) WITHOUT ROWID;
        CREATE TABLE games (
            id TEXT NOT NULL UNIQUE,
            created INTEGER NOT NULL,
            host TEXT NOT NULL,
            public INTEGER NOT NULL,
            ended INTEGER NOT NULL DEFAULT 0,
            due INTEGER,
            listing TEXT NOT NULL DEFAULT '',
            state TEXT NOT NULL DEFAULT '',
            record TEXT NOT NULL DEFAULT ''
        );
        CREATE INDEX open_games ON games (created, host) WHERE NOT ended;
        CREATE INDEX lobby ON games (created) WHERE public AND NOT ended;
        CREATE INDEX due_games ON games (due) WHERE due IS NOT NULL;
        CREATE TABLE seats (player TEXT, game TEXT, PRIMARY KEY (player, game)) WITHOUT ROWID;
        CREATE TABLE chat (
            game TEXT, number INTEGER, seat INTEGER NOT NULL, name TEXT NOT NULL, text TEXT NOT NULL,
            PRIMARY KEY (game, number)
        ) WITHOUT ROWID;
    "],
};

type Statements = Box<dyn FnOnce(&Connection) -> rusqlite::Result<()> + Send>;

enum Job {
    Write(Statements, oneshot::Sender<Answer<()>>),
    Close(oneshot::Sender<()>),
}

pub(crate) struct Database {
    jobs: mpsc::Sender<Job>,
    /// Taken at the close.
    reader: Arc<Mutex<Option<Connection>>>,
    path: PathBuf,
}

impl Database {
    /// Also sets `time` going from where the last server left it.
    pub(crate) fn open(folder: &Path, time: &Time) -> anyhow::Result<Database> {
        let lock =
            std::fs::create_dir_all(folder).and_then(|()| File::create(folder.join("server.lock")));
        let lock = lock.map_err(|error| StoreError::io(folder, &error))?;
        if lock.try_lock().is_err() {
            bail!("another server is already using {}", folder.display());
        }
        let path = folder.join(FILE);
        let (writer, reader) = (SCHEMA.open(&path)?, SCHEMA.open(&path)?);
        let saved = reader.query_row("SELECT now FROM time", [], |row| row.get::<_, i64>(0));
        time.advance(
            (saved.map_err(|error| StoreError::sqlite(&path, &error))? as u64)
                .saturating_sub(time.now()),
        );
        let (jobs, waiting) = mpsc::channel();
        let (time, file) = (time.clone(), path.clone());
        std::thread::Builder::new()
            .name("database".into())
            .spawn(move || {
                let closer = write_batches(writer, &waiting, &time, &file);
                drop((lock, closer));
            })?;
        Ok(Database {
            jobs,
            reader: Arc::new(Mutex::new(Some(reader))),
            path,
        })
    }

    /// Returns once the statements are on disk.
    async fn write(
        &self,
        statements: impl FnOnce(&Connection) -> rusqlite::Result<()> + Send + 'static,
    ) -> Answer<()> {
        let (done, outcome) = oneshot::channel();
        self.jobs
            .send(Job::Write(Box::new(statements), done))
            .map_err(|_| ApiError::stopping())?;
        outcome.await.map_err(|_| ApiError::stopping())?
    }

    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Answer<T> {
        let reader = self.reader.clone();
        let found = tokio::task::spawn_blocking(move || reader.lock().as_ref().map(query)).await;
        Ok(found
            .ok()
            .flatten()
            .ok_or_else(ApiError::stopping)?
            .map_err(|error| StoreError::sqlite(&self.path, &error))?)
    }

    /// Saves the time, which every commit does.
    pub(crate) async fn save_time(&self) -> Answer<()> {
        self.write(|_| Ok(())).await
    }

    pub(crate) async fn close(&self) {
        let (_, (closer, closed)) = (self.save_time().await, oneshot::channel());
        drop(self.reader.lock().take());
        let _ = self.jobs.send(Job::Close(closer));
        let _ = closed.await;
    }
}

/// Runs until the close. Dropping what it returns tells the closer that the file is free.
fn write_batches(
    mut db: Connection,
    jobs: &mpsc::Receiver<Job>,
    time: &Time,
    path: &Path,
) -> Option<oneshot::Sender<()>> {
    let mut closer = None;
    while closer.is_none() {
        let (mut writes, mut waiters) = (Vec::new(), Vec::new());
        for job in std::iter::once(jobs.recv().ok()?).chain(jobs.try_iter().take(LARGEST_BATCH)) {
            match job {
                Job::Write(statements, done) => {
                    writes.push(statements);
                    waiters.push(done);
                }
                Job::Close(done) => closer = Some(done),
            }
        }
        let committed = db.transaction().and_then(|transaction| {
            writes
                .into_iter()
                .try_for_each(|statements| statements(&transaction))?;
            transaction
                .prepare_cached("UPDATE time SET now = ?")?
                .execute([time.now() as i64])?;
            transaction.commit()
        });
        let outcome = committed.map_err(|error| ApiError::from(StoreError::sqlite(path, &error)));
        waiters
            .into_iter()
            .for_each(|done| drop(done.send(outcome.clone())));
    }
    closer
}

/// Copies a data folder's database to a new file, as it stood at one moment. A server may be running on it.
pub fn backup(data: &Path, to: &Path) -> anyhow::Result<()> {
    let path = data.join(FILE);
    ensure!(
        path.exists(),
        "there is no server database in {}",
        data.display()
    );
    ensure!(
        !to.exists(),
        "{} already exists, and a backup never replaces a file",
        to.display()
    );
    let target = std::path::absolute(to)?
        .into_os_string()
        .into_string()
        .ok()
        .context("the file name is not Unicode")?;
    let db = Connection::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_ONLY);
    if let Err(error) = db.and_then(|db| db.execute("VACUUM INTO ?", [target])) {
        let _ = std::fs::remove_file(to);
        bail!(StoreError::sqlite(to, &error));
    }
    Ok(File::options().write(true).open(to)?.sync_all()?)
}
