//! Hints, and the reviews of finished games.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use starhop_ai::coach::{Hint, Review, Reviewer};
use starhop_rules::Game;
use starhop_words::text;

use super::pool::Pool;
use crate::error::{Answer, ApiError};
use crate::games::{Room, Rooms};
use crate::http::{Activity, Allowance};
use crate::ids::{GameId, PlayerId};
use crate::players::Players;

/// How long one request works on a review before others get their turn.
const REVIEW_SLICE: Duration = Duration::from_millis(250);
const BETWEEN_TIDYING: Duration = Duration::from_secs(1);

/// `None` until the first slice of work.
type SharedReviewer = Arc<Mutex<Option<Reviewer>>>;

/// A review is kept for as long as its game is in memory.
struct KeptReview {
    room: Weak<Room>,
    reviewer: SharedReviewer,
}

/// How far a review has come.
pub(super) struct Progress {
    pub(super) done: usize,
    pub(super) total: usize,
    pub(super) review: Option<Review>,
}

pub(crate) struct Coach {
    rooms: Arc<Rooms>,
    pool: Arc<Pool>,
    players: Arc<Players>,
    reviews: Mutex<HashMap<GameId, KeptReview>>,
}

impl Coach {
    pub(crate) fn new(rooms: Arc<Rooms>, pool: Arc<Pool>, players: Arc<Players>) -> Coach {
        Coach {
            rooms,
            pool,
            players,
            reviews: Mutex::default(),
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
        let thinking = self
            .pool
            .run(move |_| starhop_ai::coach::hint(hosted.game(), &Default::default()));
        thinking.await?.ok_or_else(ApiError::stopping)
    }

    /// Does one more slice of the work.
    pub(super) async fn review(&self, id: GameId, allowance: &Allowance) -> Answer<Progress> {
        let room = self.rooms.get(&id).await?;
        let game = room.hosted().await.game().clone();
        if game.ending().is_none() {
            let reason = text!("api-review-not-over");
            return Err(ApiError::conflict("not_over", reason));
        }
        allowance.spend(Activity::Thinking)?;
        let reviewer = self.reviewer(id, &room);
        let working = self
            .pool
            .run(move |share| work_on(&reviewer, &game, share.min(REVIEW_SLICE)));
        working.await
    }

    fn reviewer(&self, id: GameId, room: &Arc<Room>) -> SharedReviewer {
        let mut reviews = self.reviews.lock();
        let kept = reviews.entry(id).or_insert_with(|| KeptReview {
            room: Weak::new(),
            reviewer: SharedReviewer::default(),
        });
        kept.room = Arc::downgrade(room);
        kept.reviewer.clone()
    }

    /// Keeps forgetting the reviews of games that have left memory.
    pub(crate) async fn keep_tidy(&self) {
        loop {
            tokio::time::sleep(BETWEEN_TIDYING).await;
            self.reviews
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

fn work_on(reviewer: &SharedReviewer, game: &Game, slice: Duration) -> Progress {
    let mut reviewer = reviewer.lock();
    let until = Instant::now() + slice;
    let reviewer = reviewer.get_or_insert_with(|| Reviewer::new(game));
    let mut review = None;
    while review.is_none() && Instant::now() < until {
        review = reviewer.step();
    }
    let (done, total) = reviewer.progress();
    Progress {
        done,
        total,
        review,
    }
}
