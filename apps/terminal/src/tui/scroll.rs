//! Reading text that is longer than its place.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::Canvas;
use super::input::Input;

#[derive(Default)]
pub(super) struct Scroll {
    /// The rows above the first one shown.
    skipped: usize,
    /// The rows that were on screen last time.
    page: usize,
}

impl Scroll {
    pub(super) fn input(&mut self, input: &Input) {
        self.skipped = match *input {
            Input::Key(KeyCode::Up) => self.skipped.saturating_sub(1),
            Input::Key(KeyCode::Down) => self.skipped.saturating_add(1),
            Input::Key(KeyCode::PageUp) => self.skipped.saturating_sub(self.page),
            Input::Key(KeyCode::PageDown | KeyCode::Char(' ')) => {
                self.skipped.saturating_add(self.page)
            }
            Input::Key(KeyCode::Home) => 0,
            Input::Key(KeyCode::End) => usize::MAX,
            Input::Scroll(by) => self.skipped.saturating_add_signed(by),
            _ => self.skipped,
        };
    }

    /// Draws columns of text side by side, which scroll together.
    pub(super) fn draw(&mut self, canvas: &mut Canvas<'_>, columns: Vec<(Rect, Vec<Line<'_>>)>) {
        let mut most_skipped = 0;
        for (area, lines) in &columns {
            self.page = area.height.into();
            let height = canvas.look.height(lines, area.width);
            most_skipped = most_skipped.max(height.saturating_sub(self.page));
        }
        self.skipped = self.skipped.min(most_skipped);
        for (area, lines) in columns {
            canvas.text_from(area, lines, self.skipped);
        }
    }
}
