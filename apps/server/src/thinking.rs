//! The bounded pool in which computers think, apart from the threads that carry people's moves.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use starhop_ai::{Computer, Limits};
use starhop_table::Command;
use tokio::sync::Semaphore;

use crate::app::App;
use crate::error::{Answer, ApiError};
use crate::room::Room;

const LEAST_TIME: Duration = Duration::from_millis(10);
const TABLE_MIB: usize = 2;
/// How long a computer whose move could not be saved waits before it tries again.
const RETRY: Duration = Duration::from_secs(2);

pub(crate) struct Pool {
    turns: Arc<Semaphore>,
    threads: usize,
    /// Running or waiting.
    jobs: Arc<AtomicUsize>,
}

struct Counted(Arc<AtomicUsize>);

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

impl Pool {
    pub(crate) fn new(threads: usize) -> Pool {
        Pool {
            turns: Arc::new(Semaphore::new(threads)),
            threads,
            jobs: Arc::default(),
        }
    }

    pub(crate) fn jobs(&self) -> usize {
        self.jobs.load(Relaxed)
    }

    /// Runs `work` in its turn. It is told how long it may take so that the whole queue clears in about a second.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(Duration) -> T + Send + 'static,
    ) -> Answer<T> {
        self.jobs.fetch_add(1, Relaxed);
        let counted = Counted(self.jobs.clone());
        let turn = self
            .turns
            .clone()
            .acquire_owned()
            .await
            .map_err(|_| ApiError::stopping())?;
        let share =
            (Limits::USUAL_TIME / self.jobs().div_ceil(self.threads) as u32).max(LEAST_TIME);
        let working = tokio::task::spawn_blocking(move || {
            let _held = (turn, counted);
            work(share)
        });
        working.await.map_err(|_| ApiError::stopping())
    }
}

impl App {
    /// Plays one move for the computer whose turn it is. An answer for a game that has moved on is dropped.
    pub(crate) async fn play_computer(self: Arc<App>, room: Arc<Room>) {
        if self.think(&room).await.is_err() {
            tokio::time::sleep(RETRY).await;
        }
        let game = room.game.lock().await;
        room.is_thinking.store(false, Relaxed);
        if !*self.closing.borrow() {
            self.schedule(&room, &game, &room.presence.lock());
        }
    }

    async fn think(self: &Arc<App>, room: &Arc<Room>) -> Answer<()> {
        let (to_move, table) = {
            let game = room.game.lock().await;
            (game.computer_to_move(), game.record.table.clone())
        };
        let (Some((seat, level)), revision, time) =
            (to_move, table.revision(), self.config.time.clone())
        else {
            return Ok(());
        };
        let chosen = self.pool.run(move |share| {
            let allowed = table
                .thinking_time(time.now())
                .map_or(share, |allowed| share.min(allowed));
            Computer::new(level).with_table_mib(TABLE_MIB).choose(
                table.game(),
                table.seed(),
                &Limits::time(allowed),
            )
        });
        let chosen = chosen.await?.ok_or_else(ApiError::stopping)?;
        self.change(room, move |change| {
            let table = &mut change.game.record.table;
            if table.revision() == revision {
                table.apply(seat, Command::Move((&chosen).into()), change.now)?;
            }
            Ok(())
        })
        .await
    }
}
