//! The list from which to choose a change of seats.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;
use starhop_client::{SeatChange, View};
use starhop_words::say;

use super::cards;
use crate::tui::canvas::Canvas;
use crate::tui::cursor::Cursor;
use crate::tui::input::Input;
use crate::tui::layout::cells;
use crate::tui::look::BOLD;

const CARDS_WIDTH: u16 = 40;

/// It keeps the changes that it was opened with, so that none shifts under the cursor.
pub(super) struct SeatMenu {
    changes: Vec<SeatChange>,
    cursor: Cursor,
}

impl SeatMenu {
    pub(super) fn new(changes: &[SeatChange]) -> SeatMenu {
        SeatMenu {
            changes: changes.to_vec(),
            cursor: Cursor::default(),
        }
    }

    /// Returns the change once one is chosen.
    pub(super) fn input(&mut self, input: &Input) -> Option<SeatChange> {
        if !self.cursor.input(input, self.changes.len()) {
            return None;
        }
        self.changes.get(self.cursor.row).cloned()
    }

    /// Who sits where now, above the list.
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, view: &View) {
        let page = area.inner(Margin::new(1, 1));
        let room_for_cards = Rect {
            width: page.width.min(CARDS_WIDTH),
            height: page.height / 2,
            ..page
        };
        let cards_height = cells(cards::draw(canvas, room_for_cards, view));
        let [_, heading, list] = Layout::vertical([
            Constraint::Length(cards_height + 1),
            Constraint::Length(1),
            Constraint::Fill(1),
        ])
        .areas(page);
        canvas.line(heading, Line::styled(say!("app-change-seats"), BOLD));
        canvas.list(list, self.changes.len(), self.cursor, |row| {
            Line::raw(self.changes[row].label())
        });
    }
}
