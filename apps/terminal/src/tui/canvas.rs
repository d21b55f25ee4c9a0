//! The few widgets that screens are made of. Each notes what a click on it means.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, Paragraph, Widget, Wrap};
use starhop_client::Client;
use starhop_rules::Hole;

use super::look::{ACCENT, BOLD, CHOSEN, Look, MUTED};
use super::screens::Screen;

const SMALLEST: (u16, u16) = (40, 23);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Key(KeyCode),
    /// Empties the line being typed.
    Clear,
    Paste(String),
    Scroll(isize),
    /// A click on a row of the screen's list.
    Row(usize),
    Hole(Hole),
    Hover(Hole),
}

/// A key, what it is called on screen, and what it does.
pub(super) type KeyHelp = (KeyCode, String, String);

pub(super) fn key(letter: char, does: &str) -> KeyHelp {
    (KeyCode::Char(letter), letter.to_string(), does.to_owned())
}

pub(super) fn named_key(code: KeyCode, name: &str, does: &str) -> KeyHelp {
    (code, name.to_owned(), does.to_owned())
}

/// The chosen row of a list.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor(pub(super) usize);

impl Cursor {
    /// Moves over `count` rows. Returns whether the input asks to open the chosen one.
    pub(super) fn input(&mut self, input: &Input, count: usize) -> bool {
        let last = count.saturating_sub(1);
        self.0 = last.min(match *input {
            Input::Key(KeyCode::Up) => self.0.checked_sub(1).unwrap_or(last),
            Input::Key(KeyCode::Down) => {
                if self.0 >= last {
                    0
                } else {
                    self.0 + 1
                }
            }
            Input::Key(KeyCode::PageUp) => self.0.saturating_sub(15),
            Input::Key(KeyCode::PageDown) => self.0 + 15,
            Input::Key(KeyCode::Home) => 0,
            Input::Key(KeyCode::End) => last,
            Input::Scroll(by) => self.0.saturating_add_signed(by),
            Input::Row(row) => row,
            _ => self.0,
        });
        count > 0 && matches!(input, Input::Key(KeyCode::Enter) | Input::Row(_))
    }
}

pub(super) struct Canvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) look: Look,
    targets: Vec<(Rect, Input)>,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(buffer: &'a mut Buffer, look: Look) -> Canvas<'a> {
        Canvas {
            buffer,
            look,
            targets: Vec::new(),
        }
    }

    /// Draws a screen between its title and its key help.
    pub(super) fn draw(&mut self, screen: &mut dyn Screen, client: &Client) {
        let area = self.buffer.area;
        if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
            return self.text(
                area,
                format!(
                    "Starhop needs a window of at least {} by {}.",
                    SMALLEST.0, SMALLEST.1
                ),
            );
        }
        let [title, body, help] = Layout::vertical([
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(2),
        ])
        .areas(area);
        self.line(
            title,
            Line::from(vec![
                Span::styled(" ★ Starhop  ", ACCENT),
                Span::styled(screen.title(), BOLD),
            ]),
        );
        self.key_help(help, screen.keys());
        screen.draw(self, body, client);
    }

    pub(super) fn finish(self) -> Vec<(Rect, Input)> {
        self.look.restrict(self.buffer);
        self.targets
    }

    pub(super) fn on_click(&mut self, area: Rect, input: Input) {
        self.targets.push((area, input));
    }

    pub(super) fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        line.into().render(area, self.buffer);
    }

    pub(super) fn text<'t>(&mut self, area: Rect, text: impl Into<Text<'t>>) {
        Paragraph::new(text)
            .wrap(Wrap { trim: false })
            .render(area, self.buffer);
    }

    fn key_help(&mut self, area: Rect, keys: Vec<KeyHelp>) {
        let (mut x, mut y) = (area.x + 1, area.y);
        for (code, name, does) in keys {
            let line = Line::from(vec![
                Span::styled(name, ACCENT),
                Span::raw(format!(" {does}")),
            ]);
            let width = line.width() as u16;
            if x + width > area.right() {
                (x, y) = (area.x + 1, y + 1);
            }
            let place = Rect::new(x, y, width, 1).intersection(area);
            self.line(place, line);
            self.on_click(place, Input::Key(code));
            x += width + 2;
        }
    }

    /// Draws the rows around the chosen one.
    pub(super) fn list<'t>(
        &mut self,
        area: Rect,
        count: usize,
        Cursor(chosen): Cursor,
        mut row: impl FnMut(usize) -> Line<'t>,
    ) {
        let height = usize::from(area.height);
        let first = chosen
            .saturating_sub(height / 2)
            .min(count.saturating_sub(height));
        for (index, place) in (first..count).zip(area.rows()) {
            let mut line = row(index);
            line.spans
                .insert(0, Span::raw(if index == chosen { "▸ " } else { "  " }));
            if index == chosen {
                line.spans.iter_mut().for_each(|span| span.style = CHOSEN);
                self.buffer.set_style(place, CHOSEN);
            }
            self.line(place, line);
            self.on_click(place, Input::Row(index));
        }
    }

    /// A box in the middle of `area`. Returns its inside.
    pub(super) fn popup(&mut self, area: Rect, width: u16, height: u16) -> Rect {
        let outer = area.centered(
            Constraint::Length(width + 4),
            Constraint::Length(height + 2),
        );
        Clear.render(outer, self.buffer);
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(MUTED)
            .render(outer, self.buffer);
        self.on_click(outer, Input::Key(KeyCode::Null));
        outer.inner(Margin::new(2, 1))
    }
}

/// A column for a list and, if there is room, one for a picture beside it.
pub(super) fn list_and_picture(area: Rect, list_width: u16) -> [Rect; 2] {
    let area = area
        .inner(Margin::new(1, 1))
        .centered_horizontally(Constraint::Max(140));
    Layout::horizontal([Constraint::Length(list_width), Constraint::Fill(1)])
        .spacing(1)
        .areas(area)
}
