//! Where on the screen each hole lies.

use std::ops::RangeInclusive;

use ratatui::layout::{Constraint, Position, Rect, Size};
use starhop_rules::{Hole, Star};

const ROW_LABEL_WIDTH: u16 = 2;

/// The columns that a board spans. Column `a` is 0.
pub(super) fn columns(star: Star) -> RangeInclusive<u16> {
    let middle = Hole::CENTRE.column() as u16;
    let reach = 3 * star.point_rows() as u16;
    middle - reach..=middle + reach
}

/// The rows that a board spans, upwards.
pub(super) fn rows(star: Star) -> RangeInclusive<u16> {
    let middle = Hole::CENTRE.row() as u16;
    let reach = 2 * star.point_rows() as u16;
    middle - reach..=middle + reach
}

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

    fn board_size(self, star: Star, is_labelled: bool) -> Size {
        let width = (columns(star).len() as u16 + 1) * self.across + 1;
        let height = (rows(star).len() as u16 - 1) * self.down + 1 + 2 * self.half_height();
        if is_labelled {
            Size::new(width + ROW_LABEL_WIDTH, height + 1)
        } else {
            Size::new(width, height)
        }
    }
}

pub(super) struct Grid {
    pub(super) star: Star,
    pub(super) area: Rect,
    pub(super) step: Step,
    /// Clockwise sixths of a turn.
    pub(super) turn: usize,
}

impl Grid {
    /// The largest grid that fits in `area`, if any does.
    pub(super) fn fit(star: Star, area: Rect, turn: usize, is_labelled: bool) -> Option<Grid> {
        for step in STEPS {
            let size = step.board_size(star, is_labelled);
            if size.width <= area.width && size.height <= area.height {
                let area = area.centered(
                    Constraint::Length(size.width),
                    Constraint::Length(size.height),
                );
                return Some(Grid {
                    star,
                    area,
                    step,
                    turn,
                });
            }
        }
        None
    }

    /// Of a column as it is shown, after turning.
    pub(super) fn x(&self, column: u16) -> u16 {
        self.area.right() - 1 - (columns(self.star).end() + 1 - column) * self.step.across
    }

    /// Of a row as it is shown, after turning.
    pub(super) fn y(&self, row: u16) -> u16 {
        self.area.y + self.step.half_height() + (rows(self.star).end() - row) * self.step.down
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
