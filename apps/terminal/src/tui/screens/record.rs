//! A person's rating and results.

use crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Text;
use starhop_client::{Client, Statistics};
use starhop_store::StoreError;
use starhop_table::printable;
use starhop_words::say;

use crate::tui::canvas::Canvas;
use crate::tui::hints::Hint;
use crate::tui::input::Input;
use crate::tui::look::ALARM;
use crate::tui::record_page::record_lines;
use crate::tui::screen::{Next, Screen};
use crate::tui::scroll::Scroll;

pub(super) struct RecordScreen {
    statistics: Result<Statistics, StoreError>,
    scroll: Scroll,
}

impl RecordScreen {
    pub(super) fn new(client: &Client) -> RecordScreen {
        RecordScreen {
            statistics: Statistics::read(client),
            scroll: Scroll::default(),
        }
    }

    fn change_person(&mut self, forwards: bool) {
        let Ok(statistics) = &mut self.statistics else {
            return;
        };
        let count = statistics.people().len();
        let step = if forwards { 1 } else { count - 1 };
        statistics.choose((statistics.chosen() + step) % count);
        self.scroll = Scroll::default();
    }
}

impl Screen for RecordScreen {
    fn title(&self) -> String {
        match &self.statistics {
            Ok(statistics) => printable(&statistics.title()),
            Err(_) => say!("stats-title"),
        }
    }

    fn hints(&self) -> Vec<Hint> {
        let mut hints = vec![Hint::scroll()];
        if self
            .statistics
            .as_ref()
            .is_ok_and(|statistics| statistics.people().len() > 1)
        {
            hints.push(Hint::new(
                KeyCode::Right,
                "←→",
                say!("terminal-does-other-person"),
            ));
        }
        hints.push(Hint::back());
        hints
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, _: &Client) {
        let page = area.inner(Margin::new(1, 1));
        match &self.statistics {
            Ok(statistics) => {
                let lines = record_lines(statistics, page.width.into());
                self.scroll.draw(canvas, vec![(page, lines)]);
            }
            Err(error) => canvas.text(page, Text::styled(printable(&error.to_string()), ALARM)),
        }
    }

    fn input(&mut self, input: &Input, _: &Client) -> Next {
        match input {
            Input::Key(KeyCode::Left) => self.change_person(false),
            Input::Key(KeyCode::Right | KeyCode::Tab) => self.change_person(true),
            _ => self.scroll.input(input),
        }
        Next::by_default(input)
    }
}
