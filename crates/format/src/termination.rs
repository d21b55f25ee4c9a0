//! Games that were stopped from outside. The move list ends in `draw`, which every reader knows, and
//! the `Termination` tag says that nobody agreed to it.

use starhop_rules::{Action, Ending};
use starhop_table::{Millis, Refusal};

use crate::Record;

const TAG: &str = "Termination";
const CANCELLED: &str = "cancelled";
const CAPPED: &str = "limit";

impl Record {
    /// Whether the game was cancelled, so that it has no result.
    pub fn is_called_off(&self) -> bool {
        self.was_stopped(CANCELLED)
    }

    /// Why the game is over, if it is. A server's cap on moves counts as [`Ending::Limit`].
    pub fn ending(&self) -> Option<Ending> {
        if self.was_stopped(CAPPED) {
            return Some(Ending::Limit);
        }
        self.game().ending()
    }

    #[doc(hidden)]
    pub fn call_off(&mut self, now: Millis) -> Result<(), Refusal> {
        self.stop(CANCELLED, now)
    }

    /// Ends a game that has become too long to host.
    #[doc(hidden)]
    pub fn cap(&mut self, now: Millis) -> Result<(), Refusal> {
        self.stop(CAPPED, now)
    }

    pub(crate) fn forget_termination(&mut self) {
        if matches!(self.tag(TAG), Some(CANCELLED | CAPPED)) {
            self.remove_tag(TAG);
        }
    }

    fn stop(&mut self, why: &str, now: Millis) -> Result<(), Refusal> {
        self.table.replay(Action::Draw, now)?;
        self.set_tag(TAG, why);
        Ok(())
    }

    fn was_stopped(&self, why: &str) -> bool {
        let is_the_reason = |given: &str| given.trim().eq_ignore_ascii_case(why);
        self.game().ending() == Some(Ending::Agreed) && self.tag(TAG).is_some_and(is_the_reason)
    }
}
