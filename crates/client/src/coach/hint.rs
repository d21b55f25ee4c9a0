use starhop_ai::coach::{self, Hint};
use starhop_rules::Game;
use starhop_words::text;

use super::advice::Advice;
use crate::job::{Job, Waker};

/// A hint for one position, from being asked for until it is dropped.
pub(crate) struct HintRequest {
    search: Job<Hint>,
    advice: Advice,
}

impl HintRequest {
    pub(crate) fn start(game: &Game, waker: &Waker) -> HintRequest {
        let game = game.clone();
        let search = Job::spawn(waker, move |job| {
            if let Some(hint) = coach::hint(&game, &job.stop) {
                job.report(hint);
            }
        });
        let advice = Advice::new(&[], text!("notice-seeking-hint"));
        HintRequest { search, advice }
    }

    pub(crate) fn poll(&mut self) {
        let Some(hint) = self.search.take() else {
            return;
        };
        let words = text!(
            "notice-hint",
            best = hint.best.to_string(),
            reason = hint.why().text()
        );
        self.advice = Advice::new(hint.best.path(), words).with_ladder(hint.why().ladder());
    }

    /// The hint, or until it comes a word that it is being looked for.
    pub(crate) fn advice(&self) -> &Advice {
        &self.advice
    }
}
