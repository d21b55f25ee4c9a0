//! Turns the terminal's events into what they mean to a screen.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Rect};
use starhop_rules::Hole;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Key(KeyCode),
    /// Ctrl-C, which closes the app from any screen.
    Interrupt,
    /// Empties the line being typed.
    Clear,
    Paste(String),
    Scroll(isize),
    /// A click on a row of the screen's list.
    Row(usize),
    /// A click on a hole.
    Hole(Hole),
    Hover(Hole),
}

impl Input {
    pub(super) fn of(event: Event, clicks: &ClickMap) -> Option<Input> {
        match event {
            Event::Key(key) => Input::of_key(key),
            Event::Mouse(mouse) => Input::of_mouse(mouse, clicks),
            Event::Paste(text) => Some(Input::Paste(text)),
            _ => None,
        }
    }

    fn of_key(key: KeyEvent) -> Option<Input> {
        if key.kind == KeyEventKind::Release {
            return None;
        }
        if key.modifiers != KeyModifiers::CONTROL {
            return Some(Input::Key(key.code));
        }
        match key.code {
            KeyCode::Char('c') => Some(Input::Interrupt),
            KeyCode::Char('u') => Some(Input::Clear),
            _ => None,
        }
    }

    fn of_mouse(mouse: MouseEvent, clicks: &ClickMap) -> Option<Input> {
        let under_pointer = clicks.at(Position::new(mouse.column, mouse.row));
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => under_pointer.cloned(),
            MouseEventKind::Moved => match under_pointer {
                Some(&Input::Hole(hole)) => Some(Input::Hover(hole)),
                _ => None,
            },
            MouseEventKind::ScrollUp => Some(Input::Scroll(-1)),
            MouseEventKind::ScrollDown => Some(Input::Scroll(1)),
            _ => None,
        }
    }
}

/// What a click means where. An area covers those that were added before it.
#[derive(Default)]
pub(super) struct ClickMap(Vec<(Rect, Input)>);

impl ClickMap {
    pub(super) fn add(&mut self, area: Rect, input: Input) {
        self.0.push((area, input));
    }

    fn at(&self, position: Position) -> Option<&Input> {
        let (_, input) = self.0.iter().rfind(|(area, _)| area.contains(position))?;
        Some(input)
    }
}
