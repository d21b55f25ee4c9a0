//! The `reports`, `admin_log` and `settings` tables, and the restrictions in `players`.

use rusqlite::{Connection, params};
use starhop_protocol::admin::{LogEntry, NewReport, ReportInfo, Restricted};

use crate::ids::PlayerId;
use crate::limits::{OPEN_REPORTS_A_PLAYER, PLAYERS_LISTED};
use crate::storage::Statements;

const ENTRIES_LISTED: u32 = 100;

/// A line of the log, yet to be written.
#[derive(Clone)]
pub(super) struct Entry {
    admin: Option<PlayerId>,
    act: &'static str,
    subject: String,
    pub(super) count: usize,
}

impl Entry {
    pub(super) fn new(admin: Option<PlayerId>, act: &'static str, subject: String) -> Entry {
        Entry {
            admin,
            act,
            subject,
            count: 0,
        }
    }

    pub(super) fn write(&self, db: &Connection) -> rusqlite::Result<()> {
        let sql = "INSERT INTO admin_log (time, admin, act, subject, count) VALUES (unixepoch(), ?, ?, ?, ?)";
        db.run(
            sql,
            params![self.admin, self.act, self.subject, self.count as i64],
        )?;
        Ok(())
    }
}

pub(super) fn log(db: &Connection) -> rusqlite::Result<Vec<LogEntry>> {
    let sql = "SELECT strftime('%F %R', time, 'unixepoch') AS moment, act, subject, count,
                      iif(admin IS NULL, NULL, coalesce((SELECT name FROM players WHERE id = admin), '')) AS admin_name,
                      (SELECT name FROM players WHERE id = subject) AS subject_name
               FROM admin_log ORDER BY number DESC LIMIT ?";
    db.all_rows(sql, [ENTRIES_LISTED], |row| {
        Ok(LogEntry {
            time: row.get("moment")?,
            admin_name: row.get("admin_name")?,
            act: row.get("act")?,
            subject: row.get("subject")?,
            subject_name: row.get("subject_name")?,
            count: row.get("count")?,
        })
    })
}

/// Returns whether there was room for it. One that is sent twice is kept once.
pub(super) fn add_report(
    db: &Connection,
    reporter: &PlayerId,
    report: &NewReport,
) -> rusqlite::Result<bool> {
    let twin =
        "SELECT 1 FROM reports WHERE reporter = ? AND player = ? AND text = ? AND NOT is_closed";
    if db.has_row(twin, params![reporter, report.player, report.text])? {
        return Ok(true);
    }
    let sql = "INSERT INTO reports (time, reporter, player, game, text) SELECT unixepoch(), ?1, ?2, ?3, ?4
               WHERE (SELECT count(*) FROM reports WHERE reporter = ?1 AND NOT is_closed) < ?5";
    Ok(db.run(
        sql,
        params![
            reporter,
            report.player,
            report.game,
            report.text,
            OPEN_REPORTS_A_PLAYER
        ],
    )? == 1)
}

pub(super) fn open_reports(db: &Connection) -> rusqlite::Result<Vec<ReportInfo>> {
    let sql = "SELECT number, date(time, 'unixepoch') AS day, player, game, text,
                      coalesce((SELECT name FROM players WHERE id = reporter), '') AS reporter_name,
                      coalesce((SELECT name FROM players WHERE id = player), '') AS player_name
               FROM reports WHERE NOT is_closed ORDER BY number LIMIT ?";
    db.all_rows(sql, [ENTRIES_LISTED], |row| {
        Ok(ReportInfo {
            report: row.get("number")?,
            date: row.get("day")?,
            reporter_name: row.get("reporter_name")?,
            player: row.get("player")?,
            player_name: row.get("player_name")?,
            game: row.get("game")?,
            text: row.get("text")?,
        })
    })
}

pub(super) fn close_report(db: &Connection, report: i64) -> rusqlite::Result<usize> {
    db.run(
        "UPDATE reports SET is_closed = 1 WHERE number = ? AND NOT is_closed",
        [report],
    )
}

pub(super) fn restricted(db: &Connection) -> rusqlite::Result<Vec<Restricted>> {
    let sql = "SELECT id, name, is_muted, is_banned FROM players WHERE is_muted OR is_banned ORDER BY name LIMIT ?";
    db.all_rows(sql, [PLAYERS_LISTED], |row| {
        Ok(Restricted {
            id: row.get("id")?,
            name: row.get("name")?,
            is_muted: row.get("is_muted")?,
            is_banned: row.get("is_banned")?,
        })
    })
}

// Each of these returns how many rows it changed, which is none if it has been done already.

pub(super) fn set_muted(
    db: &Connection,
    player: &PlayerId,
    is_muted: bool,
) -> rusqlite::Result<usize> {
    db.run(
        "UPDATE players SET is_muted = ?1 WHERE id = ?2 AND is_muted != ?1",
        params![is_muted, player],
    )
}

pub(super) fn set_banned(
    db: &Connection,
    player: &PlayerId,
    is_banned: bool,
) -> rusqlite::Result<usize> {
    db.run(
        "UPDATE players SET is_banned = ?1 WHERE id = ?2 AND is_banned != ?1",
        params![is_banned, player],
    )
}

pub(super) fn set_registration(db: &Connection, is_open: bool) -> rusqlite::Result<usize> {
    db.run(
        "UPDATE settings SET is_registration_open = ?1 WHERE is_registration_open != ?1",
        [is_open],
    )
}

pub(super) fn set_admin(
    db: &Connection,
    player: &PlayerId,
    is_admin: bool,
) -> rusqlite::Result<usize> {
    db.run(
        "UPDATE accounts SET is_admin = ? WHERE player = ?",
        params![is_admin, player],
    )
}
