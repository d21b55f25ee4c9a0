//! Where on the screen each hole lies.

use ratatui::layout::{Constraint, Position, Rect, Size};
use starhop_rules::Hole;

/// The star's columns are numbered from 0, and its rows from 1 at the bottom.
pub(super) const COLUMNS: u16 = 25;
pub(super) const ROWS: u16 = 17;
const ROW_LABEL_WIDTH: u16 = 2;

/// Characters from one column to the next, and from one row to the next.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) across: u16,
    pub(super) down: u16,
}

/// Largest first.
const STEPS: [Step; 6] = [
    Step { across: 5, down: 4 },
    Step { across: 4, down: 3 },
    Step { across: 3, down: 2 },
    Step { across: 2, down: 2 },
    Step { across: 2, down: 1 },
    Step { across: 1, down: 1 },
];

impl Step {
    /// The lines that belong to a hole above its centre, and as many below.
    pub(super) fn half_height(self) -> u16 {
        self.down / 2
    }

    fn board_size(self, is_labelled: bool) -> Size {
        let width = (COLUMNS + 1) * self.across + 1;
        let height = (ROWS - 1) * self.down + 1 + 2 * self.half_height();
        if is_labelled {
            Size::new(width + ROW_LABEL_WIDTH, height + 1)
        } else {
            Size::new(width, height)
        }
    }
}

pub(super) struct Grid {
    pub(super) area: Rect,
    pub(super) step: Step,
    /// Clockwise sixths of a turn.
    pub(super) turn: usize,
}

impl Grid {
    /// The largest grid that fits in `area`, if any does.
    pub(super) fn fit(area: Rect, turn: usize, is_labelled: bool) -> Option<Grid> {
        for step in STEPS {
            let size = step.board_size(is_labelled);
            if size.width <= area.width && size.height <= area.height {
                let area = area.centered(
                    Constraint::Length(size.width),
                    Constraint::Length(size.height),
                );
                return Some(Grid { area, step, turn });
            }
        }
        None
    }

    /// Of a column as it is shown, after turning.
    pub(super) fn x(&self, column: u16) -> u16 {
        self.area.right() - 1 - (COLUMNS - column) * self.step.across
    }

    /// Of a row as it is shown, after turning.
    pub(super) fn y(&self, row: u16) -> u16 {
        self.area.y + self.step.half_height() + (ROWS - row) * self.step.down
    }

    pub(super) fn centre(&self, hole: Hole) -> Position {
        let shown = hole.turned(self.turn);
        Position::new(self.x(shown.column() as u16), self.y(shown.row() as u16))
    }

    /// The characters that belong to a hole. Neighbours in a row share one column.
    pub(super) fn patch(&self, hole: Hole) -> Rect {
        let centre = self.centre(hole);
        let half_width = self.step.across;
        let half_height = self.step.half_height();
        Rect {
            x: centre.x - half_width,
            y: centre.y - half_height,
            width: 2 * half_width + 1,
            height: 2 * half_height + 1,
        }
    }
}
