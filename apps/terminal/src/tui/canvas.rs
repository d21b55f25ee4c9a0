//! The few widgets that screens are made of. Each notes what a click on it means.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Constraint, Margin, Position, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::cursor::Cursor;
use super::hints::{self, Hint};
use super::input::{ClickMap, Input};
use super::layout::{cells, rows_around};
use super::look::{CHOSEN, Glyph, Look, MUTED};

/// The room that a list keeps before each row, to point at the chosen one.
pub(super) const POINTER_WIDTH: usize = 2;
const POPUP_MARGIN: Margin = Margin::new(2, 1);
const POPUP_WIDTH: u16 = 34;

pub(super) struct Canvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) look: Look,
    clicks: ClickMap,
    caret: Option<Position>,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(buffer: &'a mut Buffer, look: Look) -> Canvas<'a> {
        Canvas {
            buffer,
            look,
            clicks: ClickMap::default(),
            caret: None,
        }
    }

    pub(super) fn finish(self) -> (ClickMap, Option<Position>) {
        self.look.restrict(self.buffer);
        (self.clicks, self.caret)
    }

    pub(super) fn on_click(&mut self, area: Rect, input: Input) {
        self.clicks.add(area, input);
    }

    /// Shows the terminal's own cursor, which is also where an input method opens its window.
    pub(super) fn put_caret(&mut self, position: Position) {
        self.caret = Some(position);
    }

    /// Draws one line, cut off if it is too long.
    pub(super) fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        let line = line.into();
        self.row(area, &self.look.glyphs(&line), line.alignment);
    }

    /// Draws text, wrapped at the spaces.
    pub(super) fn text<'t>(&mut self, area: Rect, text: impl Into<Text<'t>>) {
        self.text_from(area, text, 0);
    }

    /// Draws wrapped text without its first `skipped` rows.
    pub(super) fn text_from<'t>(&mut self, area: Rect, text: impl Into<Text<'t>>, skipped: usize) {
        let mut text = text.into();
        for line in &mut text.lines {
            line.style = text.style.patch(line.style);
        }
        let mut rows = Vec::new();
        for line in &text.lines {
            for row in self.look.wrap(line, area.width.into()) {
                rows.push((row, line.alignment.or(text.alignment)));
            }
        }
        for ((row, alignment), place) in rows.iter().skip(skipped).zip(area.rows()) {
            self.row(place, row, *alignment);
        }
    }

    fn row(&mut self, area: Rect, glyphs: &[Glyph<'_>], alignment: Option<Alignment>) {
        let area = area.intersection(self.buffer.area);
        if area.is_empty() {
            return;
        }
        let spare = area.width.saturating_sub(cells(Glyph::width_of(glyphs)));
        let mut x = match alignment {
            Some(Alignment::Right) => area.x + spare,
            Some(Alignment::Center) => area.x + spare / 2,
            Some(Alignment::Left) | None => area.x,
        };
        for glyph in glyphs {
            let end = x.saturating_add(cells(glyph.width));
            if end > area.right() {
                return;
            }
            for covered in x..end {
                let cell = &mut self.buffer[(covered, area.y)];
                cell.set_char(' ').set_style(glyph.style);
            }
            self.buffer[(x, area.y)].set_symbol(glyph.symbol);
            x = end;
        }
    }

    /// Draws as many hints as fit, in order.
    pub(super) fn hints(&mut self, area: Rect, hints: Vec<Hint>) {
        for (hint, place) in hints::arranged(hints, area, self.look) {
            self.line(place, hint.line());
            self.on_click(place, Input::Key(hint.code));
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

    /// Draws some lines in a box in the middle of `area`.
    pub(super) fn popup(&mut self, area: Rect, lines: Vec<Line<'_>>) {
        let width = area.width.min(POPUP_WIDTH + 2 * POPUP_MARGIN.horizontal);
        let inner_width = width.saturating_sub(2 * POPUP_MARGIN.horizontal);
        let inner_height = cells(self.look.height(&lines, inner_width));
        let outer = area.centered(
            Constraint::Length(width),
            Constraint::Length(inner_height.saturating_add(2 * POPUP_MARGIN.vertical)),
        );
        Clear.render(outer, self.buffer);
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(MUTED)
            .render(outer, self.buffer);
        // A click on the box must not reach the holes under it.
        self.on_click(outer, Input::Key(KeyCode::Null));
        self.text(outer.inner(POPUP_MARGIN), lines);
    }
}
