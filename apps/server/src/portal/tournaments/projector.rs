//! The page for a whole room. Nobody scrolls it, so whatever does not fit takes its turn.

use starhop_protocol::TableShape;
use starhop_protocol::portal::{PortalBoard, PortalSection};
use starhop_table::Millis;
use starhop_tournament::{Pairing, Stage, Standing};
use starhop_words::{Text, text};

use super::shown::Shown;
use crate::portal::parts::{list, row, section};
use crate::portal::service::Portal;

const TURN: Millis = 12_000;
const BOARDS: usize = 6;
const LINES: usize = 10;
/// Up to the first tie-break.
const COLUMNS_BESIDE_BOARDS: usize = 4;
const STAGES: usize = 3;

impl Portal {
    pub(super) async fn projector(&self, shown: &Shown<'_>) -> Vec<PortalSection> {
        let mut progress = shown.progress();
        let standings = shown.projected_standings();
        if shown.play.stage == Stage::Open {
            return shown
                .invitation()
                .into_iter()
                .chain([progress, standings])
                .collect();
        }
        if shown.play.stage == Stage::Ended {
            return vec![shown.overview(standings), progress];
        }
        let round = shown.round(shown.play.round);
        let has_wooden_board = round.iter().any(|&(number, pairing)| {
            pairing.is_pending() && shown.organised.game_of(number).is_none()
        });
        let mut live: Vec<_> = round
            .iter()
            .filter(|&&(number, _)| shown.organised.game_of(number).is_some())
            .collect();
        if live.len() > BOARDS {
            live.retain(|(_, pairing)| pairing.is_pending());
        }
        let mut main = PortalSection::default();
        for &&(number, pairing) in shown.in_turn(&live, BOARDS) {
            main.boards.extend(self.board(shown, number, pairing).await);
        }
        if main.boards.is_empty() || has_wooden_board {
            let mut tables: Vec<_> = (1..).zip(round).collect();
            if !main.boards.is_empty() {
                tables.retain(|&(_, (number, _))| shown.organised.game_of(number).is_none());
            }
            let rows = shown.in_turn(&tables, LINES - main.boards.len()).iter();
            main.rows = rows
                .map(|&(table, (number, pairing))| shown.table_row(table, number, pairing))
                .collect();
        }
        progress.invitation = shown.invitation().and_then(|section| section.invitation);
        vec![main, progress, standings]
    }

    /// `None` if its game cannot be read.
    async fn board(
        &self,
        shown: &Shown<'_>,
        number: usize,
        pairing: &Pairing,
    ) -> Option<PortalBoard> {
        let game = shown.organised.game_of(number)?;
        let glance = self.games.glance(&game).await.ok()?;
        let rules = glance.position.rules();
        let status = if pairing.is_pending() {
            text!("count-moves", count = glance.moves)
        } else {
            shown.result_of(pairing, true)
        };
        Some(PortalBoard {
            game: game.into(),
            rules: rules.to_string(),
            position: glance.position.to_string(),
            shape: TableShape::of(&rules),
            names: shown
                .names_at(pairing)
                .iter()
                .map(Text::to_string)
                .collect(),
            status: status.to_string(),
        })
    }
}

impl Shown<'_> {
    fn in_turn<'a, T>(&self, all: &'a [T], at_once: usize) -> &'a [T] {
        let turns = all.len().div_ceil(at_once).max(1);
        let turn = (self.now / TURN) as usize % turns;
        all.chunks(all.len().div_ceil(turns).max(1))
            .nth(turn)
            .unwrap_or_default()
    }

    fn projected_standings(&self) -> PortalSection {
        let shown = self.in_turn(self.standings, LINES);
        if self.play.round == 0 {
            let name_row =
                |standing: &Standing| row(self.name_with_status(standing.entrant), Text::default());
            return list(
                text!("tournament-entrants", count = self.play.field_size()),
                shown.iter().map(name_row).collect(),
                text!("tournament-nobody-yet"),
            );
        }
        let mut grid = self.standings_grid(shown.iter().collect());
        let columns = if self.play.stage == Stage::Ended {
            usize::MAX
        } else {
            COLUMNS_BESIDE_BOARDS
        };
        grid.columns.truncate(columns);
        for line in &mut grid.lines {
            line.cells.truncate(columns);
            line.is_marked = false;
        }
        PortalSection {
            grid: Some(grid),
            ..section(
                text!("tournament-standings"),
                self.corrections_note(),
                Vec::new(),
            )
        }
    }

    fn overview(&self, standings: PortalSection) -> PortalSection {
        if self.play.is_knockout() {
            self.bracket_section(STAGES)
        } else {
            standings
        }
    }
}
