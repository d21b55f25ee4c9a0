//! The stack of screens, and the frame around the one on top.

use std::time::Duration;

use crossterm::event::Event;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::text::{Line, Span};
use starhop_client::Client;
use starhop_format::Record;
use starhop_words::say;

use super::canvas::Canvas;
use super::input::{ClickMap, Input};
use super::look::{ACCENT, BOLD, Look};
use super::prompt::prompt_hints;
use super::screen::{Destination, Next, Screen};
use super::screens;

const LEAST_WIDTH: u16 = 40;
const LEAST_HEIGHT: u16 = 23;

/// The terminal app, apart from the terminal: it is given events and a frame to draw in.
///
/// ```
/// use crossterm::event::{Event, KeyCode};
/// use starhop::{App, Look};
/// use starhop_client::{Client, Time};
///
/// let folder = tempfile::tempdir()?;
/// let client = Client::new(folder.path().into(), Time::running(), || {});
/// let mut app = App::new(client, Look::default());
/// app.handle(Event::Key(KeyCode::Char('q').into()));
/// assert!(!app.is_running());
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct App {
    client: Client,
    look: Look,
    screens: Vec<Box<dyn Screen>>,
    /// As last drawn.
    clicks: ClickMap,
}

impl App {
    /// An app at its home screen.
    pub fn new(client: Client, look: Look) -> App {
        App {
            screens: vec![screens::build(Destination::Home, &client)],
            client,
            look,
            clicks: ClickMap::default(),
        }
    }

    pub(crate) fn client(&self) -> &Client {
        &self.client
    }

    /// Shows a record's game.
    pub fn open(&mut self, record: Record) {
        self.go(Next::Open(Destination::game(self.client.open(record))));
    }

    /// Follows a link to an online game or a server, after taking a new name if one is given.
    pub fn join(&mut self, link: &str, name: Option<&str>, watch: bool) {
        if let Some(name) = name {
            self.client.set_name(name);
        }
        let link = link.to_owned();
        self.go(Next::Open(Destination::Link { link, watch }));
    }

    /// Whether the player has yet to quit.
    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    /// Acts on a key, a click or a paste.
    pub fn handle(&mut self, event: Event) {
        let is_typing = self.screens.last().is_some_and(|top| top.is_typing());
        let Some(input) = Input::of(event, &self.clicks, is_typing) else {
            return;
        };
        if input == Input::Interrupt {
            self.go(Next::Quit);
        } else if let Some(screen) = self.screens.last_mut() {
            let next = screen.input(&input, &self.client);
            self.go(next);
        }
    }

    /// Takes in what has happened meanwhile. Returns how long until the screen changes by itself.
    pub fn poll(&mut self) -> Option<Duration> {
        // A game goes on under the help screen, but only the top screen may lead somewhere.
        let mut next = Next::Stay;
        for screen in &mut self.screens {
            next = screen.poll();
        }
        self.go(next);
        self.screens
            .iter()
            .filter_map(|screen| screen.next_change())
            .min()
    }

    fn go(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Open(destination) => {
                self.screens.push(screens::build(destination, &self.client));
            }
            Next::Replace(destination) => {
                self.screens.pop();
                self.screens.push(screens::build(destination, &self.client));
            }
            Next::Back => {
                self.screens.pop();
                if let Some(screen) = self.screens.last_mut() {
                    screen.come_back(&self.client);
                }
            }
            Next::Quit => self.screens.clear(),
        }
    }

    /// Draws the top screen.
    pub fn draw(&mut self, frame: &mut Frame<'_>) {
        let mut canvas = Canvas::new(frame.buffer_mut(), self.look);
        if let Some(screen) = self.screens.last_mut() {
            draw_framed(&mut canvas, screen.as_mut(), &self.client);
        }
        let (clicks, caret) = canvas.finish();
        self.clicks = clicks;
        if let Some(caret) = caret {
            frame.set_cursor_position(caret);
        }
    }
}

/// Draws a screen between its title and its key hints.
fn draw_framed(canvas: &mut Canvas<'_>, screen: &mut dyn Screen, client: &Client) {
    let area = canvas.buffer.area;
    if area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT {
        let plea = say!(
            "terminal-too-small",
            width = LEAST_WIDTH,
            height = LEAST_HEIGHT
        );
        canvas.text(area, plea);
        return;
    }
    let [title, body, hints] = Layout::vertical([
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(2),
    ])
    .areas(area);
    let heading = Line::from(vec![
        Span::styled(format!(" ★ {}  ", say!("app-name")), ACCENT),
        Span::styled(screen.title(), BOLD),
    ]);
    canvas.line(title, heading);
    if screen.is_typing() {
        canvas.hints(hints, prompt_hints());
    } else {
        canvas.hints(hints, screen.hints());
    }
    screen.draw(canvas, body, client);
}
