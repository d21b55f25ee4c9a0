//! How to play: the coach's topics, and then the keys.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use starhop_ai::coach::{self, Topic};
use starhop_client::{Client, Picture};
use starhop_words::say;

use crate::tui::board;
use crate::tui::canvas::Canvas;
use crate::tui::cursor::Cursor;
use crate::tui::hints::Hint;
use crate::tui::input::Input;
use crate::tui::layout::{cells, list_and_picture};
use crate::tui::screen::{Destination, Next, Screen};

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
            canvas.text(text, say!("terminal-guide-about-keys"));
            return;
        };
        canvas.text(text, topic.text().to_string());
        if let Some(lesson) = topic.lesson() {
            board::draw_diagram(canvas, right, &Picture::of_lesson(lesson));
        }
    }

    fn input(&mut self, input: &Input, _: &Client) -> Next {
        let opens = self.cursor.input(input, self.row_count());
        if opens && self.cursor.row == self.topics.len() {
            return Next::Open(Destination::Keys);
        }
        Next::by_default(input)
    }
}
