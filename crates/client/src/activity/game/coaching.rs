//! Calling on the coach, and remembering that a solitaire had its help.

use super::host::Host;
use super::state::Play;
use crate::coach::{GameReview, HintRequest};

impl Play {
    pub(super) fn begin_hint(&mut self) {
        self.note_help();
        self.hint = Some(HintRequest::start(self.game(), self.client.waker()));
    }

    pub(super) fn begin_review(&mut self) {
        self.note_help();
        self.review = Some(GameReview::start(self.game(), self.client.waker()));
    }

    pub(super) fn show_turning_point(&mut self, number: usize) {
        if let Some(review) = &mut self.review
            && review.show_turning_point(number, &mut self.board)
        {
            self.hint = None;
        }
    }

    pub(super) fn dismiss_coach(&mut self) {
        self.hint = None;
        self.review = None;
    }

    pub(super) fn is_solitaire(&self) -> bool {
        self.game().rules().players() == 1
    }

    /// Whether the coach or a computer had a hand in the moves so far.
    pub(super) fn has_had_help(&self) -> bool {
        let players = self.table().players();
        let online = self.host.connection();
        self.host.record().hints() > 0
            || players.iter().any(|player| !player.is_person())
            || online.is_some_and(|line| self.client.was_hinted(&line.link()))
    }

    /// Help matters only to a solitaire's score, and only before the end.
    fn note_help(&mut self) {
        if !self.is_solitaire() || self.game().ending().is_some() {
            return;
        }
        match &mut self.host {
            Host::Local(local) => local.note_hint(),
            Host::Online(remote) => {
                // A library that cannot take this note can take no best score either.
                let _ = self.client.note_online_hint(&remote.connection().link());
            }
        }
    }
}
