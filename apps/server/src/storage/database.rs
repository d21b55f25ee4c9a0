use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};

use parking_lot::Mutex;
use rusqlite::Connection;
use starhop_store::StoreError;
use starhop_table::{Millis, Time};
use starhop_words::Language;
use tokio::sync::oneshot;

use super::writer::{Job, KEPT_STATEMENTS, Writer, prepare_write};
use super::{folder, schema};
use crate::error::{Answer, ApiError};
use crate::sequence::Sequence;

/// The open database. Clones share it. One thread writes, and readers never wait for it.
#[derive(Clone)]
pub(crate) struct Database {
    jobs: mpsc::Sender<Job>,
    /// Taken at the close.
    reader: Arc<Mutex<Option<Connection>>>,
    path: PathBuf,
    sequence: Sequence,
}

impl Database {
    /// Also sets `time` going from where the last server left it.
    pub(crate) fn open(data: &Path, time: &Time) -> anyhow::Result<Database> {
        let lock = folder::lock(data)?;
        folder::hide_database(data);
        let path = data.join(schema::FILE_NAME);
        let db = schema::open(&path)?;
        let reader = schema::connect(&path)?;
        reader.set_prepared_statement_cache_capacity(KEPT_STATEMENTS);
        let saved = Counters::saved(&reader).map_err(|error| StoreError::sqlite(&path, &error))?;
        time.advance(saved.now.saturating_sub(time.now()));
        let sequence = Sequence::after(saved.sequence);
        let mut writer = Writer::new(db, path.clone(), time.clone(), sequence.clone());
        // Or a server that is killed before any other commit would leave the next to issue the
        // same numbers. If this fails, the server starts with its clocks stopped.
        writer.commit_counters();

        let (jobs, waiting) = mpsc::channel();
        let thread = std::thread::Builder::new().name("database".into());
        thread.spawn(move || {
            let closer = writer.run(&waiting);
            // Whoever closes the database may open it again as soon as they hear.
            drop(lock);
            drop(closer);
        })?;
        Ok(Database {
            jobs,
            reader: Arc::new(Mutex::new(Some(reader))),
            path,
            sequence,
        })
    }

    /// Numbers that keep rising across restarts.
    pub(crate) fn sequence(&self) -> Sequence {
        self.sequence.clone()
    }

    /// Returns once the statements are on disk. If one fails, none of them has any effect.
    ///
    /// They are run again if another write of the same batch fails.
    pub(crate) async fn write<T: Send + 'static>(
        &self,
        statements: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Answer<T> {
        let (tell, told) = oneshot::channel();
        let hand_over = move |returned| {
            let _ = tell.send(returned);
        };
        self.write_then(statements, hand_over).await?;
        told.await.map_err(|_| ApiError::stopping())
    }

    /// Hands what the statements returned to `after_commit`. Those calls are made in the
    /// order of the writes, on the writer's thread, so they must be quick.
    pub(crate) async fn write_then<T: Send + 'static>(
        &self,
        statements: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
        after_commit: impl FnOnce(T) + Send + 'static,
    ) -> Answer<()> {
        let (write, outcome) = prepare_write(statements, after_commit);
        if self.jobs.send(Job::Write(write)).is_err() {
            return Err(ApiError::stopping());
        }
        outcome.await.map_err(|_| ApiError::stopping())?
    }

    pub(crate) async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Answer<T> {
        let reader = self.reader.clone();
        let reading = tokio::task::spawn_blocking(Language::carried(move || {
            reader.lock().as_ref().map(query)
        }));
        let Ok(Some(found)) = reading.await else {
            return Err(ApiError::stopping());
        };
        found.map_err(|error| StoreError::sqlite(&self.path, &error).into())
    }

    /// The refusal for a row that was read but makes no sense.
    pub(crate) fn damaged(&self, reason: impl Display) -> ApiError {
        ApiError::from(StoreError::Damaged {
            path: self.path.clone(),
            reason: reason.to_string(),
        })
    }

    /// Saves the time, which every commit does.
    pub(crate) async fn save_time(&self) -> Answer<()> {
        self.write(|_| Ok(())).await
    }

    /// Returns once the folder is free.
    pub(crate) async fn close(&self) {
        let _ = self.save_time().await;
        *self.reader.lock() = None;
        let (closer, closed) = oneshot::channel();
        let _ = self.jobs.send(Job::Close(closer));
        let _ = closed.await;
    }
}

/// What every commit saves.
struct Counters {
    now: Millis,
    sequence: u64,
}

impl Counters {
    fn saved(db: &Connection) -> rusqlite::Result<Counters> {
        let sql = "SELECT now, sequence FROM time";
        let (now, sequence): (i64, i64) = db.query_row(sql, [], |row| row.try_into())?;
        Ok(Counters {
            now: now as Millis,
            sequence: sequence as u64,
        })
    }
}
