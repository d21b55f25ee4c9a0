//! The list of every key, and of the marks on the board.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use starhop_client::{Client, Control};
use starhop_words::say;

use super::shortcuts::{SHORTCUTS, what_it_does};
use crate::columns::{right_aligned, widest};
use crate::tui::canvas::Canvas;
use crate::tui::hints::{Hint, as_hint};
use crate::tui::input::Input;
use crate::tui::look::ACCENT;
use crate::tui::screen::{Next, Screen};
use crate::tui::scroll::Scroll;

const LEFT_WIDTH: u16 = 44;
const LEAST_WIDTH_FOR_TWO_COLUMNS: u16 = 76;

#[derive(Default)]
pub(super) struct Keys {
    scroll: Scroll,
}

impl Screen for Keys {
    fn title(&self) -> String {
        say!("terminal-guide-keys")
    }

    fn hints(&self) -> Vec<Hint> {
        vec![Hint::scroll(), Hint::back()]
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, _: &Client) {
        let page = area.inner(Margin::new(1, 0));
        let mut first = lines(
            board_keys()
                .into_iter()
                .chain(marks())
                .chain(study_keys())
                .collect(),
        );
        let second = lines(letters());
        if page.width < LEAST_WIDTH_FOR_TWO_COLUMNS {
            first.extend(second);
            self.scroll.draw(canvas, vec![(page, first)]);
            return;
        }
        let [left, right] =
            Layout::horizontal([Constraint::Length(LEFT_WIDTH), Constraint::Fill(1)]).areas(page);
        self.scroll
            .draw(canvas, vec![(left, first), (right, second)]);
    }

    fn input(&mut self, input: &Input, _: &Client) -> Next {
        self.scroll.input(input);
        Next::by_default(input)
    }
}

/// A key and what it does, or a mark and what it means.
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
        entry("[ ] , .", say!("terminal-guide-history")),
        entry(say!("terminal-key-ends"), say!("terminal-guide-ends")),
        entry("1-6", say!("terminal-guide-face")),
        entry(
            say!("terminal-key-control-g"),
            say!("terminal-guide-next-game"),
        ),
        entry(
            say!("terminal-key-control-l"),
            say!("terminal-guide-redraw"),
        ),
        entry(
            say!("terminal-key-control-z"),
            say!("terminal-guide-suspend"),
        ),
        entry(say!("terminal-key-control-c"), say!("terminal-does-quit")),
    ]
}

fn marks() -> Vec<Entry> {
    vec![
        entry("", String::new()),
        entry("+ ~", say!("terminal-mark-destination")),
        entry("↗ ‹ ›", say!("terminal-mark-trail")),
        entry('*', say!("terminal-mark-advice")),
        entry("⇗ =", say!("terminal-mark-ladder")),
        entry("- -", say!("terminal-mark-hopped-over")),
        entry("! !", say!("terminal-mark-straggler")),
    ]
}

fn study_keys() -> Vec<Entry> {
    vec![
        entry("", String::new()),
        entry("", say!("study-title")),
        entry("{ }", say!("terminal-guide-alternatives")),
        entry("1-5", say!("terminal-guide-play-line")),
        entry("+ -", say!("terminal-guide-lines")),
        entry("! c", say!("terminal-guide-annotate")),
        entry('a', say!("terminal-guide-arrow")),
        entry('d', say!("terminal-guide-details")),
        entry("e f", say!("terminal-guide-position")),
    ]
}

fn letters() -> Vec<Entry> {
    let mut entries = vec![
        entry('s', say!("terminal-guide-save")),
        entry('c', say!("terminal-guide-chat")),
        entry('@', say!("terminal-guide-partner-chat")),
        entry('z', say!("terminal-guide-change-seats")),
        entry('#', as_hint(say!("portal-players"))),
        entry('i', say!("terminal-guide-read")),
        entry('q', say!("terminal-guide-leave")),
        entry('n', say!("terminal-does-next-turning-point")),
        entry('l', say!("terminal-does-lesson")),
    ];
    for (letter, control) in SHORTCUTS {
        // These only reverse what their letter is already listed for.
        if matches!(control, Control::CloseReview | Control::Resume) {
            continue;
        }
        let does = what_it_does(control);
        let key = letter.to_string();
        match entries.iter_mut().find(|listed| listed.key == key) {
            Some(listed) => {
                listed.does = say!("terminal-guide-either", first = &listed.does, second = does);
            }
            None => entries.push(entry(key, does)),
        }
    }
    entries
}

fn lines(entries: Vec<Entry>) -> Vec<Line<'static>> {
    let key_width = widest(entries.iter().map(|entry| &entry.key));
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
