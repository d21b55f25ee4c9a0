//! A tournament in memory.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64};

use starhop_tournament::Standing;

use super::organised::Organised;

/// A tournament as anyone may be shown it: every game that it names exists.
pub(crate) struct Snapshot {
    pub(crate) organised: Arc<Organised>,
    pub(crate) standings: Vec<Standing>,
}

pub(super) struct Desk {
    /// As it is on disk. It is locked for the whole of a change, and of all that follows from that.
    pub(super) stored: tokio::sync::Mutex<Arc<Organised>>,
    shown: parking_lot::Mutex<Arc<Snapshot>>,
    /// Whether a look at its games is on its way, so that a burst of results needs few.
    pub(super) is_stirred: AtomicBool,
    /// Whether the last look was cut short, and must be tried again.
    pub(super) is_unsettled: AtomicBool,
    /// In server time.
    pub(super) used_at: AtomicU64,
}

impl Snapshot {
    fn of(organised: Arc<Organised>) -> Arc<Snapshot> {
        let standings = organised.play.standings();
        Arc::new(Snapshot {
            organised,
            standings,
        })
    }
}

impl Desk {
    pub(super) fn new(organised: Organised) -> Desk {
        let organised = Arc::new(organised);
        Desk {
            shown: parking_lot::Mutex::new(Snapshot::of(organised.clone())),
            stored: tokio::sync::Mutex::new(organised),
            is_stirred: AtomicBool::new(false),
            is_unsettled: AtomicBool::new(false),
            used_at: AtomicU64::new(0),
        }
    }

    pub(super) fn snapshot(&self) -> Arc<Snapshot> {
        self.shown.lock().clone()
    }

    pub(super) fn show(&self, organised: &Arc<Organised>) {
        if !Arc::ptr_eq(organised, &self.snapshot().organised) {
            let snapshot = Snapshot::of(organised.clone());
            *self.shown.lock() = snapshot;
        }
    }
}
