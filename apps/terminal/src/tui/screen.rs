//! What a screen is, and how it says where to go next without knowing the other screens.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use starhop_client::{Client, Session, Setup};
use starhop_rules::Position;

use super::canvas::Canvas;
use super::hints::Hint;
use super::input::Input;

pub(super) trait Screen {
    fn title(&self) -> String;
    fn hints(&self) -> Vec<Hint>;
    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, client: &Client);
    fn input(&mut self, input: &Input, client: &Client) -> Next;

    /// Whether a prompt is open, so that keys are text and not shortcuts.
    fn is_typing(&self) -> bool {
        false
    }

    /// What to ask before this screen closes, if that would lose something.
    fn leaving_question(&self) -> Option<String> {
        None
    }

    /// The link of the online game on it, if any.
    fn game_link(&self) -> Option<String> {
        None
    }

    /// Whether it is on show for a whole room, and so stays when a tournament calls.
    fn is_projected(&self) -> bool {
        false
    }

    /// Called before the process stops. Returns what to say of anything that goes on meanwhile.
    fn suspend(&mut self) -> Option<String> {
        None
    }

    /// Called when the process runs again.
    fn resume(&mut self) {}

    /// Takes in what other threads have done.
    fn poll(&mut self) -> Next {
        Next::Stay
    }

    /// How long until the screen changes by itself.
    fn next_change(&self) -> Option<Duration> {
        None
    }

    /// Called when the screen above this one closes.
    fn come_back(&mut self, _client: &Client) {}
}

/// What is to happen to the stack of screens.
pub(super) enum Next {
    Stay,
    Open(Destination),
    Replace(Destination),
    /// With only the home screen under it, unless that would lose something.
    StartOver(Destination),
    Back,
    Quit,
}

impl Next {
    /// What every screen does with input that it has no use for.
    pub(super) fn by_default(input: &Input) -> Next {
        match input {
            Input::Key(KeyCode::Esc | KeyCode::Char('q')) => Next::Back,
            _ => Next::Stay,
        }
    }
}

/// A screen that is yet to be built.
pub(super) enum Destination {
    Home,
    Game(Box<Session>),
    NewGame(Box<Setup>),
    Editor(Box<Position>),
    Saved,
    Record,
    /// The lobby of the server used last.
    Online,
    /// The lobby, on the way to wherever a link leads.
    Link {
        link: String,
        watch: bool,
    },
    /// One of the pages about people, at the server used last.
    Portal {
        path: String,
        is_from_lobby: bool,
    },
    Learn,
    Guide,
    /// The list of keys and marks.
    Keys,
    Settings,
}

impl Destination {
    pub(super) fn game(session: Session) -> Destination {
        Destination::Game(Box::new(session))
    }
}
