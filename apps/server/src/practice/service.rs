use std::sync::Arc;

use starhop_ai::coach::{Exercise, Verdict};
use starhop_career::Day;
use starhop_protocol::practice::{PracticeAttempt, PracticeInfo};
use starhop_protocol::{Attempt, ExerciseInfo};
use starhop_words::text;

use super::queries::PracticeStore;
use crate::attempts::{exercise_info, judge};
use crate::error::{Answer, ApiError};
use crate::games::Rooms;
use crate::ids::{GameId, PlayerId};
use crate::players::Players;
use crate::storage::Database;
use crate::thinking::{Coach, Pool};

pub(crate) struct Practices {
    store: PracticeStore,
    rooms: Arc<Rooms>,
    coach: Arc<Coach>,
    pool: Arc<Pool>,
    players: Arc<Players>,
}

impl Practices {
    pub(crate) fn new(
        database: Database,
        rooms: Arc<Rooms>,
        coach: Arc<Coach>,
        pool: Arc<Pool>,
        players: Arc<Players>,
    ) -> Practices {
        Practices {
            store: PracticeStore(database),
            rooms,
            coach,
            pool,
            players,
        }
    }

    pub(super) async fn info(&self, player: PlayerId, today: Day) -> Answer<PracticeInfo> {
        let practice = self.store.load(player).await?;
        Ok(PracticeInfo {
            rating: practice.rating(),
            rating_text: practice.rating_text().to_string(),
            due: practice.due(today).iter().map(exercise_info).collect(),
        })
    }

    pub(super) async fn attempt(
        &self,
        player: PlayerId,
        id: &str,
        request: PracticeAttempt,
        today: Day,
    ) -> Answer<Attempt> {
        let Some(exercise) = self.store.load(player.clone()).await?.find(id) else {
            return Err(ApiError::not_found(text!("api-no-such-exercise")));
        };
        let attempt = judge(&exercise, &request.moves)?;
        if request.gave_up || attempt.verdict != Verdict::Trying.name() {
            let is_solved = !request.gave_up && attempt.verdict == Verdict::Solved.name();
            self.store
                .change(player, move |practice| {
                    practice.note(&exercise, is_solved, today)
                })
                .await?;
        }
        Ok(attempt)
    }

    /// Makes puzzles of a player's own turning points in a reviewed game, and gives them in the order of the game.
    pub(super) async fn add_mistakes(
        &self,
        player: PlayerId,
        id: &GameId,
        today: Day,
    ) -> Answer<Vec<ExerciseInfo>> {
        let hosted = self.rooms.get(id).await?.hosted().await.clone();
        let standpoint = hosted.standpoint(&player);
        let mut puzzles = Vec::new();
        for point in self.coach.finished_review(id)?.turning_points {
            if standpoint.holds(point.seat) {
                let game = hosted.game().clone();
                puzzles.push(
                    self.pool
                        .run(player.clone(), move || Exercise::of_mistake(&game, &point))
                        .await?,
                );
            }
        }
        let listed = puzzles.iter().map(exercise_info).collect();
        let adding = self.store.change(player, move |practice| {
            for puzzle in &puzzles {
                practice.add(puzzle, today);
            }
        });
        adding.await?;
        Ok(listed)
    }
}

impl AsRef<Players> for Practices {
    fn as_ref(&self) -> &Players {
        &self.players
    }
}
