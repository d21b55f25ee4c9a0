use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use starhop_table::printable;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Input, KeyHelp, named_key};
use super::look::{ACCENT, CHOSEN};

const LONGEST: usize = 1_000;

/// A line being typed, and what it is for.
pub(super) struct Prompt<Purpose> {
    label: &'static str,
    pub(super) text: String,
    pub(super) purpose: Purpose,
}

impl<Purpose> Prompt<Purpose> {
    pub(super) fn new(
        label: &'static str,
        text: &str,
        purpose: Purpose,
    ) -> Option<Prompt<Purpose>> {
        Some(Prompt {
            label,
            text: printable(text),
            purpose,
        })
    }

    /// Gives an open prompt some input. Enter closes and returns it; Esc only closes it.
    pub(super) fn input(open: &mut Option<Self>, input: &Input) -> Option<Self> {
        let text = &mut open.as_mut()?.text;
        match input {
            Input::Key(KeyCode::Enter) => return open.take(),
            Input::Key(KeyCode::Esc) => *open = None,
            Input::Key(KeyCode::Backspace) => drop(text.pop()),
            Input::Key(KeyCode::Char(typed)) if text.len() < LONGEST => {
                *text += &printable(&typed.to_string())
            }
            Input::Paste(pasted) => text.extend(
                printable(pasted)
                    .trim()
                    .chars()
                    .take(LONGEST.saturating_sub(text.len())),
            ),
            Input::Clear => text.clear(),
            _ => {}
        }
        None
    }

    pub(super) fn keys() -> Vec<KeyHelp> {
        vec![
            named_key(KeyCode::Enter, "Enter", "done"),
            named_key(KeyCode::Esc, "Esc", "cancel"),
            named_key(KeyCode::Null, "Ctrl-U", "clear"),
        ]
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let room = usize::from(area.width).saturating_sub(self.label.len() + 3);
        let tail = self
            .text
            .char_indices()
            .map(|(at, _)| &self.text[at..])
            .find(|tail| tail.width() <= room);
        let label = Span::styled(format!("{}: ", self.label), ACCENT);
        canvas.line(
            area,
            Line::from(vec![
                label,
                Span::raw(tail.unwrap_or("")),
                Span::styled(" ", CHOSEN),
            ]),
        );
    }
}
