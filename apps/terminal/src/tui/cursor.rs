//! Moving about in a list.

use crossterm::event::KeyCode;

use super::input::Input;

const PAGE: usize = 15;

/// The chosen row of a list.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    pub(super) row: usize,
}

impl Cursor {
    /// Past the end of any list, so that no row is chosen.
    pub(super) const NOWHERE: Cursor = Cursor { row: usize::MAX };

    /// Moves over `count` rows. Returns whether the input asks to open the chosen one.
    pub(super) fn input(&mut self, input: &Input, count: usize) -> bool {
        let last = count.saturating_sub(1);
        self.row = match *input {
            Input::Key(KeyCode::Up) if self.row == 0 => last,
            Input::Key(KeyCode::Up) => self.row - 1,
            Input::Key(KeyCode::Down) if self.row >= last => 0,
            Input::Key(KeyCode::Down) => self.row + 1,
            Input::Key(KeyCode::PageUp) => self.row.saturating_sub(PAGE),
            Input::Key(KeyCode::PageDown) => self.row + PAGE,
            Input::Key(KeyCode::Home) => 0,
            Input::Key(KeyCode::End) => last,
            Input::Scroll(by) => self.row.saturating_add_signed(by),
            Input::Row(row) => row,
            _ => self.row,
        };
        self.keep_within(count);
        count > 0 && matches!(input, Input::Key(KeyCode::Enter) | Input::Row(_))
    }

    pub(super) fn keep_within(&mut self, count: usize) {
        self.row = self.row.min(count.saturating_sub(1));
    }
}
