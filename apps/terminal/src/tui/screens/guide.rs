use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use starhop_ai::coach::{Exercise, GUIDE};
use starhop_client::{Client, Control, Picture};

use super::game::SHORTCUTS;
use super::{Next, Screen};
use crate::tui::canvas::{Canvas, Cursor, Input, KeyHelp, list_and_picture, named_key};
use crate::tui::look::ACCENT;

const KEYS: [(&str, &str); 13] = [
    ("Arrows", "move the cursor"),
    ("Tab", "next marble or destination"),
    ("Enter", "pick, then move at once"),
    ("Space", "hop one at a time"),
    ("Backspace", "take back a hop"),
    ("Esc", "put the marble down"),
    ("/", "type a move: j4-k5"),
    ("[ ] Home End", "look through the game"),
    ("1-6", "put a seat at the bottom"),
    ("n", "next turning point"),
    ("s", "save as .hop or .svg"),
    ("c", "chat, online"),
    ("q", "leave; the game is saved"),
];

/// How to play. The last topic is the keys.
#[derive(Default)]
pub(super) struct Guide {
    cursor: Cursor,
}

impl Guide {
    pub(super) fn at_keys() -> Guide {
        Guide {
            cursor: Cursor(GUIDE.len()),
        }
    }
}

impl Screen for Guide {
    fn title(&self) -> String {
        "How to play".into()
    }

    fn keys(&self) -> Vec<KeyHelp> {
        vec![
            named_key(KeyCode::Down, "↑↓", "choose a topic"),
            named_key(KeyCode::Esc, "Esc", "back"),
        ]
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, _: &Client) {
        let [left, right] = list_and_picture(area, 40);
        let [topics, text] = Layout::vertical([
            Constraint::Length(GUIDE.len() as u16 + 1),
            Constraint::Fill(1),
        ])
        .spacing(1)
        .areas(left);
        canvas.list(topics, GUIDE.len() + 1, self.cursor, |row| {
            Line::from(GUIDE.get(row).map_or("Keys", |page| page.title))
        });
        if let Some(page) = GUIDE.get(self.cursor.0) {
            canvas.text(text, page.text);
            return Exercise::find(page.lesson)
                .into_iter()
                .for_each(|lesson| canvas.board(right, &Picture::of_lesson(lesson), None));
        }
        let line = |key: &str, does: &str| {
            Line::from(vec![
                Span::styled(format!("{key:>12} "), ACCENT),
                Span::raw(does.to_lowercase()),
            ])
        };
        let mut shortcuts: Vec<Line<'_>> = SHORTCUTS
            .iter()
            .filter(|(_, control)| ![Control::CloseReview, Control::Resume].contains(control))
            .map(|(key, control)| line(&key.to_string(), control.label()))
            .collect();
        shortcuts.splice(0..0, KEYS[10..].iter().map(|(key, does)| line(key, does)));
        canvas.text(
            text,
            KEYS[..10]
                .iter()
                .map(|(key, does)| line(key, does))
                .collect::<Vec<_>>(),
        );
        canvas.text(right, shortcuts);
    }

    fn input(&mut self, input: &Input, _: &Client) -> Next {
        self.cursor.input(input, GUIDE.len() + 1);
        Next::by_default(input)
    }
}
