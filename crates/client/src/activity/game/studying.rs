//! Taking a game to the study board, and taking in what was noted there.

use super::host::Host;
use super::state::Play;
use crate::activity::interface::{Next, ToStudy};
use crate::coach::GameReview;

impl Play {
    pub(super) fn open_study(&mut self, with_better_moves: bool) -> Next {
        self.note_help();
        self.host.suspend();
        let review = self.review.as_ref().and_then(GameReview::finished);
        let mut next = ToStudy {
            record: self.host.record().clone(),
            slot: None,
            review: review.filter(|_| with_better_moves).cloned(),
        };
        let id = self.library_id();
        let saved = id.and_then(|id| self.client.library(|library| library.load(id)).ok());
        if let Some((record, slot)) = saved
            && record.game() == self.game()
        {
            next.record = record;
            next.slot = Some(slot);
        }
        Next::Study(Box::new(next))
    }

    pub(super) fn take_in_notes(&mut self) {
        if let Host::Local(local) = &mut self.host {
            local.reload_notes();
        }
    }
}
