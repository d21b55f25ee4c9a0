//! The line above a list of games that narrows it.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use starhop_client::{Facet, Filters, Labelled};
use starhop_words::say;

use super::canvas::{Canvas, POINTER_WIDTH};
use super::hints::Hint;
use super::input::Input;
use super::look::{BOLD, CHOSEN, MUTED};

const KEY: char = 'f';

#[derive(Default)]
pub(super) struct FilterBar {
    /// The place among the facets of the one that is being changed, while the bar has the keys.
    changing: Option<usize>,
}

impl FilterBar {
    pub(super) fn opening_hint() -> Hint {
        Hint::letter(KEY, say!("terminal-does-filter"))
    }

    /// Whether input is for the bar and not for its list.
    pub(super) fn takes(&self, input: &Input) -> bool {
        self.changing.is_some() || matches!(input, Input::Key(KeyCode::Char(KEY)))
    }

    /// Its own, while it has the keys.
    pub(super) fn hints(&self) -> Option<Vec<Hint>> {
        self.changing?;
        Some(vec![
            Hint::new(KeyCode::Right, "←→", say!("terminal-does-change")),
            Hint::new(
                KeyCode::Tab,
                say!("terminal-key-tab"),
                say!("terminal-does-next"),
            ),
            Hint::enter(say!("terminal-does-done")),
        ])
    }

    /// Returns what to narrow the list by, if that has changed.
    pub(super) fn input(&mut self, input: &Input, filters: &Filters) -> Option<(Facet, Labelled)> {
        let Some(place) = self.changing else {
            self.changing = Some(0);
            return None;
        };
        let facet = Facet::ALL[place];
        let count = Facet::ALL.len();
        match input {
            Input::Key(KeyCode::Left) => return Some((facet, filters.beside(facet, false))),
            Input::Key(KeyCode::Right | KeyCode::Char(' ')) => {
                return Some((facet, filters.beside(facet, true)));
            }
            Input::Key(KeyCode::Tab | KeyCode::Down) => self.changing = Some((place + 1) % count),
            Input::Key(KeyCode::BackTab | KeyCode::Up) => {
                self.changing = Some((place + count - 1) % count)
            }
            Input::Key(KeyCode::Enter | KeyCode::Esc | KeyCode::Char(KEY | 'q'))
            | Input::Row(_) => self.changing = None,
            _ => {}
        }
        None
    }

    /// Draws it in the margin above a list.
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, body: Rect, filters: &Filters) {
        let area = Rect {
            height: body.height.min(1),
            ..body
        };
        let mut line = Line::raw(" ".repeat(POINTER_WIDTH + 1));
        for (place, facet) in Facet::ALL.into_iter().enumerate() {
            let in_force = filters.in_force(facet);
            if place > 0 {
                line.push_span(Span::styled(" · ", MUTED));
            }
            line.push_span(if self.changing == Some(place) {
                Span::styled(format!("‹ {} ›", in_force.label), CHOSEN)
            } else if in_force.value.is_empty() {
                Span::styled(in_force.label, MUTED)
            } else {
                Span::styled(in_force.label, BOLD)
            });
        }
        canvas.line(area, line);
        canvas.on_click(area, Input::Key(KeyCode::Char(KEY)));
    }
}
