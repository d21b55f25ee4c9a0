//! Whether the last save worked, and when to try again if not.

use std::time::Duration;

use starhop_store::StoreError;
use starhop_table::Millis;
use starhop_words::{Text, text};

const RETRY_AFTER: Millis = 2_000;

struct Failure {
    error: StoreError,
    retry_at: Millis,
}

#[derive(Default)]
pub(super) struct SaveState {
    failure: Option<Failure>,
}

impl SaveState {
    /// Takes note of how a save went.
    pub(super) fn note(&mut self, outcome: Result<(), StoreError>, now: Millis) {
        self.failure = outcome.err().map(|error| Failure {
            error,
            retry_at: now + RETRY_AFTER,
        });
    }

    pub(super) fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    pub(super) fn retry_in(&self, now: Millis) -> Option<Duration> {
        let failure = self.failure.as_ref()?;
        Some(Duration::from_millis(failure.retry_at.saturating_sub(now)))
    }

    pub(super) fn is_retry_due(&self, now: Millis) -> bool {
        self.retry_in(now) == Some(Duration::ZERO)
    }

    pub(super) fn warning(&self) -> Option<Text> {
        let reason = self.failure.as_ref()?.error.to_string();
        Some(text!("notice-not-saved", reason = reason))
    }
}
