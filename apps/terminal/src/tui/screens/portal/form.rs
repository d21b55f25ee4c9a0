//! Filling in a server's form.

use crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use starhop_client::{FormEntry, OpenForm};
use starhop_words::say;

use crate::tui::canvas::{Canvas, POINTER_WIDTH};
use crate::tui::input::Input;
use crate::tui::layout::{cells, rows_around};
use crate::tui::look::{ACCENT, BOLD, MUTED};
use crate::tui::typed_line::TypedLine;

/// A label, its value and a gap.
const ENTRY_HEIGHT: u16 = 3;

#[derive(Default)]
pub(super) struct FormFiller {
    entry: usize,
    /// That entry's text, with its caret.
    line: TypedLine,
}

impl FormFiller {
    pub(super) fn new(form: &OpenForm) -> FormFiller {
        let text = form.entries.first().map_or("", |entry| &entry.text);
        FormFiller {
            entry: 0,
            line: TypedLine::new(text),
        }
    }

    /// Returns whether to send the form or to close it, once that is decided.
    pub(super) fn input(&mut self, input: &Input, form: &mut OpenForm) -> Option<bool> {
        let count = form.entries.len();
        let Some(entry) = form.entries.get_mut(self.entry) else {
            return input.answer();
        };
        let choices = entry.input.choices.len();
        match *input {
            Input::Key(KeyCode::Esc) => return Some(false),
            Input::Key(KeyCode::Enter) if self.entry + 1 == count => return Some(true),
            Input::Key(KeyCode::Enter | KeyCode::Down | KeyCode::Tab) => {
                self.go_to((self.entry + 1) % count, form)
            }
            Input::Key(KeyCode::Up | KeyCode::BackTab) => {
                self.go_to((self.entry + count - 1) % count, form)
            }
            Input::Row(clicked) => self.go_to(clicked.min(count - 1), form),
            Input::Key(KeyCode::Right | KeyCode::Char(' ')) if choices > 0 => {
                entry.chosen = (entry.chosen + 1) % choices
            }
            Input::Key(KeyCode::Left) if choices > 0 => {
                entry.chosen = (entry.chosen + choices - 1) % choices
            }
            _ => {
                self.line.edit(input);
                entry.text = self.line.text().to_owned();
            }
        }
        None
    }

    fn go_to(&mut self, entry: usize, form: &OpenForm) {
        self.entry = entry;
        self.line = TypedLine::new(&form.entries[entry].text);
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, form: &OpenForm) {
        let mut heading = vec![Line::styled(&form.title, BOLD)];
        if !form.note.is_empty() {
            heading.push(Line::raw(&form.note));
        }
        let top = area.y + cells(canvas.look.height(&heading, area.width)) + 1;
        canvas.text(area, heading);
        let room = area.bottom().saturating_sub(top);
        let height =
            (room / cells(form.entries.len().max(1))).clamp(ENTRY_HEIGHT - 1, ENTRY_HEIGHT);
        let shown = rows_around(self.entry, form.entries.len(), (room / height).into());
        for (place, index) in shown.enumerate() {
            let entry = &form.entries[index];
            let label =
                Rect::new(area.x, top + cells(place) * height, area.width, 1).intersection(area);
            let value = Rect {
                y: label.y + 1,
                ..label
            }
            .intersection(area);
            let words = match entry.example() {
                Some(example) => say!("name-marked", name = &entry.input.label, mark = example),
                None => entry.input.label.clone(),
            };
            canvas.line(label, Line::styled(words, MUTED));
            self.draw_value(canvas, value, entry, index == self.entry);
            canvas.on_click(label.union(value), Input::Row(index));
        }
    }

    fn draw_value(&self, canvas: &mut Canvas<'_>, area: Rect, entry: &FormEntry, is_current: bool) {
        let pointer = Span::styled(if is_current { "▸ " } else { "  " }, ACCENT);
        let shown = |typed: &str| {
            if entry.is_secret() {
                "*".repeat(typed.chars().count())
            } else {
                typed.to_owned()
            }
        };
        let value = match entry.chosen_label() {
            Some(label) => format!("‹ {label} ›"),
            None if is_current => {
                let room = usize::from(area.width).saturating_sub(POINTER_WIDTH + 1);
                let before = shown(self.line.before_caret());
                let before = canvas.look.tail(&before, room);
                canvas.put_caret(Position::new(
                    area.x + cells(POINTER_WIDTH + canvas.look.width(before)),
                    area.y,
                ));
                format!("{before}{}", shown(self.line.after_caret()))
            }
            None => shown(&entry.text),
        };
        canvas.line(area, Line::from(vec![pointer, Span::raw(value)]));
    }
}
