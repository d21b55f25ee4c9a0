//! The keys that a screen names at its foot.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use starhop_words::{Language, say};

use super::layout::cells;
use super::look::{ACCENT, Look};

const GAP: u16 = 2;

pub(super) struct Hint {
    /// The key that a click on the hint presses.
    pub(super) code: KeyCode,
    /// What the key is called on screen.
    name: String,
    does: String,
    is_essential: bool,
}

/// A button's label as a hint. Other languages may need their capitals, as German nouns do.
pub(super) fn as_hint(label: impl AsRef<str>) -> String {
    if Language::spoken() == Language::ENGLISH {
        return label.as_ref().to_lowercase();
    }
    label.as_ref().to_owned()
}

impl Hint {
    pub(super) fn new(code: KeyCode, name: impl Into<String>, does: String) -> Hint {
        Hint {
            code,
            name: name.into(),
            does,
            is_essential: false,
        }
    }

    /// The hint, which others make way for when there is not room for all.
    pub(super) fn essential(mut self) -> Hint {
        self.is_essential = true;
        self
    }

    pub(super) fn letter(letter: char, does: String) -> Hint {
        Hint::new(KeyCode::Char(letter), letter, does)
    }

    pub(super) fn enter(does: String) -> Hint {
        Hint::new(KeyCode::Enter, say!("terminal-key-enter"), does)
    }

    pub(super) fn escape(does: String) -> Hint {
        Hint::new(KeyCode::Esc, say!("terminal-key-escape"), does)
    }

    pub(super) fn up_and_down(does: String) -> Hint {
        Hint::new(KeyCode::Down, "↑↓", does)
    }

    /// How to move in a list.
    pub(super) fn choose() -> Hint {
        Hint::up_and_down(say!("terminal-does-choose"))
    }

    pub(super) fn scroll() -> Hint {
        Hint::up_and_down(say!("terminal-does-scroll"))
    }

    /// How to leave a screen.
    pub(super) fn back() -> Hint {
        Hint::escape(say!("terminal-does-back")).essential()
    }

    /// How to answer a question.
    pub(super) fn yes_and_no() -> Vec<Hint> {
        vec![
            Hint::letter('y', say!("terminal-does-yes")),
            Hint::letter('n', say!("terminal-does-no")),
        ]
    }

    pub(super) fn line(&self) -> Line<'static> {
        Line::from(vec![
            Span::styled(self.name.clone(), ACCENT),
            Span::raw(format!(" {}", self.does)),
        ])
    }
}

/// The hints that there is room for, and the place of each. The last are dropped first.
pub(super) fn arranged(mut hints: Vec<Hint>, area: Rect, look: Look) -> Vec<(Hint, Rect)> {
    loop {
        let places = places(&hints, area, look);
        let overflows = places.last().is_some_and(|last| last.y >= area.bottom());
        if !overflows {
            return hints.into_iter().zip(places).collect();
        }
        let spare = hints.iter().rposition(|hint| !hint.is_essential);
        hints.remove(spare.unwrap_or(hints.len() - 1));
    }
}

fn places(hints: &[Hint], area: Rect, look: Look) -> Vec<Rect> {
    let left = area.x + 1;
    let mut x = left;
    let mut y = area.y;
    let mut places = Vec::new();
    for hint in hints {
        let width = cells(look.line_width(&hint.line()));
        if x + width > area.right() {
            x = left;
            y += 1;
        }
        places.push(Rect::new(x, y, width, 1));
        x += width + GAP;
    }
    places
}
