use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use starhop_ai::Limits;
use tokio::sync::Semaphore;

use crate::error::{Answer, ApiError};

const LEAST_TIME: Duration = Duration::from_millis(10);

/// The few threads on which all thinking is done, apart from those that carry people's moves.
pub(crate) struct Pool {
    free_threads: Arc<Semaphore>,
    threads: usize,
    jobs: Arc<AtomicUsize>,
}

/// Counts as a job until it is dropped, whether the work was done or given up.
struct Job(Arc<AtomicUsize>);

impl Job {
    fn counted_in(jobs: &Arc<AtomicUsize>) -> Job {
        jobs.fetch_add(1, Relaxed);
        Job(jobs.clone())
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

impl Pool {
    pub(crate) fn new(threads: usize) -> Pool {
        Pool {
            free_threads: Arc::new(Semaphore::new(threads)),
            threads,
            jobs: Arc::default(),
        }
    }

    /// How many are running or waiting.
    pub(crate) fn jobs(&self) -> usize {
        self.jobs.load(Relaxed)
    }

    /// Runs `work` in its turn. It is told how long it may take, so that the whole queue clears in
    /// about a second.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(Duration) -> T + Send + 'static,
    ) -> Answer<T> {
        let job = Job::counted_in(&self.jobs);
        let Ok(thread) = self.free_threads.clone().acquire_owned().await else {
            return Err(ApiError::stopping());
        };
        let jobs_a_thread = self.jobs().div_ceil(self.threads);
        let share = (Limits::USUAL_TIME / jobs_a_thread as u32).max(LEAST_TIME);
        let working = tokio::task::spawn_blocking(move || {
            let outcome = work(share);
            // Held here, since the work goes on even if its caller has hung up.
            drop(job);
            drop(thread);
            outcome
        });
        working.await.map_err(|_| ApiError::stopping())
    }
}
