//! The page for a whole room. Nobody scrolls it, so whatever does not fit takes its turn.

use starhop_protocol::TableShape;
use starhop_protocol::portal::{PortalBoard, PortalSection};
use starhop_table::Millis;
use starhop_tournament::{Stage, Standing};
use starhop_words::{Text, text};

use super::shown::{Shown, Table};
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
        let main = self.tables_on_show(shown).await;
        progress.invitation = shown.invitation().and_then(|section| section.invitation);
        vec![main, progress, standings]
    }

    /// Live boards and the list of wooden ones take turns.
    async fn tables_on_show(&self, shown: &Shown<'_>) -> PortalSection {
        let (mut live, others): (Vec<_>, Vec<_>) = shown
            .round(shown.play.round)
            .into_iter()
            .partition(|table| table.game.is_some());
        if live.len() > BOARDS && live.iter().any(|table| table.pairing.is_pending()) {
            live.retain(|table| table.pairing.is_pending());
        }
        let mut turns = in_turns(&live, BOARDS);
        if live.is_empty() || others.iter().any(|table| table.pairing.awaits_organiser()) {
            turns.extend(in_turns(&others, LINES));
        }
        let mut section = PortalSection::default();
        for table in shown.whose_turn(turns) {
            match self.board(shown, table).await {
                Some(board) => section.boards.push(board),
                None => section.rows.push(shown.table_row(table)),
            }
        }
        section
    }

    /// `None` if it has no game that can be read.
    async fn board(&self, shown: &Shown<'_>, table: &Table<'_>) -> Option<PortalBoard> {
        let game = table.game.clone()?;
        let pairing = table.pairing;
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
            shape: TableShape::of(rules),
            names: shown
                .names_at(pairing)
                .iter()
                .map(Text::to_string)
                .collect(),
            status: status.to_string(),
        })
    }
}

/// As few parts as will do, and of about the same size.
fn in_turns<T>(all: &[T], at_once: usize) -> Vec<&[T]> {
    let turns = all.len().div_ceil(at_once).max(1);
    all.chunks(all.len().div_ceil(turns).max(1)).collect()
}

impl Shown<'_> {
    fn whose_turn<'a, T>(&self, turns: Vec<&'a [T]>) -> &'a [T] {
        let turn = ((self.now / TURN) as usize).checked_rem(turns.len());
        turn.map_or(&[], |turn| turns[turn])
    }

    fn projected_standings(&self) -> PortalSection {
        let shown = self.whose_turn(in_turns(self.standings, LINES));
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
