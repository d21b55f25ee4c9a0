//! The one thread that writes. It commits everything that is waiting at once, to share a sync.

use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};

use rusqlite::{Connection, TransactionBehavior};
use starhop_store::StoreError;
use starhop_table::Time;
use tokio::sync::oneshot;

use super::outage::{BETWEEN_PROBES, Watchdog, is_outage};
use crate::error::{Answer, ApiError};
use crate::sequence::Sequence;

const LARGEST_BATCH: usize = 512;
/// Enough for every statement that the subjects write with, or read with.
pub(super) const KEPT_STATEMENTS: usize = 128;

pub(super) enum Job {
    Write(Box<dyn Write>),
    /// Its sender is dropped once the file is free.
    Close(oneshot::Sender<()>),
}

/// One caller's statements, which are saved or fail together.
pub(super) trait Write: Send {
    fn run(&mut self, db: &Connection) -> rusqlite::Result<()>;
    fn committed(self: Box<Self>);
    fn failed(self: Box<Self>, error: ApiError);
}

struct PendingWrite<S, A, T> {
    statements: S,
    after_commit: A,
    /// What the latest run of the statements returned.
    returned: Option<T>,
    caller: oneshot::Sender<Answer<()>>,
}

/// A write, and where its caller hears the outcome.
pub(super) fn prepare_write<T: Send + 'static>(
    statements: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
    after_commit: impl FnOnce(T) + Send + 'static,
) -> (Box<dyn Write>, oneshot::Receiver<Answer<()>>) {
    let (caller, outcome) = oneshot::channel();
    let write = PendingWrite {
        statements,
        after_commit,
        returned: None,
        caller,
    };
    (Box::new(write), outcome)
}

impl<S, A, T> Write for PendingWrite<S, A, T>
where
    S: Fn(&Connection) -> rusqlite::Result<T> + Send,
    A: FnOnce(T) + Send,
    T: Send,
{
    fn run(&mut self, db: &Connection) -> rusqlite::Result<()> {
        self.returned = Some((self.statements)(db)?);
        Ok(())
    }

    fn committed(self: Box<Self>) {
        if let Some(returned) = self.returned {
            (self.after_commit)(returned);
        }
        let _ = self.caller.send(Ok(()));
    }

    fn failed(self: Box<Self>, error: ApiError) {
        let _ = self.caller.send(Err(error));
    }
}

/// Why a batch was rolled back.
enum Setback {
    OneWrite {
        index: usize,
        error: rusqlite::Error,
    },
    /// No write is to blame: the file is busy, say, or the disk is full.
    WholeBatch(rusqlite::Error),
}

impl Setback {
    fn is_outage(&self) -> bool {
        match self {
            Setback::OneWrite { error, .. } => is_outage(error),
            Setback::WholeBatch(_) => true,
        }
    }
}

impl From<rusqlite::Error> for Setback {
    fn from(error: rusqlite::Error) -> Setback {
        Setback::WholeBatch(error)
    }
}

pub(super) struct Writer {
    db: Connection,
    path: PathBuf,
    time: Time,
    sequence: Sequence,
    watchdog: Watchdog,
}

impl Writer {
    pub(super) fn new(db: Connection, path: PathBuf, time: Time, sequence: Sequence) -> Writer {
        db.set_prepared_statement_cache_capacity(KEPT_STATEMENTS);
        let watchdog = Watchdog::new(time.clone(), path.with_file_name("."));
        Writer {
            db,
            path,
            time,
            sequence,
            watchdog,
        }
    }

    /// Runs until the close, and returns the sender of whoever asked for that.
    pub(super) fn run(mut self, jobs: &mpsc::Receiver<Job>) -> Option<oneshot::Sender<()>> {
        let mut closer = None;
        while closer.is_none() {
            self.look_for_recovery();
            let first = match jobs.recv_timeout(BETWEEN_PROBES) {
                Ok(job) => job,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => break,
            };
            let mut batch = Vec::new();
            let waiting = std::iter::once(first).chain(jobs.try_iter());
            for job in waiting.take(LARGEST_BATCH) {
                match job {
                    Job::Write(write) => batch.push(write),
                    Job::Close(sender) => closer = Some(sender),
                }
            }
            self.commit(batch);
        }
        closer
    }

    fn look_for_recovery(&mut self) {
        if self.watchdog.sees_recovery() && self.commit_counters() {
            self.watchdog.end_outage();
        }
    }

    /// Commits only what every commit saves. Returns whether the storage is well.
    pub(super) fn commit_counters(&mut self) -> bool {
        self.watchdog.commit_begins();
        let outcome = self.try_whole(&mut []);
        self.watchdog.commit_ends(outcome.is_err())
    }

    /// A write that fails is taken out, and the rest are tried again. Failures are rare, so that
    /// is cheaper than a savepoint around every write.
    fn commit(&mut self, mut batch: Vec<Box<dyn Write>>) {
        while !batch.is_empty() {
            self.watchdog.commit_begins();
            let outcome = self.try_whole(&mut batch);
            // Before any caller hears, so that a refused move finds its clock already stopped.
            self.watchdog
                .commit_ends(outcome.as_ref().is_err_and(Setback::is_outage));
            match outcome {
                Ok(()) => {
                    for write in batch.drain(..) {
                        write.committed();
                    }
                }
                Err(Setback::OneWrite { index, error }) => {
                    batch.remove(index).failed(self.refusal(&error));
                }
                Err(Setback::WholeBatch(error)) => {
                    let refusal = self.refusal(&error);
                    for write in batch.drain(..) {
                        write.failed(refusal.clone());
                    }
                }
            }
        }
    }

    fn try_whole(&mut self, batch: &mut [Box<dyn Write>]) -> Result<(), Setback> {
        // Taking the lock at once means that a busy file is waited for once, not once a write.
        let transaction = self
            .db
            .transaction_with_behavior(TransactionBehavior::Immediate)?;
        for (index, write) in batch.iter_mut().enumerate() {
            if let Err(error) = write.run(&transaction) {
                return Err(Setback::OneWrite { index, error });
            }
        }
        transaction
            .prepare_cached("UPDATE time SET now = ?, sequence = ?")?
            .execute([self.time.now() as i64, self.sequence.next() as i64])?;
        transaction.commit()?;
        Ok(())
    }

    fn refusal(&self, error: &rusqlite::Error) -> ApiError {
        StoreError::sqlite(&self.path, error).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A table of numbers that takes no 3, and in which a 5 rolls the whole transaction back.
    const TABLES: &str = "
        CREATE TABLE time (now INTEGER, sequence INTEGER);
        CREATE TABLE numbers (number INTEGER CHECK (number != 3));
        CREATE TRIGGER five BEFORE INSERT ON numbers WHEN new.number = 5
        BEGIN SELECT raise(ROLLBACK, 'no five'); END;";

    fn writer() -> Writer {
        let db = Connection::open_in_memory().unwrap();
        db.execute_batch(TABLES).unwrap();
        Writer::new(
            db,
            "numbers.sqlite".into(),
            Time::frozen(),
            Sequence::after(0),
        )
    }

    /// Commits one batch with a write for each of 1 to 6, which adds its negative and then itself.
    /// Returns the numbers whose callers heard of success, and those that were announced.
    fn commit_six(writer: &mut Writer) -> (Vec<i64>, Vec<i64>) {
        let (announce, announced) = mpsc::channel();
        let mut batch = Vec::new();
        let mut outcomes = Vec::new();
        for number in 1..=6 {
            let announce = announce.clone();
            let statements = move |db: &Connection| {
                db.execute("INSERT INTO numbers VALUES (?)", [-number])?;
                db.execute("INSERT INTO numbers VALUES (?)", [number])?;
                Ok(number)
            };
            let (write, outcome) =
                prepare_write(statements, move |number| announce.send(number).unwrap());
            batch.push(write);
            outcomes.push((number, outcome));
        }
        writer.commit(batch);

        let mut succeeded = Vec::new();
        for (number, mut outcome) in outcomes {
            if outcome.try_recv().unwrap().is_ok() {
                succeeded.push(number);
            }
        }
        (succeeded, announced.try_iter().collect())
    }

    fn saved(writer: &Writer) -> Vec<i64> {
        let mut query = writer.db.prepare("SELECT number FROM numbers").unwrap();
        let numbers = query.query_map([], |row| row.get(0)).unwrap();
        numbers.map(Result::unwrap).collect()
    }

    #[test]
    fn a_failed_write_leaves_no_trace_and_the_rest_of_its_batch_commits_once() {
        let mut writer = writer();
        let (succeeded, announced) = commit_six(&mut writer);
        assert_eq!(succeeded, [1, 2, 4, 6]);
        assert_eq!(announced, [1, 2, 4, 6]);
        assert_eq!(saved(&writer), [-1, 1, -2, 2, -4, 4, -6, 6]);
        assert!(!writer.time.is_held());
    }

    #[test]
    fn a_batch_that_cannot_commit_announces_nothing() {
        let mut writer = writer();
        writer.db.execute_batch("DROP TABLE time").unwrap();
        let (succeeded, announced) = commit_six(&mut writer);
        assert!(succeeded.is_empty());
        assert!(announced.is_empty());
        assert!(saved(&writer).is_empty());
        assert!(writer.time.is_held());
    }
}
