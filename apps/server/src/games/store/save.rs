//! One change to a game, as rows.

use rusqlite::{Connection, named_params, params};
use starhop_rules::Seat;

use super::chat::Said;
use super::participants::{self, Seating};
use super::records::RecordChange;
use super::{chat, events};
use crate::games::event::{Announcement, Event, EventKind};
use crate::games::hosted::Hosted;
use crate::ids::{GameId, PlayerId};
use crate::ratings::RatedResult;
use crate::storage::Statements;

/// The `due` of a game in which a computer is to move.
pub(super) const DUE_AT_ONCE: i64 = 0;
/// The `ending` of a game that was called off. It has no results.
pub(crate) const CANCELLED: &str = "cancelled";

/// The columns that are written once.
struct Creation {
    creator: PlayerId,
    is_creator_seated: bool,
    is_public: bool,
    rules: String,
    clock: Option<String>,
}

struct GameResult {
    ending: &'static str,
    places: Vec<usize>,
    rated: Option<RatedResult>,
}

/// Everything that one change writes. It is worked out beforehand, to spare the writer's thread,
/// and leaves out what has not changed. A plain move takes four statements.
pub(super) struct Save {
    id: GameId,
    creation: Option<Creation>,
    due: Option<i64>,
    position: String,
    moves: usize,
    turn: Option<Seat>,
    state: String,
    record: RecordChange,
    seatings: Vec<Seating>,
    result: Option<GameResult>,
    said: Option<Said>,
    events: Vec<Event>,
}

impl Save {
    /// `before` is what is on disk, except that its moves may be on loan to `after`.
    pub(super) fn new(
        before: Option<&Hosted>,
        after: &Hosted,
        said: Option<Said>,
    ) -> serde_json::Result<Save> {
        let seatings = Seating::between(before, after);
        let record = match after.entries_on_disk {
            Some(saved_entries) if seatings.is_empty() && !after.is_over() => {
                RecordChange::moves_after(after, saved_entries)
            }
            _ => RecordChange::whole(after),
        };
        let mut save = Save {
            id: after.id.clone(),
            creation: None,
            due: due(after),
            position: after.game().position().to_string(),
            moves: after.game().move_count(),
            turn: after.game().turn(),
            state: serde_json::to_string(&after.state)?,
            record,
            seatings,
            result: None,
            said,
            events: Event::between(before, after),
        };
        if before.is_none() {
            save.creation = Some(Creation::of(after));
        }
        if !before.is_some_and(Hosted::is_over) {
            save.result = GameResult::of(after);
        }
        Ok(save)
    }

    pub(super) fn write(&self, db: &Connection) -> rusqlite::Result<Vec<Announcement>> {
        if let Some(creation) = &self.creation {
            creation.write(db, &self.id)?;
        }
        let mut announcements = Vec::new();
        let mut turn_event = None;
        for event in &self.events {
            let announcement = events::add(db, event)?;
            if matches!(event.kind, EventKind::Turn | EventKind::Ended) {
                events::forget_turn(db, &self.id)?;
            }
            if event.kind == EventKind::Turn {
                turn_event = Some(announcement.number.0);
            }
            announcements.push(announcement);
        }
        self.write_game(db, turn_event)?;
        self.record.write(db, &self.id)?;
        for seating in &self.seatings {
            seating.write(db, &self.id)?;
        }
        if let Some(result) = &self.result {
            result.write(db, &self.id)?;
        }
        if let Some(said) = &self.said {
            chat::add(db, &self.id, said)?;
        }
        Ok(announcements)
    }

    /// It does not name `ending`, which would make SQLite rewrite two more indexes for every move.
    fn write_game(&self, db: &Connection, turn_event: Option<i64>) -> rusqlite::Result<()> {
        let sql = "UPDATE games
                   SET due = :due, turn_event = coalesce(:turn_event, turn_event),
                       position = :position, moves = :moves, turn = :turn, state = :state
                   WHERE id = :id";
        db.prepare_cached(sql)?.execute(named_params! {
            ":due": self.due,
            ":turn_event": turn_event,
            ":position": self.position,
            ":moves": self.moves as i64,
            ":turn": self.turn.map(|seat| seat.number() as i64),
            ":state": self.state,
            ":id": self.id,
        })?;
        Ok(())
    }
}

/// When the server must next act in a game, whether or not anyone is looking at it.
fn due(hosted: &Hosted) -> Option<i64> {
    if hosted.computer_to_move().is_some() {
        return Some(DUE_AT_ONCE);
    }
    let deadline = hosted.deadline()?;
    Some(i64::try_from(deadline).unwrap_or(i64::MAX))
}

impl Creation {
    fn of(hosted: &Hosted) -> Creation {
        Creation {
            creator: hosted.host().clone(),
            is_creator_seated: hosted.is_seated(hosted.host()),
            is_public: hosted.is_public,
            rules: hosted.game().rules().to_string(),
            clock: hosted.table().time_control().map(|clock| clock.to_string()),
        }
    }

    /// The columns that every change writes are left blank here.
    fn write(&self, db: &Connection, game: &GameId) -> rusqlite::Result<()> {
        let sql = "INSERT INTO games (id, created, creator, public, rules, clock,
                                      position, moves, state, record)
                   VALUES (?, unixepoch(), ?, ?, ?, ?, '', 0, '', '')";
        db.prepare_cached(sql)?.execute(params![
            game,
            self.creator,
            self.is_public,
            self.rules,
            self.clock
        ])?;
        if !self.is_creator_seated {
            participants::keep_listed(db, &self.creator, game)?;
        }
        Ok(())
    }
}

impl GameResult {
    fn of(hosted: &Hosted) -> Option<GameResult> {
        if hosted.record.is_called_off() {
            return Some(GameResult {
                ending: CANCELLED,
                places: Vec::new(),
                rated: None,
            });
        }
        Some(GameResult {
            ending: hosted.record.ending()?.name(),
            places: hosted.game().places()?,
            rated: hosted.rated_result(),
        })
    }

    fn write(&self, db: &Connection, game: &GameId) -> rusqlite::Result<()> {
        let sql = "UPDATE games
                   SET ending = ?, turn_event = NULL, ended_at = CAST(unixepoch('subsec') * 1e6 AS INTEGER)
                   WHERE id = ?";
        db.prepare_cached(sql)?
            .execute(params![self.ending, game])?;
        for (seat, &place) in (1_i64..).zip(&self.places) {
            db.prepare_cached("INSERT INTO results (game, seat, place) VALUES (?, ?, ?)")?
                .execute(params![game, seat, place as i64])?;
        }
        db.run("UPDATE participants SET is_over = 1 WHERE game = ?", [game])?;
        if let Some(rated) = &self.rated {
            rated.write(db, game)?;
        }
        Ok(())
    }
}
