//! Work on other threads, which wakes the app when it has something to report.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use starhop_ai::Stop;
use starhop_words::Language;

/// Asks the app to poll, from any thread.
pub(crate) type Waker = Arc<dyn Fn() + Send + Sync>;

/// Work on another thread. Dropping it stops the work and discards whatever it still reports.
pub(crate) struct Job<T> {
    reports: Receiver<T>,
    stop: Stop,
}

/// The working thread's end of a [`Job`].
pub(crate) struct Reporter<T> {
    reports: Sender<T>,
    waker: Waker,
    pub(crate) stop: Stop,
}

impl<T> Reporter<T> {
    pub(crate) fn report(&self, report: T) {
        if self.reports.send(report).is_ok() {
            (self.waker)();
        }
    }
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn spawn(waker: &Waker, work: impl FnOnce(&Reporter<T>) + Send + 'static) -> Job<T> {
        let (sender, reports) = channel();
        let stop = Stop::default();
        let reporter = Reporter {
            reports: sender,
            waker: waker.clone(),
            stop: stop.clone(),
        };
        std::thread::spawn(Language::carried(move || work(&reporter)));
        Job { reports, stop }
    }

    /// The oldest report not yet taken. It never waits.
    pub(crate) fn take(&self) -> Option<T> {
        self.reports.try_recv().ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.stop();
    }
}
