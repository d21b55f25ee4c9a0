//! The administrators' page, and the buttons that they have on others.

use serde_json::{Value, json};
use starhop_protocol::admin::{AdminAct, LogEntry, ReportInfo, Restricted};
use starhop_protocol::portal::{PortalButton, PortalPage, PortalRow, PortalSection, PortalSequel};
use starhop_words::{Text, say, text};

use super::parts::{
    Call, button, choice, facts, list, name_or_gap, page, player_row, row, section, to_page,
};
use super::service::{Portal, Reader};
use crate::error::{Answer, ApiError};
use crate::players::Person;

const DAYS_TO_CLEAR: [u32; 4] = [365, 180, 90, 30];

fn acting(act: &AdminAct) -> Call {
    Call::new("POST", "admin").with(json!(act))
}

impl Portal {
    pub(super) async fn admin(&self, reader: &Reader) -> Answer<PortalPage> {
        let person = reader
            .person()
            .cloned()
            .ok_or_else(ApiError::unauthorized)?;
        let info = self.admins.info(&person.unless_banned()?.id).await?;
        let sections = vec![
            list(
                text!("portal-reports"),
                info.reports.iter().map(report_row).collect(),
                text!("portal-no-reports"),
            ),
            list(
                text!("portal-restricted"),
                info.restricted.iter().map(restricted_row).collect(),
                text!("portal-restricted-help"),
            ),
            upkeep(info.is_registration_open),
            list(
                text!("portal-log"),
                info.log.iter().map(log_row).collect(),
                Text::default(),
            ),
        ];
        Ok(page(text!("portal-admin"), sections))
    }
}

fn upkeep(is_open: bool) -> PortalSection {
    let (note, toggle) = if is_open {
        (
            text!("portal-registration-open"),
            text!("portal-close-registration"),
        )
    } else {
        (
            text!("portal-registration-closed"),
            text!("portal-open-registration"),
        )
    };
    let clearing = |act: &AdminAct, label: Text, help: Text| {
        let spans =
            DAYS_TO_CLEAR.map(|days| (text!("portal-days", count = days), Value::from(days)));
        let days = choice("days", text!("portal-idle-for"), spans);
        acting(act)
            .then_tell(text!("portal-cleared"))
            .form_button(label, help, vec![days])
    };
    let days = DAYS_TO_CLEAR[0];
    let buttons = vec![
        button(toggle, acting(&AdminAct::Registration { open: !is_open })),
        clearing(
            &AdminAct::ClearGames { days },
            text!("portal-clear-games"),
            text!("portal-clear-games-help"),
        ),
        clearing(
            &AdminAct::ClearGuests { days },
            text!("portal-clear-guests"),
            text!("portal-clear-guests-help"),
        ),
    ];
    section(text!("portal-upkeep"), note, buttons)
}

fn report_row(report: &ReportInfo) -> PortalRow {
    let mut buttons = Vec::new();
    if let Some(game) = &report.game {
        buttons.push(button(
            text!("portal-see-table"),
            to_page(format!("table/{game}")),
        ));
    }
    buttons.push(button(
        text!("portal-close-report"),
        acting(&AdminAct::CloseReport {
            report: report.report,
        }),
    ));
    let reporter = name_or_gap(&report.reporter_name);
    let detail = text!(
        "portal-report-by",
        name = reporter,
        date = Text::date(&report.date),
        text = &report.text
    );
    PortalRow {
        buttons,
        ..player_row(&report.player, &report.player_name, detail)
    }
}

fn restricted_row(player: &Restricted) -> PortalRow {
    let restriction = if player.is_banned {
        text!("portal-banned")
    } else {
        text!("portal-muted")
    };
    player_row(&player.id, &player.name, restriction)
}

fn log_row(entry: &LogEntry) -> PortalRow {
    let name = name_or_gap(entry.subject_name.as_deref().unwrap_or_default());
    let act = text!(
        "portal-logged",
        act = &entry.act,
        name = name,
        subject = &entry.subject,
        count = entry.count
    );
    let admin = entry
        .admin_name
        .as_deref()
        .map_or_else(|| text!("portal-command-line"), name_or_gap);
    row(
        act,
        facts([admin, text!("portal-utc", time = Text::date(&entry.time))]),
    )
}

pub(super) fn end_game_button(game: &str) -> PortalButton {
    let call = acting(&AdminAct::EndGame {
        game: game.to_owned(),
    });
    call.form_button(
        text!("portal-end-game"),
        text!("portal-end-game-help"),
        Vec::new(),
    )
}

pub(super) fn powers_over(person: &Person) -> PortalSection {
    let player = || person.id.to_string();
    let muting = acting(&AdminAct::Mute {
        player: player(),
        muted: !person.is_muted,
    });
    let mute = if person.is_muted {
        text!("portal-unmute")
    } else {
        text!("portal-mute")
    };
    let mut buttons = vec![button(mute, muting)];
    let banning = acting(&AdminAct::Ban {
        player: player(),
        banned: !person.is_banned,
    });
    if person.is_banned {
        buttons.push(button(text!("portal-unban"), banning));
    } else {
        buttons.push(banning.form_button(
            text!("portal-ban"),
            text!("portal-ban-help"),
            Vec::new(),
        ));
    }
    if person.has_account {
        let words = say!("portal-reset-done", name = &person.name);
        let resetting = acting(&AdminAct::ResetPassword { player: player() })
            .then(PortalSequel::Codes { words });
        buttons.push(resetting.form_button(
            text!("portal-reset"),
            text!("portal-reset-help"),
            Vec::new(),
        ));
    }
    section(text!("portal-admin"), Text::default(), buttons)
}
