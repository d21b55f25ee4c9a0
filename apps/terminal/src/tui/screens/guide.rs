//! How to play: the coach's topics, and then the keys.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use starhop_ai::coach::{self, Topic};
use starhop_client::{Client, Control, Picture};
use starhop_words::say;

use super::shortcuts::{SHORTCUTS, what_it_does};
use crate::columns::{right_aligned, widest};
use crate::tui::board;
use crate::tui::canvas::Canvas;
use crate::tui::cursor::Cursor;
use crate::tui::hints::Hint;
use crate::tui::input::Input;
use crate::tui::layout::{cells, list_and_picture};
use crate::tui::look::ACCENT;
use crate::tui::screen::{Next, Screen};

/// The text wraps, so this need not suit any words.
const TEXT_WIDTH: usize = 40;

pub(super) struct Guide {
    topics: Vec<Topic>,
    /// The row after the last topic is the keys.
    cursor: Cursor,
}

impl Guide {
    pub(super) fn new() -> Guide {
        Guide {
            topics: coach::guide(),
            cursor: Cursor::default(),
        }
    }

    pub(super) fn at_keys() -> Guide {
        let mut guide = Guide::new();
        guide.cursor.row = guide.topics.len();
        guide
    }

    fn row_count(&self) -> usize {
        self.topics.len() + 1
    }

    fn row(&self, row: usize) -> Line<'static> {
        match self.topics.get(row) {
            Some(topic) => Line::from(topic.heading().to_string()),
            None => Line::from(say!("terminal-guide-keys")),
        }
    }
}

impl Screen for Guide {
    fn title(&self) -> String {
        say!("app-guide")
    }

    fn hints(&self) -> Vec<Hint> {
        vec![
            Hint::up_and_down(say!("terminal-does-choose-topic")),
            Hint::back(),
        ]
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, _: &Client) {
        let count = self.row_count();
        let [left, right] = list_and_picture(area, TEXT_WIDTH);
        let [list, text] =
            Layout::vertical([Constraint::Length(cells(count)), Constraint::Fill(1)])
                .spacing(1)
                .areas(left);
        canvas.list(list, count, self.cursor, |row| self.row(row));
        let Some(topic) = self.topics.get(self.cursor.row) else {
            draw_keys(canvas, text, right);
            return;
        };
        canvas.text(text, topic.text().to_string());
        if let Some(lesson) = topic.lesson() {
            board::draw_diagram(canvas, right, &Picture::of_lesson(lesson));
        }
    }

    fn input(&mut self, input: &Input, _: &Client) -> Next {
        self.cursor.input(input, self.row_count());
        Next::by_default(input)
    }
}

/// A key and what it does.
struct Entry {
    key: String,
    does: String,
}

fn entry(key: impl Into<String>, does: String) -> Entry {
    let key = key.into();
    Entry { key, does }
}

fn board_keys() -> Vec<Entry> {
    vec![
        entry(
            say!("terminal-key-arrows"),
            say!("terminal-guide-move-cursor"),
        ),
        entry(say!("terminal-key-tab"), say!("terminal-guide-next-stop")),
        entry(say!("terminal-key-enter"), say!("terminal-guide-pick")),
        entry(say!("terminal-key-space"), say!("terminal-guide-hop")),
        entry(
            say!("terminal-key-backspace"),
            say!("terminal-guide-back-hop"),
        ),
        entry(say!("terminal-key-escape"), say!("terminal-guide-put-down")),
        entry('/', say!("terminal-guide-type")),
        entry(say!("terminal-key-history"), say!("terminal-guide-history")),
        entry("1-6", say!("terminal-guide-face")),
        entry('n', say!("terminal-does-next-turning-point")),
    ]
}

fn command_keys() -> Vec<Entry> {
    let mut entries = vec![
        entry('s', say!("terminal-guide-save")),
        entry('c', say!("terminal-guide-chat")),
        entry('q', say!("terminal-guide-leave")),
    ];
    for (letter, control) in SHORTCUTS {
        // These only reverse what their letter is already listed for.
        if !matches!(control, Control::CloseReview | Control::Resume) {
            entries.push(entry(letter, what_it_does(control)));
        }
    }
    entries
}

fn draw_keys(canvas: &mut Canvas<'_>, left: Rect, right: Rect) {
    let board_keys = board_keys();
    let key_width = widest(board_keys.iter().map(|entry| &entry.key));
    canvas.text(left, key_lines(board_keys, key_width));
    canvas.text(right, key_lines(command_keys(), key_width));
}

fn key_lines(entries: Vec<Entry>, key_width: usize) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for entry in entries {
        let key = format!("{} ", right_aligned(&entry.key, key_width));
        lines.push(Line::from(vec![
            Span::styled(key, ACCENT),
            Span::raw(entry.does),
        ]));
    }
    lines
}
