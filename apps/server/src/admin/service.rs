use std::sync::Arc;

use rusqlite::Connection;
use starhop_protocol::admin::{AdminAct, AdminInfo, NewReport};
use starhop_table::{Millis, is_blank, printable};
use starhop_words::text;

use super::queries::{self, Entry};
use crate::accounts::{RecoveryCode, erase_guests, is_admin, is_registration_open, reset_password};
use crate::error::{Answer, ApiError};
use crate::games::Games;
use crate::ids::{GameId, PlayerId};
use crate::limits::{FEWEST_DAYS_TO_CLEAR, OPEN_REPORTS_A_PLAYER, REPORT_CHARACTERS};
use crate::players::{Person, Players};
use crate::storage::Database;
use crate::tournaments::Tournaments;

const A_DAY: Millis = 24 * 60 * 60_000;

pub(crate) struct Admins {
    database: Database,
    games: Arc<Games>,
    tournaments: Arc<Tournaments>,
}

impl Admins {
    pub(crate) fn new(
        database: Database,
        games: Arc<Games>,
        tournaments: Arc<Tournaments>,
    ) -> Admins {
        Admins {
            database,
            games,
            tournaments,
        }
    }

    /// Never remembered, since the command line changes it behind the server's back.
    pub(crate) async fn includes(&self, player: PlayerId) -> Answer<bool> {
        self.database.read(move |db| is_admin(db, &player)).await
    }

    pub(crate) async fn is_registration_open(&self) -> Answer<bool> {
        self.database.read(is_registration_open).await
    }

    async fn check(&self, player: &PlayerId) -> Answer<()> {
        if !self.includes(player.clone()).await? {
            return Err(ApiError::forbidden("not_admin", text!("api-not-admin")));
        }
        Ok(())
    }

    pub(super) async fn report(&self, reporter: PlayerId, mut report: NewReport) -> Answer<()> {
        report.text = printable(&report.text).trim().to_owned();
        if is_blank(&report.text) || report.text.chars().count() > REPORT_CHARACTERS {
            return Err(ApiError::invalid(text!(
                "api-report-length",
                most = REPORT_CHARACTERS
            )));
        }
        self.games
            .players
            .find(report.player.clone().into())
            .await?;
        if let Some(game) = report.game.clone() {
            self.games.rooms().get(&game.into()).await?;
        }
        if !self
            .database
            .write(move |db| queries::add_report(db, &reporter, &report))
            .await?
        {
            return Err(ApiError::too_many(text!(
                "api-too-many-reports",
                most = OPEN_REPORTS_A_PLAYER
            )));
        }
        Ok(())
    }

    pub(crate) async fn info(&self, admin: &PlayerId) -> Answer<AdminInfo> {
        self.check(admin).await?;
        let reading = self.database.read(|db| {
            Ok(AdminInfo {
                is_registration_open: is_registration_open(db)?,
                reports: queries::open_reports(db)?,
                log: queries::log(db)?,
                restricted: queries::restricted(db)?,
            })
        });
        reading.await
    }

    /// Returns the code of a password that has been reset.
    pub(super) async fn act(&self, admin: PlayerId, act: AdminAct) -> Answer<Option<RecoveryCode>> {
        self.check(&admin).await?;
        let entry = |act, subject: String| Entry::new(Some(admin.clone()), act, subject);
        match act {
            AdminAct::ResetPassword { player } => {
                return self
                    .reset(entry("reset_password", player.clone()), player)
                    .await
                    .map(Some);
            }
            AdminAct::Registration { open } => {
                let entry = entry(
                    if open {
                        "open_registration"
                    } else {
                        "close_registration"
                    },
                    String::new(),
                );
                self.logged(entry, move |db| queries::set_registration(db, open))
                    .await?;
            }
            AdminAct::CloseReport { report } => {
                let entry = entry("close_report", report.to_string());
                self.logged(entry, move |db| queries::close_report(db, report))
                    .await?;
            }
            AdminAct::Mute { player, muted } => {
                let entry = entry(if muted { "mute" } else { "unmute" }, player.clone());
                let person = self.ordinary(player).await?;
                self.change(entry, person, move |db, id| {
                    queries::set_muted(db, id, muted)
                })
                .await?;
            }
            AdminAct::Ban { player, banned } => {
                let entry = entry(if banned { "ban" } else { "unban" }, player.clone());
                let person = self.ordinary(player).await?;
                let id = person.id.clone();
                self.change(entry, person, move |db, id| {
                    queries::set_banned(db, id, banned)
                })
                .await?;
                if banned {
                    self.tournaments.bar(&id).await?;
                }
            }
            AdminAct::EndGame { game } => {
                self.end_game(entry("end_game", game.clone()), game.into())
                    .await?
            }
            AdminAct::ClearGames { days } => {
                let mut entry = entry("clear_games", checked(days)?.to_string());
                entry.count = self
                    .games
                    .rooms()
                    .clear_abandoned(Millis::from(days) * A_DAY)
                    .await?;
                self.logged(entry, |_| Ok(1)).await?;
            }
            AdminAct::ClearGuests { days } => {
                let mut entry = entry("clear_guests", checked(days)?.to_string());
                entry.count = self.clear_guests(days).await?;
                self.logged(entry, |_| Ok(1)).await?;
            }
        }
        Ok(None)
    }

    /// Statements that change no row are a repeat, and are not logged again.
    async fn logged(
        &self,
        entry: Entry,
        statements: impl Fn(&Connection) -> rusqlite::Result<usize> + Send + 'static,
    ) -> Answer<()> {
        self.database
            .write(move |db| log_if_changed(db, &entry, statements(db)?))
            .await
    }

    async fn change(
        &self,
        entry: Entry,
        person: Person,
        statements: impl Fn(&Connection, &PlayerId) -> rusqlite::Result<usize> + Send + 'static,
    ) -> Answer<()> {
        let id = person.id.clone();
        let changing = self.games.players.change(&person.id, move |db| {
            log_if_changed(db, &entry, statements(db, &id)?)
        });
        changing.await
    }

    /// Only the host, at the command line, has power over an administrator.
    async fn ordinary(&self, player: String) -> Answer<Person> {
        let person = self.games.players.find(player.into()).await?;
        if self.includes(person.id.clone()).await? {
            return Err(ApiError::conflict("refused", text!("api-is-admin")));
        }
        Ok(person)
    }

    async fn reset(&self, entry: Entry, player: String) -> Answer<RecoveryCode> {
        let person = self.ordinary(player).await?;
        if !person.has_account {
            return Err(ApiError::conflict("refused", text!("api-is-guest")));
        }
        let code = RecoveryCode::random();
        let hash = code.hash();
        self.change(entry, person, move |db, id| {
            reset_password(db, id, hash).map(|()| 1)
        })
        .await?;
        Ok(code)
    }

    async fn end_game(&self, entry: Entry, game: GameId) -> Answer<()> {
        let room = self.games.rooms().get(&game).await?;
        if room.hosted().await.record().is_called_off() {
            return Ok(());
        }
        room.change(|change| change.call_off()).await?;
        self.logged(entry, |_| Ok(1)).await
    }

    async fn clear_guests(&self, days: u32) -> Answer<usize> {
        let mut cleared = 0;
        let mut after = String::new();
        loop {
            let erasing = self.games.players.change_several(move |db| {
                let guests = erase_guests(db, days, &after)?;
                Ok((guests.clone(), guests))
            });
            let guests = erasing.await?;
            cleared += guests.len();
            let Some(last) = guests.last() else {
                return Ok(cleared);
            };
            after = last.to_string();
        }
    }
}

fn log_if_changed(db: &Connection, entry: &Entry, changed_rows: usize) -> rusqlite::Result<()> {
    if changed_rows > 0 {
        entry.write(db)?;
    }
    Ok(())
}

fn checked(days: u32) -> Answer<u32> {
    if days < FEWEST_DAYS_TO_CLEAR {
        return Err(ApiError::invalid(text!(
            "api-too-few-days",
            least = FEWEST_DAYS_TO_CLEAR
        )));
    }
    Ok(days)
}

impl AsRef<Players> for Admins {
    fn as_ref(&self) -> &Players {
        &self.games.players
    }
}
