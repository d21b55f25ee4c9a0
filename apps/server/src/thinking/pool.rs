use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use starhop_ai::Limits;
use starhop_words::Language;
use tokio::sync::oneshot;

use super::queue::{Queue, Urgency};
use crate::error::{Answer, ApiError};
use crate::ids::PlayerId;

const LEAST_TIME: Duration = Duration::from_millis(10);

/// It is told how long it may take.
type Work = Box<dyn FnOnce(Duration) + Send>;

/// The few threads on which all thinking is done, apart from those that carry people's moves.
pub(crate) struct Pool {
    threads: usize,
    shared: Arc<Mutex<Shared>>,
}

struct Shared {
    queue: Queue<Work>,
    busy_threads: usize,
}

impl Pool {
    pub(crate) fn new(threads: usize) -> Pool {
        let shared = Shared {
            queue: Queue::new(),
            busy_threads: 0,
        };
        Pool {
            threads,
            shared: Arc::new(Mutex::new(shared)),
        }
    }

    /// How many are running or waiting.
    pub(crate) fn jobs(&self) -> usize {
        self.shared.lock().queue.jobs()
    }

    /// Runs work that takes as long as it takes, out of a player's share.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        player: PlayerId,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Answer<T> {
        self.run_for(player, Urgency::Ordinary, |_| work()).await
    }

    /// Runs work that keeps to the time that it is given, out of a player's share.
    pub(crate) async fn run_timed<T: Send + 'static>(
        &self,
        player: PlayerId,
        work: impl FnOnce(Duration) -> T + Send + 'static,
    ) -> Answer<T> {
        self.run_for(player, Urgency::Ordinary, work).await
    }

    /// Runs `work` out of a player's share. It is told how long it may take, so that the whole
    /// queue clears in about a second.
    pub(super) async fn run_for<T: Send + 'static>(
        &self,
        player: PlayerId,
        urgency: Urgency,
        work: impl FnOnce(Duration) -> T + Send + 'static,
    ) -> Answer<T> {
        let (answer, answered) = oneshot::channel();
        let language = Language::spoken();
        let work = move |budget| {
            // Work for a caller who has hung up is never begun.
            if !answer.is_closed() {
                let _ = answer.send(language.speak(|| work(budget)));
            }
        };
        self.add(player, urgency, Box::new(work));
        answered.await.map_err(|_| ApiError::stopping())
    }

    fn add(&self, player: PlayerId, urgency: Urgency, work: Work) {
        let mut shared = self.shared.lock();
        shared.queue.push(player, urgency, work);
        if shared.busy_threads < self.threads {
            shared.busy_threads += 1;
            let shared = self.shared.clone();
            let threads = self.threads;
            tokio::task::spawn_blocking(move || work_until_idle(&shared, threads));
        }
    }
}

fn work_until_idle(shared: &Mutex<Shared>, threads: usize) {
    let mut locked = shared.lock();
    while let Some((player, work)) = locked.queue.start_next() {
        let parts_a_thread = locked.queue.parts_for(&player).div_ceil(threads);
        drop(locked);

        let budget = Limits::USUAL_TIME.div_f64(parts_a_thread as f64);
        let started = Instant::now();
        // One job's fault must not cost the pool a thread. Its caller gets no answer.
        let _ = catch_unwind(AssertUnwindSafe(|| work(budget.max(LEAST_TIME))));

        locked = shared.lock();
        locked.queue.finish(&player, started.elapsed());
    }
    locked.busy_threads -= 1;
}
