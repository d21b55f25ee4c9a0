//! Turns the terminal's events into what they mean to a screen.

mod doubles;
mod layouts;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Rect};
use starhop_rules::Hole;

pub(super) use doubles::{Doubles, Press};
pub(super) use layouts::latin;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Input {
    /// Unless a line is being typed, a character is the small Latin one on its key.
    Key(KeyCode),
    /// Ctrl-C, which closes the app from any screen.
    Interrupt,
    /// Ctrl-Z.
    Suspend,
    /// Ctrl-L.
    Redraw,
    /// Ctrl-G, which goes to whatever waits at the server.
    NextGame,
    Edit(Edit),
    Paste(String),
    Scroll(isize),
    /// A click on a row of the screen's list.
    Row(usize),
    /// A click on a hole.
    Hole(Hole),
    Hover(Hole),
}

/// What only the line being typed has a key for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edit {
    Clear,
    DeleteToEnd,
    DeleteWord,
    WordLeft,
    WordRight,
}

impl Input {
    pub(super) fn of(event: Event, clicks: &ClickMap, is_typing: bool) -> Option<Input> {
        match event {
            Event::Key(key) => Input::of_key(key, is_typing),
            Event::Mouse(mouse) => Input::of_mouse(mouse, clicks),
            Event::Paste(text) => Some(Input::Paste(text)),
            _ => None,
        }
    }

    fn of_key(key: KeyEvent, is_typing: bool) -> Option<Input> {
        if key.kind == KeyEventKind::Release {
            return None;
        }
        let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
        let has_alt = key.modifiers.contains(KeyModifiers::ALT);
        // Both together are how Windows reports AltGr, which only chooses a character.
        let is_chord = has_control != has_alt;
        let input = match key.code {
            KeyCode::Char(letter) if is_chord && has_control => {
                return Input::of_control(latin(letter), is_typing);
            }
            KeyCode::Char('b' | 'B') | KeyCode::Left if is_chord && is_typing => {
                Input::Edit(Edit::WordLeft)
            }
            KeyCode::Char('f' | 'F') | KeyCode::Right if is_chord && is_typing => {
                Input::Edit(Edit::WordRight)
            }
            KeyCode::Backspace if is_chord && is_typing => Input::Edit(Edit::DeleteWord),
            // Shift-Tab, on the Linux console.
            KeyCode::Tab if has_alt => Input::Key(KeyCode::BackTab),
            KeyCode::Char(typed) if !is_typing => Input::Key(KeyCode::Char(latin(typed))),
            code => Input::Key(code),
        };
        Some(input)
    }

    /// The keys that shells have, which also serve a keyboard without arrows, Home or End.
    fn of_control(letter: char, is_typing: bool) -> Option<Input> {
        let input = match letter {
            'c' => Input::Interrupt,
            'z' => Input::Suspend,
            'l' => Input::Redraw,
            'g' => Input::NextGame,
            'h' => Input::Key(KeyCode::Backspace),
            'p' => Input::Key(KeyCode::Up),
            'n' => Input::Key(KeyCode::Down),
            'b' => Input::Key(KeyCode::Left),
            'f' => Input::Key(KeyCode::Right),
            'a' => Input::Key(KeyCode::Home),
            'e' => Input::Key(KeyCode::End),
            'd' if is_typing => Input::Key(KeyCode::Delete),
            'u' => Input::Edit(Edit::Clear),
            'k' => Input::Edit(Edit::DeleteToEnd),
            'w' => Input::Edit(Edit::DeleteWord),
            _ => return None,
        };
        Some(input)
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

    /// What this says to a question. Enter is no yes, and a moving mouse says nothing.
    pub(super) fn answer(&self) -> Option<bool> {
        match self {
            Input::Key(KeyCode::Char('y')) => Some(true),
            Input::Key(KeyCode::Char('n') | KeyCode::Esc) => Some(false),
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
