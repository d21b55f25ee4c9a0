//! Asking for a line of text.

use crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use starhop_words::say;

use super::canvas::Canvas;
use super::hints::Hint;
use super::input::Input;
use super::layout::cells;
use super::look::ACCENT;
use super::typed_line::TypedLine;

/// A long label gives way, so that this much of what is typed can be seen.
const LEAST_ROOM: usize = 16;

/// A line being typed, and what it is for.
pub(super) struct Prompt<Purpose> {
    label: String,
    line: TypedLine,
    /// What the up arrow brings back.
    earlier: String,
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
            line: TypedLine::default(),
            earlier: String::new(),
            purpose,
        }
    }

    /// The prompt with something already typed.
    pub(super) fn with_text(mut self, text: &str) -> Self {
        self.line = TypedLine::new(text);
        self
    }

    /// The prompt with the line typed last time a key away, so that a slip can be mended.
    pub(super) fn with_earlier(mut self, text: &str) -> Self {
        self.earlier = text.to_owned();
        self
    }

    pub(super) fn text(&self) -> &str {
        self.line.text()
    }

    /// Gives an open prompt some input. Enter closes and returns it; Esc only closes it.
    pub(super) fn input(open: &mut Option<Self>, input: &Input) -> Option<Self> {
        let prompt = open.as_mut()?;
        match input {
            Input::Key(KeyCode::Enter) => return open.take(),
            Input::Key(KeyCode::Esc) => *open = None,
            Input::Key(KeyCode::Up) if prompt.text().is_empty() => {
                prompt.line = TypedLine::new(&prompt.earlier);
            }
            _ => prompt.line.edit(input),
        }
        None
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let look = canvas.look;
        let width = usize::from(area.width);
        let label = say!("terminal-prompt", label = &self.label);
        let label = format!("{} ", look.cut(&label, width.saturating_sub(LEAST_ROOM)));
        let room = width.saturating_sub(look.width(&label) + 1);
        let before_caret = look.tail(self.line.before_caret(), room);
        let caret = area.x + cells(look.width(&label) + look.width(before_caret));
        let line = Line::from(vec![
            Span::styled(label, ACCENT),
            Span::raw(before_caret),
            Span::raw(self.line.after_caret()),
        ]);
        canvas.line(area, line);
        canvas.put_caret(Position::new(caret, area.y));
    }
}
