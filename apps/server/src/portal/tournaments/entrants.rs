//! Who has entered, and the invitation for those who have not.

use starhop_protocol::portal::{PortalRow, PortalSection};
use starhop_tournament::{Kind, Stage};
use starhop_words::{Text, text};

use super::shown::Shown;
use crate::portal::parts::{list, row, section, to_page};

impl Shown<'_> {
    pub(super) fn invitation(&self) -> Option<PortalSection> {
        self.play.check_entry().ok()?;
        Some(PortalSection {
            invitation: Some(self.path()),
            ..section(
                text!("tournament-invite"),
                text!("tournament-invite-help"),
                Vec::new(),
            )
        })
    }

    pub(super) fn entrants_sections(&self) -> Vec<PortalSection> {
        let is_listed = |&number: &usize| {
            !self.play.entrants[number].is_gone()
                || self.play.stage != Stage::Open
                || self.is_organiser
        };
        let listed: Vec<usize> = (0..self.play.entrants.len()).filter(is_listed).collect();
        let (shown, parts) = self.part_of("players", &listed);
        let rows = shown
            .iter()
            .map(|&number| self.entrant_row(number))
            .collect();
        let mut entrants = list(
            text!("tournament-entrants", count = self.play.field_size()),
            rows,
            text!("tournament-nobody-yet"),
        );
        entrants.buttons = self.adding_buttons();
        entrants.buttons.extend(parts);
        self.invitation().into_iter().chain([entrants]).collect()
    }

    fn entrant_row(&self, number: usize) -> PortalRow {
        let entrant = &self.play.entrants[number];
        let detail = match entrant.kind {
            Kind::Offline => text!("tournament-no-device"),
            Kind::Person if entrant.id == self.organised.organiser.to_string() => {
                text!("tournament-organiser")
            }
            _ => Text::default(),
        };
        let has_profile = entrant.kind == Kind::Person && !entrant.name.is_empty();
        PortalRow {
            is_marked: self.own == Some(number),
            target: has_profile.then(|| to_page(format!("players/{}", entrant.id))),
            buttons: self.buttons_for_entrant(number),
            ..row(self.name_with_status(number), detail)
        }
    }
}
