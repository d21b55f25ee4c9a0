//! The `studies` table.

use rusqlite::{OptionalExtension, Row, params};
use sha2::{Digest, Sha256};
use starhop_format::SeatName;
use starhop_protocol::study::StudyListing;
use starhop_study::Study;
use starhop_words::text;

use crate::error::{Answer, ApiError};
use crate::ids::{GameId, PlayerId, StudyId};
use crate::limits::{STUDIES_A_PLAYER, STUDY_BYTES};
use crate::storage::Database;

pub(super) struct StoredStudy {
    pub(super) owner: PlayerId,
    pub(super) revision: u64,
    pub(super) record: String,
    pub(super) last_change: String,
    pub(super) last_place: String,
}

/// The columns that follow from a study.
pub(super) struct StudyColumns {
    title: String,
    seats: String,
    moves: i64,
    place: String,
    record: String,
}

impl StudyColumns {
    pub(super) fn of(study: &Study) -> Answer<StudyColumns> {
        let record = study.record().to_text(0);
        if record.len() > STUDY_BYTES {
            return Err(ApiError::invalid(text!(
                "api-study-too-large",
                kibibytes = STUDY_BYTES >> 10
            )));
        }
        let seats: Vec<String> = study
            .record()
            .seat_names()
            .iter()
            .map(SeatName::code)
            .collect();
        Ok(StudyColumns {
            title: study.record().given_title().unwrap_or_default(),
            seats: seats.join("\n"),
            moves: study.size() as i64,
            place: study.place().to_string(),
            record,
        })
    }
}

pub(super) fn hash_of(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}

pub(super) struct StudyStore(pub(super) Database);

impl StudyStore {
    pub(super) async fn load(&self, id: StudyId) -> Answer<StoredStudy> {
        let read = |row: &Row<'_>| {
            Ok(StoredStudy {
                owner: row.get(0)?,
                revision: row.get::<_, i64>(1)? as u64,
                record: row.get(2)?,
                last_change: row.get(3)?,
                last_place: row.get(4)?,
            })
        };
        let sql =
            "SELECT owner, revision, record, last_change, last_place FROM studies WHERE id = ?";
        let found = self
            .0
            .read(move |db| db.query_row(sql, [id], read).optional())
            .await?;
        found.ok_or_else(|| ApiError::not_found(text!("api-no-such-study")))
    }

    /// Gives the owner's study that began as this record, which is made if there is none. So a request that is sent
    /// twice makes one. With `takes_up_edits`, one that has been changed since will do.
    pub(super) async fn find_or_add(
        &self,
        owner: PlayerId,
        row: StudyColumns,
        takes_up_edits: bool,
    ) -> Answer<StudyId> {
        let origin = hash_of(&row.record);
        let key = (owner, origin, takes_up_edits);
        let twin =
            "SELECT id FROM studies WHERE owner = ?1 AND origin = ?2 AND (?3 OR revision = 0)";
        let add = format!(
            "INSERT INTO studies (owner, origin, id, revision, updated, title, seats, moves, record)
             SELECT ?1, ?2, ?4, 0, unixepoch(), ?5, ?6, ?7, ?8
             WHERE NOT EXISTS ({twin}) AND (SELECT count(*) FROM studies WHERE owner = ?1) < ?9"
        );
        let (owner, origin, _) = key.clone();
        let id = StudyId::random();
        let adding = self.0.write(move |db| {
            let values = params![
                owner,
                origin,
                takes_up_edits,
                id,
                row.title,
                row.seats,
                row.moves,
                row.record,
                STUDIES_A_PLAYER
            ];
            db.execute(&add, values)?;
            Ok(())
        });
        adding.await?;
        let found = self
            .0
            .read(move |db| db.query_row(twin, key, |row| row.get(0)).optional())
            .await?;
        found.ok_or_else(|| {
            ApiError::conflict(
                "too_many_studies",
                text!("api-too-many-studies", most = STUDIES_A_PLAYER),
            )
        })
    }

    /// Returns whether the study was still at this revision, and so has been changed.
    pub(super) async fn replace(
        &self,
        id: StudyId,
        revision: u64,
        change: String,
        row: StudyColumns,
    ) -> Answer<bool> {
        let sql = "UPDATE studies
                   SET revision = revision + 1, updated = unixepoch(), title = ?, seats = ?, moves = ?, record = ?,
                       last_change = ?, last_place = ?
                   WHERE id = ? AND revision = ?";
        let writing = self.0.write(move |db| {
            let values = params![
                row.title,
                row.seats,
                row.moves,
                row.record,
                change,
                row.place,
                id,
                revision as i64
            ];
            db.execute(sql, values)
        });
        Ok(writing.await? == 1)
    }

    pub(super) async fn delete(&self, id: StudyId) -> Answer<()> {
        let deleting = self.0.write(move |db| {
            db.execute("DELETE FROM studies WHERE id = ?", [&id])?;
            Ok(())
        });
        deleting.await
    }

    pub(super) async fn list(&self, owner: PlayerId) -> Answer<Vec<StudyListing>> {
        let sql = "SELECT id, title, seats, moves FROM studies WHERE owner = ? ORDER BY updated DESC, rowid DESC";
        self.0
            .read(move |db| {
                db.prepare_cached(sql)?
                    .query_map([owner], read_listing)?
                    .collect()
            })
            .await
    }

    /// The games under way in which a player has a seat, each with its position.
    pub(super) async fn games_under_way(&self, player: PlayerId) -> Answer<Vec<(GameId, String)>> {
        let sql = "SELECT id, position FROM games WHERE ending IS NULL AND moves > 0 AND id IN (
                       SELECT game FROM participants WHERE player = ?1 AND holder = 'person'
                       UNION ALL SELECT game FROM former_participants WHERE player = ?1
                   )";
        self.0
            .read(move |db| {
                db.prepare_cached(sql)?
                    .query_map([player], |row| row.try_into())?
                    .collect()
            })
            .await
    }
}

fn read_listing(row: &Row<'_>) -> rusqlite::Result<StudyListing> {
    let mut heading: String = row.get("title")?;
    if heading.is_empty() {
        let seats: String = row.get("seats")?;
        let names: Vec<SeatName> = seats.lines().filter_map(SeatName::from_code).collect();
        heading = SeatName::heading(&names).to_string();
    }
    Ok(StudyListing {
        id: row.get("id")?,
        heading,
        moves: row.get::<_, i64>("moves")? as usize,
    })
}
