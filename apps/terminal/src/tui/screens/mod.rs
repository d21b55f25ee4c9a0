mod game;
mod game_layout;
mod guide;
mod home;
mod learn;
mod new_game;
mod online;
mod saved;
mod settings;

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use starhop_client::{Client, Session};

use super::canvas::{Canvas, Input, KeyHelp, named_key};
pub(super) use game::GameScreen;
pub(super) use home::Home;
pub(super) use online::Online;

pub(super) enum Next {
    Stay,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
    Quit,
}

impl Next {
    fn open(screen: impl Screen + 'static) -> Next {
        Next::Open(Box::new(screen))
    }

    fn play(session: Session) -> Next {
        Next::open(GameScreen::new(session))
    }

    /// What every screen does with input that it has no use for.
    fn by_default(input: &Input) -> Next {
        if matches!(input, Input::Key(KeyCode::Esc | KeyCode::Char('q'))) {
            Next::Back
        } else {
            Next::Stay
        }
    }
}

pub(super) trait Screen {
    fn title(&self) -> String;
    fn keys(&self) -> Vec<KeyHelp>;
    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, client: &Client);
    fn input(&mut self, input: &Input, client: &Client) -> Next;

    fn poll(&mut self) -> Next {
        Next::Stay
    }

    fn next_change(&self) -> Option<Duration> {
        None
    }

    /// Called when the screen above this one closes.
    fn come_back(&mut self, _client: &Client) {}
}

/// The help of a screen that is a list, with its own keys in the middle.
fn list_keys(enter: &str, own: impl IntoIterator<Item = KeyHelp>) -> Vec<KeyHelp> {
    let first = [
        named_key(KeyCode::Down, "↑↓", "choose"),
        named_key(KeyCode::Enter, "Enter", enter),
    ];
    first
        .into_iter()
        .chain(own)
        .chain([named_key(KeyCode::Esc, "Esc", "back")])
        .collect()
}

/// The last line of an area, and the rest.
fn split_last_lines(area: Rect, lines: u16) -> (Rect, Rect) {
    let above = Rect {
        height: area.height.saturating_sub(lines),
        ..area
    };
    (
        above,
        Rect {
            x: area.x + 1,
            y: above.bottom(),
            width: area.width.saturating_sub(2),
            height: area.height - above.height,
        },
    )
}
