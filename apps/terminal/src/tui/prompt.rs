//! Typing a line of text.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use starhop_table::printable;
use starhop_words::say;

use super::canvas::Canvas;
use super::hints::Hint;
use super::input::Input;
use super::look::{ACCENT, CHOSEN};
use crate::columns::tail;

const LONGEST: usize = 1_000;

/// A line being typed, and what it is for.
pub(super) struct Prompt<Purpose> {
    label: String,
    pub(super) text: String,
    pub(super) purpose: Purpose,
}

/// The keys that work while any prompt is open.
pub(super) fn prompt_hints() -> Vec<Hint> {
    let clear_key = say!("terminal-key-control-u");
    vec![
        Hint::enter(say!("terminal-does-done")),
        Hint::escape(say!("terminal-does-cancel")),
        Hint::new(KeyCode::Null, clear_key, say!("terminal-does-clear")),
    ]
}

impl<Purpose> Prompt<Purpose> {
    pub(super) fn new(label: String, purpose: Purpose) -> Self {
        Prompt {
            label,
            text: String::new(),
            purpose,
        }
    }

    /// The prompt with something already typed.
    pub(super) fn with_text(mut self, text: &str) -> Self {
        self.text = printable(text);
        self
    }

    /// Gives an open prompt some input. Enter closes and returns it; Esc only closes it.
    pub(super) fn input(open: &mut Option<Self>, input: &Input) -> Option<Self> {
        match input {
            Input::Key(KeyCode::Enter) => return open.take(),
            Input::Key(KeyCode::Esc) => *open = None,
            _ => open.as_mut()?.edit(input),
        }
        None
    }

    fn edit(&mut self, input: &Input) {
        let room = LONGEST.saturating_sub(self.text.len());
        match input {
            Input::Key(KeyCode::Backspace) => {
                self.text.pop();
            }
            Input::Key(KeyCode::Char(typed)) if room > 0 => {
                self.text.push_str(&printable(&typed.to_string()));
            }
            Input::Paste(pasted) => {
                let pasted = printable(pasted);
                self.text.extend(pasted.trim().chars().take(room));
            }
            Input::Clear => self.text.clear(),
            _ => {}
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let label = say!("terminal-prompt", label = &self.label);
        let label = Span::styled(format!("{label} "), ACCENT);
        let caret = Span::styled(" ", CHOSEN);
        let room = usize::from(area.width).saturating_sub(label.width() + caret.width());
        let typed = Span::raw(tail(&self.text, room));
        canvas.line(area, Line::from(vec![label, typed, caret]));
    }
}
