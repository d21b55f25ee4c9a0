//! Ways of dividing a screen that several of them share.

use std::ops::Range;

use ratatui::layout::{Constraint, Layout, Margin, Rect};

/// On a wider screen, the list and its picture would drift too far apart.
const WIDEST_PAGE: u16 = 140;

/// A count of rows or columns, as ratatui takes it.
pub(super) fn cells(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

/// A column for a list and, if there is room, one for a picture beside it.
pub(super) fn list_and_picture(area: Rect, list_width: usize) -> [Rect; 2] {
    let page = area
        .inner(Margin::new(1, 1))
        .centered_horizontally(Constraint::Max(WIDEST_PAGE));
    Layout::horizontal([Constraint::Length(cells(list_width)), Constraint::Fill(1)])
        .spacing(1)
        .areas(page)
}

/// An area without its last lines, and those lines with a margin at each side.
pub(super) fn body_and_foot(area: Rect, foot_lines: u16) -> [Rect; 2] {
    let body = Rect {
        height: area.height.saturating_sub(foot_lines),
        ..area
    };
    let foot = Rect {
        x: area.x + 1,
        y: body.bottom(),
        width: area.width.saturating_sub(2),
        height: area.height - body.height,
    };
    [body, foot]
}

/// Which of `count` rows to show in `room` lines, with `wanted` as near the middle as it can be.
pub(super) fn rows_around(wanted: usize, count: usize, room: usize) -> Range<usize> {
    let latest_first = count.saturating_sub(room);
    let first = wanted.saturating_sub(room / 2).min(latest_first);
    first..count.min(first + room)
}
