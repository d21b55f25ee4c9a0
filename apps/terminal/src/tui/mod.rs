//! The terminal app: a stack of screens over one client.

mod board;
mod canvas;
mod graph;
mod look;
mod prompt;
mod screens;
mod terminal;

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use starhop_client::Client;
use starhop_format::Record;

use canvas::{Canvas, Input};
pub(crate) use graph::sparkline;
pub use look::Look;
use screens::{GameScreen, Home, Next, Online, Screen};
pub(crate) use terminal::run;

pub struct App {
    client: Client,
    look: Look,
    screens: Vec<Box<dyn Screen>>,
    /// What a click does where, as last drawn.
    targets: Vec<(Rect, Input)>,
}

impl App {
    pub fn new(client: Client, look: Look) -> App {
        App {
            screens: vec![Box::new(Home::new(&client))],
            client,
            look,
            targets: Vec::new(),
        }
    }

    pub(crate) fn client(&self) -> &Client {
        &self.client
    }

    pub fn open(&mut self, record: Record) {
        self.screens
            .push(Box::new(GameScreen::new(self.client.open(record))));
    }

    pub fn join(&mut self, link: &str, name: Option<&str>, watch: bool) {
        name.into_iter().for_each(|name| self.client.set_name(name));
        self.screens
            .push(Box::new(Online::at(&self.client, link, watch)));
    }

    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    pub fn handle(&mut self, event: Event) {
        let input = match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => None,
            Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => match key.code {
                KeyCode::Char('c') => return self.screens.clear(),
                KeyCode::Char('u') => Some(Input::Clear),
                _ => None,
            },
            Event::Key(key) => Some(Input::Key(key.code)),
            Event::Paste(text) => Some(Input::Paste(text)),
            Event::Mouse(mouse) => {
                let under = self
                    .targets
                    .iter()
                    .rev()
                    .find(|(area, _)| area.contains(Position::new(mouse.column, mouse.row)));
                match (mouse.kind, under.map(|(_, input)| input.clone())) {
                    (MouseEventKind::Down(MouseButton::Left), input) => input,
                    (MouseEventKind::Moved, Some(Input::Hole(hole))) => Some(Input::Hover(hole)),
                    (MouseEventKind::ScrollUp, _) => Some(Input::Scroll(-1)),
                    (MouseEventKind::ScrollDown, _) => Some(Input::Scroll(1)),
                    _ => None,
                }
            }
            _ => None,
        };
        let next = self
            .screens
            .last_mut()
            .zip(input)
            .map(|(screen, input)| screen.input(&input, &self.client));
        self.go(next.unwrap_or(Next::Stay));
    }

    /// Takes in what has happened meanwhile. Returns how long until the screen changes by itself.
    pub fn poll(&mut self) -> Option<Duration> {
        // A game goes on under the help screen, but only the top screen may lead somewhere.
        let next = self
            .screens
            .iter_mut()
            .fold(Next::Stay, |_, screen| screen.poll());
        self.go(next);
        self.screens
            .iter()
            .filter_map(|screen| screen.next_change())
            .min()
    }

    fn go(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Open(screen) => self.screens.push(screen),
            Next::Replace(screen) => self
                .screens
                .last_mut()
                .into_iter()
                .zip([screen])
                .for_each(|(old, new)| *old = new),
            Next::Back => {
                self.screens.pop();
                self.screens
                    .last_mut()
                    .into_iter()
                    .for_each(|screen| screen.come_back(&self.client));
            }
            Next::Quit => self.screens.clear(),
        }
    }

    pub fn draw(&mut self, frame: &mut Frame<'_>) {
        let mut canvas = Canvas::new(frame.buffer_mut(), self.look);
        self.screens
            .last_mut()
            .into_iter()
            .for_each(|screen| canvas.draw(screen.as_mut(), &self.client));
        self.targets = canvas.finish();
    }
}
