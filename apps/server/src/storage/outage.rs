//! Holds server time while moves cannot be stored, so that nobody loses on time for it.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use rusqlite::ErrorCode;
use starhop_table::Time;

pub(super) const BETWEEN_PROBES: Duration = Duration::from_secs(1);
/// A commit that takes this long may never end.
const STALL: Duration = Duration::from_secs(3);
/// Time goes back this far from the first failure, so that whoever had a move refused in their last
/// second can make it again.
const GIVEN_BACK: Duration = Duration::from_secs(10);
/// More than any change needs. A nearly full disk can take a tiny write and still refuse moves.
const PROBE_BYTES: usize = 1 << 20;

/// Whether the storage itself is at fault, and not one statement or one game's rows.
pub(super) fn is_outage(error: &rusqlite::Error) -> bool {
    matches!(
        error.sqlite_error_code(),
        Some(
            ErrorCode::DiskFull
                | ErrorCode::SystemIoFailure
                | ErrorCode::ReadOnly
                | ErrorCode::CannotOpen
        )
    )
}

/// Watches the writer's commits. Time is held from the first that fails or stalls until a probe
/// succeeds.
pub(super) struct Watchdog {
    time: Time,
    folder: PathBuf,
    commit_began: Instant,
    /// `None` while all is well.
    next_probe: Option<Instant>,
}

impl Watchdog {
    pub(super) fn new(time: Time, folder: PathBuf) -> Watchdog {
        Watchdog {
            time,
            folder,
            commit_began: Instant::now(),
            next_probe: None,
        }
    }

    /// The hold is set beforehand, since a disk that hangs leaves this thread no chance to set it.
    pub(super) fn commit_begins(&mut self) {
        self.commit_began = Instant::now();
        self.time.hold_from(self.commit_began + STALL);
    }

    /// Returns whether the storage did its work, and in good time.
    pub(super) fn commit_ends(&mut self, has_storage_failed: bool) -> bool {
        self.time.call_off_hold();
        let is_well = !has_storage_failed && self.commit_began.elapsed() < STALL;
        if self.next_probe.is_none() && (!is_well || self.time.is_held()) {
            self.begin_outage();
        }
        is_well
    }

    fn begin_outage(&mut self) {
        let earlier = self.commit_began.checked_sub(GIVEN_BACK);
        self.time.hold_from(earlier.unwrap_or(self.commit_began));
        self.next_probe = Some(Instant::now() + BETWEEN_PROBES);
        tracing::error!("the storage is failing, so clocks are stopped until it works again");
    }

    /// Whether an outage may be over. A commit then has to show it.
    pub(super) fn sees_recovery(&mut self) -> bool {
        if self.next_probe.is_none_or(|due| due > Instant::now()) {
            return false;
        }
        let has_room = self.probe().is_ok();
        self.next_probe = Some(Instant::now() + BETWEEN_PROBES);
        has_room
    }

    fn probe(&self) -> io::Result<()> {
        let mut file = tempfile::tempfile_in(&self.folder)?;
        file.write_all(&vec![1; PROBE_BYTES])?;
        file.sync_all()
    }

    pub(super) fn end_outage(&mut self) {
        self.next_probe = None;
        self.time.resume();
        tracing::info!("the storage works again, and clocks are running");
    }
}
