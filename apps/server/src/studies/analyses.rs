//! The engine's lines. Each request thinks a little more, so the work stops when the requests do.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use starhop_ai::coach::Analyst;
use starhop_ai::{Limits, Stop, StopOnDrop};
use starhop_protocol::study::AnalysisInfo;
use starhop_rules::Game;
use starhop_study::analysis_info;

use crate::error::Answer;
use crate::ids::PlayerId;
use crate::limits::KEPT_ANALYSES;
use crate::thinking::Pool;

/// Short, so that the first lines are soon on show.
const FIRST_THOUGHT: Duration = Duration::from_millis(60);
const KEPT_FOR: Duration = Duration::from_secs(5);

struct Work {
    game: Game,
    lines: usize,
    analyst: Analyst,
    asked_at: Instant,
}

/// Each player's latest.
#[derive(Default)]
pub(super) struct Analyses(Mutex<HashMap<PlayerId, Work>>);

impl Analyses {
    pub(super) async fn deepen(
        &self,
        pool: &Pool,
        player: PlayerId,
        game: Game,
        lines: usize,
    ) -> Answer<AnalysisInfo> {
        let kept = self.0.lock().remove(&player);
        let kept = kept.filter(|work| work.game == game && work.lines == lines);
        let stop = Stop::default();
        // The search ends if the request that waits for it is given up.
        let _waiting = StopOnDrop(stop.clone());
        let thinking = pool.run_timed(player.clone(), move |share| {
            let (mut analyst, time) = match kept {
                Some(work) => (work.analyst, share),
                None => (Analyst::new(&game, lines), share.min(FIRST_THOUGHT)),
            };
            let analysis = analyst.think(&Limits::time(time).with_stop(&stop), &mut |_| {});
            let info = analysis_info(&game, &analysis, analyst.is_finished());
            let asked_at = Instant::now();
            (
                info,
                Work {
                    game,
                    lines,
                    analyst,
                    asked_at,
                },
            )
        });
        let (info, work) = thinking.await?;
        let mut kept = self.0.lock();
        if kept.len() < KEPT_ANALYSES {
            kept.insert(player, work);
        }
        Ok(info)
    }

    pub(super) async fn keep_tidy(&self) {
        loop {
            tokio::time::sleep(KEPT_FOR).await;
            self.0
                .lock()
                .retain(|_, work| work.asked_at.elapsed() < KEPT_FOR);
        }
    }
}
