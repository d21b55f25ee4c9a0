//! Hints, and the reviews of finished games.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use starhop_ai::coach::{Hint, Review, Reviewer, hint_within};
use starhop_ai::{Limits, Stop, StopOnDrop};
use starhop_rules::Game;
use starhop_words::text;
use tokio::time::sleep;

use super::pool::Pool;
use super::queue::Urgency;
use crate::error::{Answer, ApiError};
use crate::games::{Room, Rooms};
use crate::http::{Activity, Allowance};
use crate::ids::{GameId, PlayerId};
use crate::players::Players;

/// How long one request goes on with a review before it reports how far that has come.
const BETWEEN_REPORTS: Duration = Duration::from_millis(400);
/// How long a request stands by while another works on the same review.
const STANDING_BY: Duration = Duration::from_millis(50);
const BETWEEN_TIDYING: Duration = Duration::from_secs(1);

/// The coach's work on one game, which everyone who asks for it shares.
#[derive(Default)]
struct Notes {
    /// The last hint, with the revision that it is for. It is locked while one is looked for.
    hint: tokio::sync::Mutex<Option<(u64, Hint)>>,
    /// Locked during a step. `None` before the first and after the last.
    reviewer: Mutex<Option<Reviewer>>,
    progress: Mutex<Progress>,
}

impl Notes {
    fn is_reviewed(&self) -> bool {
        self.progress.lock().review.is_some()
    }

    /// Judges one more move, unless another thread is at it. Returns whether it got its turn.
    fn try_step(&self, game: &Game) -> bool {
        let Some(mut slot) = self.reviewer.try_lock() else {
            return false;
        };
        if self.is_reviewed() {
            return true;
        }
        let mut reviewer = slot.take().unwrap_or_else(|| Reviewer::new(game));
        let review = reviewer.step();
        let (done, total) = reviewer.progress();
        if review.is_none() {
            *slot = Some(reviewer);
        }
        *self.progress.lock() = Progress {
            done,
            total,
            review,
        };
        true
    }
}

/// Notes are kept for as long as their game is in memory.
#[derive(Default)]
struct KeptNotes {
    room: Weak<Room>,
    notes: Arc<Notes>,
}

/// How far a review has come.
#[derive(Clone, Default)]
pub(super) struct Progress {
    pub(super) done: usize,
    pub(super) total: usize,
    pub(super) review: Option<Review>,
}

pub(crate) struct Coach {
    rooms: Arc<Rooms>,
    pool: Arc<Pool>,
    players: Arc<Players>,
    notes: Mutex<HashMap<GameId, KeptNotes>>,
}

impl Coach {
    pub(crate) fn new(rooms: Arc<Rooms>, pool: Arc<Pool>, players: Arc<Players>) -> Coach {
        Coach {
            rooms,
            pool,
            players,
            notes: Mutex::default(),
        }
    }

    pub(super) async fn hint(
        &self,
        id: &GameId,
        player: &PlayerId,
        allowance: &Allowance,
    ) -> Answer<Hint> {
        let room = self.rooms.get(id).await?;
        let hosted = room.hosted().await.clone();
        hosted.table().check_hint(&hosted.standpoint(player))?;
        allowance.spend(Activity::Thinking)?;

        let revision = hosted.table().revision();
        let notes = self.notes_on(id, &room);
        let mut last = notes.hint.lock().await;
        if let Some((given_at, hint)) = &*last
            && *given_at == revision
        {
            return Ok(hint.clone());
        }
        let hint = self.find_hint(hosted.game().clone(), player).await?;
        let noting = room.change(move |change| {
            change.note_hint(revision);
            Ok(())
        });
        noting.await?;
        *last = Some((revision, hint.clone()));
        Ok(hint)
    }

    async fn find_hint(&self, game: Game, player: &PlayerId) -> Answer<Hint> {
        let stop = Stop::default();
        // The search ends if the request that waits for it is given up.
        let _waiting = StopOnDrop(stop.clone());
        let work = move |share| hint_within(&game, &Limits::time(share).with_stop(&stop));
        let thinking = self.pool.run_for(player.clone(), Urgency::Ordinary, work);
        thinking.await?.ok_or_else(ApiError::stopping)
    }

    /// Does some more of the work. Each move joins the pool's queue anew, so others get their turns.
    pub(super) async fn review(
        &self,
        id: &GameId,
        player: &PlayerId,
        allowance: &Allowance,
    ) -> Answer<Progress> {
        let room = self.rooms.get(id).await?;
        let game = Arc::new(room.hosted().await.game().clone());
        if game.ending().is_none() {
            let reason = text!("api-review-not-over");
            return Err(ApiError::conflict("not_over", reason));
        }
        allowance.spend(Activity::Thinking)?;

        let notes = self.notes_on(id, &room);
        let began = Instant::now();
        while !notes.is_reviewed() && began.elapsed() < BETWEEN_REPORTS {
            let notes = notes.clone();
            let game = game.clone();
            let work = move |_| notes.try_step(&game);
            let stepping = self.pool.run_for(player.clone(), Urgency::Ordinary, work);
            if !stepping.await? {
                sleep(STANDING_BY).await;
            }
        }
        let mut progress = notes.progress.lock().clone();
        progress.total = game.entries().len() + 1;
        Ok(progress)
    }

    /// A game's review, or a refusal unless requests for it have got to its end.
    pub(crate) fn finished_review(&self, id: &GameId) -> Answer<Review> {
        let notes = self.notes.lock().get(id).map(|kept| kept.notes.clone());
        let review = notes.and_then(|notes| notes.progress.lock().review.clone());
        review.ok_or_else(|| ApiError::conflict("not_reviewed", text!("api-not-reviewed")))
    }

    fn notes_on(&self, id: &GameId, room: &Arc<Room>) -> Arc<Notes> {
        let mut notes = self.notes.lock();
        let kept = notes.entry(id.clone()).or_default();
        kept.room = Arc::downgrade(room);
        kept.notes.clone()
    }

    /// Keeps forgetting the notes on games that have left memory.
    pub(crate) async fn keep_tidy(&self) {
        loop {
            tokio::time::sleep(BETWEEN_TIDYING).await;
            self.notes
                .lock()
                .retain(|_, kept| kept.room.strong_count() > 0);
        }
    }
}

impl AsRef<Players> for Coach {
    fn as_ref(&self) -> &Players {
        &self.players
    }
}
