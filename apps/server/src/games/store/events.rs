//! The `events` table.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use rusqlite::{Connection, Row, params};
use starhop_rules::Seat;

use crate::games::event::{Announcement, Event, EventKind, EventNumber};
use crate::ids::GameId;

const READ_AT_ONCE: u32 = 1_000;

impl ToSql for EventKind {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        let word = match self {
            EventKind::Created => "created",
            EventKind::Seated => "seated",
            EventKind::Started => "started",
            EventKind::Turn => "turn",
            EventKind::Ended => "ended",
        };
        Ok(word.into())
    }
}

impl FromSql for EventKind {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<EventKind> {
        match value.as_str()? {
            "created" => Ok(EventKind::Created),
            "seated" => Ok(EventKind::Seated),
            "started" => Ok(EventKind::Started),
            "turn" => Ok(EventKind::Turn),
            "ended" => Ok(EventKind::Ended),
            _ => Err(FromSqlError::InvalidType),
        }
    }
}

pub(super) fn add(db: &Connection, event: &Event) -> rusqlite::Result<Announcement> {
    let sql = "INSERT INTO events (game, kind, revision, seat, player) VALUES (?, ?, ?, ?, ?)";
    let number = db.prepare_cached(sql)?.insert(params![
        event.game,
        event.kind,
        event.revision as i64,
        event.seat.map(|seat| seat.number() as i64),
        event.player,
    ])?;
    Ok(Announcement {
        number: EventNumber(number),
        event: event.clone(),
    })
}

/// Deletes the turn that the game's row names. What follows that turn must have been added first,
/// or its number could be used again.
pub(super) fn forget_turn(db: &Connection, game: &GameId) -> rusqlite::Result<()> {
    let sql = "DELETE FROM events WHERE number = (SELECT turn_event FROM games WHERE id = ?)";
    db.prepare_cached(sql)?.execute([game])?;
    Ok(())
}

pub(crate) fn newest_event(db: &Connection) -> rusqlite::Result<EventNumber> {
    let sql = "SELECT coalesce(max(number), 0) FROM events";
    db.query_row(sql, [], |row| row.get(0).map(EventNumber))
}

/// The next few events, oldest first.
pub(crate) fn announcements_after(
    db: &Connection,
    number: EventNumber,
) -> rusqlite::Result<Vec<Announcement>> {
    let sql = "SELECT events.number, game, public, kind, revision, seat, player,
                      (SELECT json_group_array(player ORDER BY seat) FROM participants
                       WHERE game = games.id AND player IS NOT NULL) AS people
               FROM events JOIN games ON games.id = game
               WHERE events.number > ? ORDER BY events.number LIMIT ?";
    let mut statement = db.prepare_cached(sql)?;
    let announcements = statement.query_map(params![number.0, READ_AT_ONCE], read)?;
    announcements.collect()
}

fn read(row: &Row<'_>) -> rusqlite::Result<Announcement> {
    let seat: Option<u8> = row.get("seat")?;
    let event = Event {
        kind: row.get("kind")?,
        game: row.get("game")?,
        is_public: row.get("public")?,
        revision: row.get::<_, i64>("revision")? as u64,
        seat: seat.and_then(|number| Seat::from_number(number.into())),
        player: row.get("player")?,
        people: serde_json::from_str(&row.get::<_, String>("people")?).unwrap_or_default(),
    };
    Ok(Announcement {
        number: EventNumber(row.get("number")?),
        event,
    })
}
