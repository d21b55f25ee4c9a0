//! The engine's lines for the position on show, found on another thread.

use std::time::Duration;

use starhop_ai::Limits;
use starhop_ai::coach::Analyst;
use starhop_protocol::study::AnalysisInfo;
use starhop_rules::Game;
use starhop_study::analysis_info;

use crate::job::{Job, Waker};

/// Whoever has left a position on show for this long is no longer looking at it.
const LONGEST_THOUGHT: Duration = Duration::from_secs(60);
const USUAL_LINES: usize = 3;

pub(super) struct EngineLines {
    waker: Waker,
    /// 0 while the engine is off.
    wanted: usize,
    is_watched: bool,
    work: Option<Job<AnalysisInfo>>,
    found: Option<AnalysisInfo>,
}

impl EngineLines {
    pub(super) fn new(waker: &Waker) -> EngineLines {
        EngineLines {
            waker: waker.clone(),
            wanted: USUAL_LINES,
            is_watched: true,
            work: None,
            found: None,
        }
    }

    pub(super) fn wanted(&self) -> usize {
        self.wanted
    }

    pub(super) fn found(&self) -> Option<&AnalysisInfo> {
        self.found.as_ref()
    }

    pub(super) fn set_wanted(&mut self, lines: usize, game: &Game) {
        self.wanted = lines.min(Analyst::MOST_LINES);
        self.begin(game);
    }

    pub(super) fn set_watched(&mut self, is_watched: bool, game: &Game) {
        if is_watched != self.is_watched {
            self.is_watched = is_watched;
            self.begin(game);
        }
    }

    /// Drops whatever was found or is being looked for, and starts on this game.
    pub(super) fn begin(&mut self, game: &Game) {
        self.found = None;
        self.work = None;
        if self.wanted == 0 || !self.is_watched || game.turn().is_none() {
            return;
        }
        let game = game.clone();
        let wanted = self.wanted;
        self.work = Some(Job::spawn(&self.waker, move |job| {
            let limits = Limits::time(LONGEST_THOUGHT).with_stop(&job.stop);
            let mut report = |analysis: &_| job.report(analysis_info(&game, analysis, false));
            Analyst::new(&game, wanted).think(&limits, &mut report);
        }));
    }

    pub(super) fn poll(&mut self) {
        while let Some(found) = self.work.as_ref().and_then(Job::take) {
            self.found = Some(found);
        }
    }
}
