use std::sync::Arc;

use starhop_career::{Career, assess, summary};
use starhop_format::Record;
use starhop_protocol::{GameSummary, PlayerRecord};
use starhop_words::{say, text};

use super::queries::SheetStore;
use crate::error::{Answer, ApiError};
use crate::games::Rooms;
use crate::http::{Activity, Allowance};
use crate::ids::{GameId, PlayerId};
use crate::players::{Person, Players};
use crate::ratings::RatingChange;
use crate::storage::Database;
use crate::thinking::Pool;

/// Works everything out when it is asked for, so no move waits for it and no event can be missed.
pub(crate) struct Careers {
    store: SheetStore,
    rooms: Arc<Rooms>,
    pool: Arc<Pool>,
    players: Arc<Players>,
}

impl Careers {
    pub(crate) fn new(
        database: Database,
        rooms: Arc<Rooms>,
        pool: Arc<Pool>,
        players: Arc<Players>,
    ) -> Careers {
        Careers {
            store: SheetStore(database),
            rooms,
            pool,
            players,
        }
    }

    pub(crate) async fn record_of(&self, person: Person) -> Answer<PlayerRecord> {
        let career = self.career_of(&person.id).await?;
        self.pool
            .run(person.id, move || career.record(&person.name))
            .await
    }

    pub(super) async fn summary(
        &self,
        id: GameId,
        reader: Option<PlayerId>,
        allowance: &Allowance,
    ) -> Answer<GameSummary> {
        let room = self.rooms.get(&id).await?;
        let hosted = room.hosted().await.clone();
        if !hosted.is_over() {
            return Err(ApiError::conflict(
                "not_over",
                text!("api-summary-not-over"),
            ));
        }
        allowance.spend(Activity::Thinking)?;

        let changes = self.store.rating_changes(id.clone()).await?;
        let mut career = None;
        if let Some(reader) = &reader
            && let Some(seat) = hosted.record().lone_person()
            && hosted.standpoint(reader).holds(seat)
        {
            career = Some(self.career_of(reader).await?);
        }
        let payer = reader.clone().unwrap_or_else(|| hosted.host().clone());
        let work = move || {
            let id = id.to_string();
            summary(
                hosted.record(),
                career.as_ref().map(|career| (career, id.as_str())),
            )
        };
        let mut summary = self.pool.run(payer, work).await?;
        for change in changes {
            add_change(&mut summary, change, reader.as_ref());
        }
        Ok(summary)
    }

    async fn career_of(&self, player: &PlayerId) -> Answer<Career> {
        loop {
            let unscored = self.store.unscored(player.clone()).await?;
            if unscored.is_empty() {
                return Ok(Career::new(self.store.played_by(player.clone()).await?));
            }
            let mut sheets = Vec::new();
            for game in unscored {
                let scoring = self
                    .pool
                    .run(player.clone(), move || sheet_code(&game.record));
                sheets.push((game.number, scoring.await?));
            }
            self.store.add(sheets).await?;
        }
    }
}

/// For a rated game between people.
fn add_change(summary: &mut GameSummary, change: RatingChange, reader: Option<&PlayerId>) {
    let gain = format!("{:+}", change.after.rating - change.before.rating);
    let rating = change.after.rating;
    summary.lines.push(say!(
        "summary-rating-of",
        name = change.name,
        rating = rating,
        gain = gain
    ));
    if reader == Some(&change.player) {
        summary.rating_before = Some(change.before);
        summary.rating_after = Some(change.after);
    }
}

/// Empty for a damaged record, so that it is not tried again.
fn sheet_code(text: &[u8]) -> String {
    let Ok(mut record) = Record::from_bytes(text) else {
        return String::new();
    };
    if record.lone_person().is_some() {
        assess(&mut record);
    }
    record.scoresheet().code()
}

impl AsRef<Players> for Careers {
    fn as_ref(&self) -> &Players {
        &self.players
    }
}
