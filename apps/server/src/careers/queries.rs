//! The `scoresheets` table.

use rusqlite::{Connection, Row, params};
use starhop_career::Played;
use starhop_format::Scoresheet;
use starhop_rules::Seat;

use crate::error::Answer;
use crate::ids::{GameId, PlayerId};
use crate::ratings::{RatingChange, changes_in};
use crate::storage::Database;

/// How many records are held at once while scoresheets are made.
const BATCH: u32 = 50;

/// A finished game that has no scoresheet yet.
pub(super) struct Unscored {
    pub(super) number: i64,
    pub(super) record: Vec<u8>,
}

pub(super) struct SheetStore(pub(super) Database);

impl SheetStore {
    /// Some of a player's, or none once all have one.
    pub(super) async fn unscored(&self, player: PlayerId) -> Answer<Vec<Unscored>> {
        let sql = "SELECT number, CAST(record AS BLOB) FROM games
                   WHERE id IN (SELECT game FROM participants WHERE player = ? AND holder = 'person')
                     AND ending IS NOT NULL AND number NOT IN (SELECT game FROM scoresheets)
                   LIMIT ?";
        let read = |row: &Row<'_>| {
            Ok(Unscored {
                number: row.get(0)?,
                record: row.get(1)?,
            })
        };
        let reading = self.0.read(move |db| {
            db.prepare_cached(sql)?
                .query_map(params![player, BATCH], read)?
                .collect()
        });
        reading.await
    }

    /// Each is a game's number and its scoresheet's code. Two requests may make the same one.
    pub(super) async fn add(&self, sheets: Vec<(i64, String)>) -> Answer<()> {
        let writing = self.0.write(move |db| {
            for (game, sheet) in &sheets {
                db.prepare_cached("INSERT OR IGNORE INTO scoresheets (game, sheet) VALUES (?, ?)")?
                    .execute(params![game, sheet])?;
            }
            Ok(())
        });
        writing.await
    }

    pub(super) async fn rating_changes(&self, game: GameId) -> Answer<Vec<RatingChange>> {
        self.0.read(move |db| changes_in(db, &game)).await
    }

    /// The games that a player finished in person, in the order in which they were made.
    pub(super) async fn played_by(&self, player: PlayerId) -> Answer<Vec<Played>> {
        self.0.read(move |db| played_by(db, &player)).await
    }
}

fn played_by(db: &Connection, player: &PlayerId) -> rusqlite::Result<Vec<Played>> {
    let sql = "SELECT id, sheet, group_concat(seat) AS seats,
                      coalesce(ended_at, created * 1000000) AS time,
                      date(coalesce(ended_at / 1000000, created), 'unixepoch') AS day
               FROM participants
               JOIN games ON id = participants.game
               JOIN scoresheets ON scoresheets.game = number
               WHERE player = ? AND holder = 'person'
               GROUP BY number ORDER BY number";
    let mut statement = db.prepare_cached(sql)?;
    let games = statement.query_map([player], read_played)?;
    games.filter_map(Result::transpose).collect()
}

/// `None` for a damaged game, or one that the player played against themselves.
fn read_played(row: &Row<'_>) -> rusqlite::Result<Option<Played>> {
    let Some(sheet) = Scoresheet::from_code(&row.get::<_, String>("sheet")?) else {
        return Ok(None);
    };
    let numbers: String = row.get("seats")?;
    let seats = numbers
        .split(',')
        .filter_map(|number| Seat::from_number(number.parse().ok()?));
    let Some(seat) = sheet.first_of_one_side(seats) else {
        return Ok(None);
    };
    Ok(Some(Played {
        id: row.get("id")?,
        time: row.get("time")?,
        day: row.get("day")?,
        sheet,
        seat,
    }))
}
