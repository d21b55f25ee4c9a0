use std::sync::Arc;

use starhop_format::Record;
use starhop_protocol::study::{PublishedStudy, StudyChange, StudySpot};
use starhop_study::{Place, Study};
use starhop_words::{Language, text};
use tokio::sync::Semaphore;

use super::analyses::Analyses;
use super::queries::{StoredStudy, StudyColumns, StudyStore, hash_of};
use crate::board::board;
use crate::error::{Answer, ApiError};
use crate::games::Rooms;
use crate::ids::{PlayerId, StudyId};
use crate::limits::STUDIES_AT_ONCE;
use crate::players::Players;
use crate::storage::Database;
use crate::thinking::{Coach, Pool};

pub(crate) struct Studies {
    pub(super) store: StudyStore,
    pub(super) rooms: Arc<Rooms>,
    pub(super) coach: Arc<Coach>,
    pub(super) pool: Arc<Pool>,
    pub(super) analyses: Analyses,
    players: Arc<Players>,
    desks: Arc<Semaphore>,
}

impl Studies {
    pub(crate) fn new(
        database: Database,
        rooms: Arc<Rooms>,
        coach: Arc<Coach>,
        pool: Arc<Pool>,
        players: Arc<Players>,
    ) -> Studies {
        Studies {
            store: StudyStore(database),
            rooms,
            coach,
            pool,
            analyses: Analyses::default(),
            players,
            desks: Arc::new(Semaphore::new(STUDIES_AT_ONCE)),
        }
    }

    /// Keeps forgetting the analyses that nobody asks about any more.
    pub(crate) async fn keep_tidy(&self) {
        self.analyses.keep_tidy().await;
    }

    /// Runs work on a record away from the threads that carry moves. It is short, so it does not queue behind thinking.
    pub(super) async fn at_desk<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let desk = self.desks.clone().acquire_owned().await;
        let working = tokio::task::spawn_blocking(Language::carried(move || {
            let _desk = desk;
            work()
        }));
        working.await.map_err(|_| ApiError::stopping())?
    }

    /// A study at a place.
    pub(super) async fn open(&self, id: StudyId, place: String) -> Answer<Study> {
        let stored = self.store.load(id).await?;
        self.at_desk(move || read_study(&stored.record, &place))
            .await
    }

    pub(super) async fn published(
        &self,
        id: StudyId,
        reader: Option<PlayerId>,
    ) -> Answer<PublishedStudy> {
        let stored = self.store.load(id.clone()).await?;
        self.at_desk(move || {
            let study = read_study(&stored.record, &Place::default().to_string())?;
            Ok(publish(
                &id,
                &study,
                stored.revision,
                reader == Some(stored.owner),
            ))
        })
        .await
    }

    async fn load_own(&self, id: &StudyId, player: &PlayerId) -> Answer<StoredStudy> {
        let stored = self.store.load(id.clone()).await?;
        if stored.owner != *player {
            return Err(ApiError::forbidden(
                "not_owner",
                text!("api-not-your-study"),
            ));
        }
        Ok(stored)
    }

    pub(super) async fn change(
        &self,
        id: StudyId,
        player: &PlayerId,
        change: StudyChange,
    ) -> Answer<PublishedStudy> {
        let stale = || ApiError::conflict("stale", text!("api-study-stale"));
        let stored = self.load_own(&id, player).await?;
        let revision = stored.revision;
        let hash = hash_of(&serde_json::to_string(&change).unwrap_or_default());
        if hash == stored.last_change {
            let repeating = self.at_desk(move || {
                let study = read_study(&stored.record, &stored.last_place)?;
                Ok(publish(&id, &study, revision, true))
            });
            return repeating.await;
        }
        if change.revision != revision {
            return Err(stale());
        }
        let study_id = id.clone();
        let editing = self.at_desk(move || {
            let mut study = read_study(
                change.record.as_ref().unwrap_or(&stored.record),
                &change.place,
            )?;
            let mut has_changed = change.record.is_some();
            if let Some(edit) = &change.edit {
                has_changed |= study.edit(edit).map_err(ApiError::invalid)?;
            }
            let row = has_changed.then(|| StudyColumns::of(&study)).transpose()?;
            Ok((
                publish(&study_id, &study, revision + u64::from(has_changed), true),
                row,
            ))
        });
        let (published, row) = editing.await?;
        if let Some(row) = row
            && !self.store.replace(id, revision, hash, row).await?
        {
            return Err(stale());
        }
        Ok(published)
    }

    pub(super) async fn delete(&self, id: StudyId, player: &PlayerId) -> Answer<()> {
        self.load_own(&id, player).await?;
        self.store.delete(id).await
    }
}

fn read_study(text: &str, place: &str) -> Answer<Study> {
    let record =
        Record::from_bytes(text.as_bytes()).map_err(|error| ApiError::invalid(error.text()))?;
    let mut study = Study::new(record);
    if !study.go_to(&place.parse().map_err(ApiError::invalid)?) {
        return Err(ApiError::conflict("stale", text!("study-no-such-place")));
    }
    Ok(study)
}

pub(super) fn spot_of(study: &Study) -> StudySpot {
    StudySpot {
        board: board(study.game()),
        ..study.spot()
    }
}

fn publish(id: &StudyId, study: &Study, revision: u64, is_mine: bool) -> PublishedStudy {
    let record = study.record();
    PublishedStudy {
        id: id.to_string(),
        revision,
        is_mine,
        heading: record.heading().to_string(),
        rules: record.game().rules().to_string(),
        details: study.details(),
        record: record.to_text(0),
        rows: study.rows(),
        spot: spot_of(study),
    }
}

impl AsRef<Players> for Studies {
    fn as_ref(&self) -> &Players {
        &self.players
    }
}
