//! The standings, how they come about, and the files to take home.

use starhop_protocol::portal::{PortalGrid, PortalLine, PortalSection, PortalTarget};
use starhop_tournament::{Standing, System, Venue};
use starhop_words::{Text, say, text};

use super::shown::Shown;
use crate::portal::parts::{button, section, sentences};

impl Shown<'_> {
    pub(super) fn standings_sections(&self) -> [PortalSection; 2] {
        let (shown, parts) = self.part_of("standings", self.standings);
        let mut shown: Vec<&Standing> = shown.iter().collect();
        // In a long list, the reader finds themselves on every page.
        let own = self
            .standings
            .iter()
            .find(|standing| Some(standing.entrant) == self.own);
        if let Some(own) = own.filter(|own| !shown.contains(own)) {
            shown.insert(0, own);
        }
        let standings = PortalSection {
            grid: Some(self.standings_grid(shown)),
            ..section(
                text!("tournament-standings"),
                self.corrections_note(),
                parts,
            )
        };
        [standings, self.small_print()]
    }

    pub(super) fn standings_grid(&self, shown: Vec<&Standing>) -> PortalGrid {
        let points = if self.play.is_knockout() {
            say!("tournament-rounds-won")
        } else {
            say!("tournament-points")
        };
        let mut columns = vec![say!("tournament-rank"), say!("tournament-player"), points];
        columns.extend(
            self.play
                .tie_breaks()
                .iter()
                .map(|tie_break| tie_break.label().to_string()),
        );
        let line = |standing: &Standing| {
            self.line_of(
                standing,
                standing.rank,
                standing
                    .tie_breaks
                    .iter()
                    .map(|points| Text::decimal(points).to_string()),
            )
        };
        PortalGrid {
            columns,
            lines: shown.into_iter().map(line).collect(),
        }
    }

    pub(super) fn line_of(
        &self,
        standing: &Standing,
        lead: usize,
        figures: impl Iterator<Item = String>,
    ) -> PortalLine {
        let mut cells = vec![
            lead.to_string(),
            self.name_with_status(standing.entrant).to_string(),
            Text::decimal(standing.points).to_string(),
        ];
        cells.extend(figures);
        PortalLine {
            cells,
            is_marked: self.own == Some(standing.entrant),
            target: None,
        }
    }

    pub(super) fn corrections_note(&self) -> Text {
        match self
            .play
            .counted()
            .filter(|(_, pairing)| pairing.is_corrected)
            .count()
        {
            0 => Text::default(),
            count => text!("tournament-corrections", count = count),
        }
    }

    fn small_print(&self) -> PortalSection {
        let terms = self.play.terms;
        let rules = match terms.system {
            System::Knockout => vec![text!("tournament-knockout-rules")],
            System::Swiss if terms.is_duel() => vec![
                text!("tournament-swiss-points"),
                text!("tournament-swiss-ties"),
            ],
            System::Swiss => vec![
                text!("tournament-table-points"),
                text!("tournament-swiss-ties"),
            ],
            _ if terms.is_duel() => vec![
                text!("tournament-round-robin-points"),
                text!("tournament-round-robin-ties"),
            ],
            _ => vec![
                text!("tournament-table-points"),
                text!("tournament-round-robin-ties"),
            ],
        };
        let file = |label, name| {
            button(
                label,
                PortalTarget::File {
                    path: format!("{}/{name}", self.path()),
                },
            )
        };
        let mut buttons = vec![file(
            text!("tournament-download-standings"),
            "standings.csv",
        )];
        if self
            .play
            .counted()
            .any(|(_, pairing)| pairing.venue == Venue::Played)
        {
            buttons.push(file(text!("tournament-download-games"), "games.hop"));
        }
        section(Text::default(), sentences(rules), buttons)
    }
}
