//! The few widgets that screens are made of. Each notes what a click on it means.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, Paragraph, Widget, Wrap};

use super::cursor::Cursor;
use super::hints::Hint;
use super::input::{ClickMap, Input};
use super::layout::{cells, rows_around};
use super::look::{ACCENT, CHOSEN, Look, MUTED};

/// The room that a list keeps before each row, to point at the chosen one.
pub(super) const POINTER_WIDTH: usize = 2;
const GAP_BETWEEN_HINTS: u16 = 2;

pub(super) struct Canvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) look: Look,
    clicks: ClickMap,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(buffer: &'a mut Buffer, look: Look) -> Canvas<'a> {
        Canvas {
            buffer,
            look,
            clicks: ClickMap::default(),
        }
    }

    pub(super) fn finish(self) -> ClickMap {
        self.look.restrict(self.buffer);
        self.clicks
    }

    pub(super) fn on_click(&mut self, area: Rect, input: Input) {
        self.clicks.add(area, input);
    }

    /// Draws one line, cut off if it is too long.
    pub(super) fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        line.into().render(area, self.buffer);
    }

    /// Draws text, wrapped at the spaces.
    pub(super) fn text<'t>(&mut self, area: Rect, text: impl Into<Text<'t>>) {
        Paragraph::new(text)
            .wrap(Wrap { trim: false })
            .render(area, self.buffer);
    }

    /// Draws as many hints as fit, in order.
    pub(super) fn hints(&mut self, area: Rect, hints: Vec<Hint>) {
        let left = area.x + 1;
        let mut x = left;
        let mut y = area.y;
        for hint in hints {
            let line = Line::from(vec![
                Span::styled(hint.name, ACCENT),
                Span::raw(format!(" {}", hint.does)),
            ]);
            let width = cells(line.width());
            if x + width > area.right() {
                x = left;
                y += 1;
            }
            let place = Rect::new(x, y, width, 1).intersection(area);
            self.line(place, line);
            self.on_click(place, Input::Key(hint.code));
            x += width + GAP_BETWEEN_HINTS;
        }
    }

    /// Draws the rows around the chosen one. Only those are asked for.
    pub(super) fn list<'t>(
        &mut self,
        area: Rect,
        count: usize,
        cursor: Cursor,
        mut row: impl FnMut(usize) -> Line<'t>,
    ) {
        let shown = rows_around(cursor.row, count, area.height.into());
        for (index, place) in shown.zip(area.rows()) {
            let is_chosen = index == cursor.row;
            let pointer = if is_chosen { "▸ " } else { "  " };
            let mut line = row(index);
            line.spans.insert(0, Span::raw(pointer));
            if is_chosen {
                for span in &mut line.spans {
                    span.style = CHOSEN;
                }
                self.buffer.set_style(place, CHOSEN);
            }
            self.line(place, line);
            self.on_click(place, Input::Row(index));
        }
    }

    /// A box in the middle of `area`, with this much room inside. Returns its inside.
    pub(super) fn popup(&mut self, area: Rect, width: u16, height: u16) -> Rect {
        let margin = Margin::new(2, 1);
        let outer = area.centered(
            Constraint::Length(width + 2 * margin.horizontal),
            Constraint::Length(height + 2 * margin.vertical),
        );
        Clear.render(outer, self.buffer);
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(MUTED)
            .render(outer, self.buffer);
        // A click on the box must not reach the holes under it.
        self.on_click(outer, Input::Key(KeyCode::Null));
        outer.inner(margin)
    }
}
