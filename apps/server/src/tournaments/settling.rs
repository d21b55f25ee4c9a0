//! Changing a tournament, and then doing whatever its state calls for. That can be begun again at any moment.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use starhop_tournament::{ABSENT, Venue};

use super::commands::refused;
use super::desk::{Desk, Snapshot};
use super::organised::Organised;
use super::queries::Save;
use super::service::Tournaments;
use crate::error::{Answer, ApiError};
use crate::games::{Placing, Progress};
use crate::uninterrupted::to_the_end;

/// What has been learnt of a pairing's game.
enum Finding {
    Ended(Vec<usize>),
    /// It was never made, and is no longer wanted.
    Needless,
}

impl Tournaments {
    /// If `edit` or its save fails, nothing has changed. The inner answer is that of what follows from the edit, which is
    /// tried again by itself.
    pub(super) async fn change(
        self: &Arc<Tournaments>,
        desk: Arc<Desk>,
        edit: impl FnOnce(&mut Organised) -> Answer<()> + Send + 'static,
    ) -> Answer<Answer<Arc<Snapshot>>> {
        let tournaments = self.clone();
        to_the_end(async move {
            let mut stored = desk.stored.lock().await;
            tournaments.edit_and_save(&mut stored, edit).await?;
            let settled = tournaments.settle(&desk, &mut stored).await;
            Ok(settled.map(|()| desk.snapshot()))
        })
        .await
    }

    /// Has the tournament looked at soon.
    pub(super) fn stir(self: &Arc<Tournaments>, desk: Arc<Desk>) {
        if desk.is_stirred.swap(true, SeqCst) {
            return;
        }
        let tournaments = self.clone();
        tokio::spawn(async move {
            let mut stored = desk.stored.lock().await;
            desk.is_stirred.store(false, SeqCst);
            tournaments.settle(&desk, &mut stored).await
        });
    }

    pub(super) async fn settle(&self, desk: &Desk, stored: &mut Arc<Organised>) -> Answer<()> {
        let outcome = self.take_every_step(stored).await;
        desk.is_unsettled.store(outcome.is_err(), SeqCst);
        outcome?;
        desk.show(stored);
        Ok(())
    }

    async fn take_every_step(&self, stored: &mut Arc<Organised>) -> Answer<()> {
        loop {
            let findings = self.tend_games(stored).await?;
            let now = self.time.now();
            let stepping = self.edit_and_save(stored, move |organised| {
                for (number, finding) in findings {
                    match finding {
                        Finding::Ended(places) => organised.play.game_ended(number, places),
                        Finding::Needless => {
                            organised.play.pairings[number].venue = Venue::Elsewhere
                        }
                    }
                }
                organised.advance(now).map_err(refused)
            });
            if !stepping.await? {
                return Ok(());
            }
        }
    }

    /// Returns whether anything has changed. The edit has a thread of its own, since it may pair a large round.
    async fn edit_and_save(
        &self,
        stored: &mut Arc<Organised>,
        edit: impl FnOnce(&mut Organised) -> Answer<()> + Send + 'static,
    ) -> Answer<bool> {
        let before = stored.clone();
        let editing = tokio::task::spawn_blocking(move || {
            let mut after = Organised::clone(&before);
            edit(&mut after)?;
            Ok::<_, ApiError>((after != *before).then(|| (Save::new(Some(&before), &after), after)))
        });
        let Some((save, after)) = editing.await.map_err(|_| ApiError::stopping())?? else {
            return Ok(false);
        };
        self.database.write(move |db| save.write(db)).await?;
        *stored = Arc::new(after);
        Ok(true)
    }

    /// Makes the games that are missing, ends those that should not go on, and finds those that are over.
    async fn tend_games(&self, organised: &Organised) -> Answer<Vec<(usize, Finding)>> {
        let live = organised.live_pairings();
        let ids = live.iter().map(|&number| organised.id.game(number));
        let progress = self.games.progress_of(ids.collect()).await?;
        let mut findings = Vec::new();
        let mut fixtures = Vec::new();
        for (number, progress) in live.into_iter().zip(progress) {
            let is_wanted = organised.play.pairings[number].is_pending();
            match progress {
                Progress::Missing if is_wanted => fixtures.push(organised.fixture(number)),
                Progress::Missing => findings.push((number, Finding::Needless)),
                Progress::Unfinished if is_wanted => self.resign_leavers(organised, number).await?,
                Progress::Unfinished => {
                    self.games
                        .cut_short(&organised.id.game(number), None)
                        .await?
                }
                Progress::Over => findings.push((
                    number,
                    Finding::Ended(self.places_in(organised, number).await?),
                )),
            }
        }
        // Results are taken in first, so that a server which is too full for a new game still counts them.
        if findings.is_empty() {
            self.games.begin_fixtures(&fixtures).await?;
        }
        Ok(findings)
    }

    async fn resign_leavers(&self, organised: &Organised, number: usize) -> Answer<()> {
        let table = &organised.play.pairings[number].entrants;
        let leavers: Vec<usize> = (0..table.len())
            .filter(|&side| organised.play.entrants[table[side]].is_gone())
            .collect();
        if leavers.is_empty() {
            return Ok(());
        }
        self.games
            .cut_short(&organised.id.game(number), Some(leavers))
            .await
    }

    /// A game with no result counts as drawn, so that the round can end. The organiser can correct that.
    async fn places_in(&self, organised: &Organised, number: usize) -> Answer<Vec<usize>> {
        let sides = organised.play.pairings[number].entrants.len();
        let placings = self.games.placings(&organised.id.game(number)).await?;
        let Some(placings) = placings.filter(|placings| placings.len() == sides) else {
            return Ok(vec![1; sides]);
        };
        let place = |placing| match placing {
            Placing::Placed(place) => place,
            Placing::Absent => ABSENT,
        };
        Ok(placings.into_iter().map(place).collect())
    }
}
