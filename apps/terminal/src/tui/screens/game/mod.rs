//! A game, a lesson or a review on screen.

mod keys;
mod layout;
mod panel;
mod typing;

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use starhop_client::{Client, Heading, Intent, Session, View};
use starhop_rules::Hole;
use starhop_words::say;

use crate::tui::canvas::Canvas;
use crate::tui::hints::Hint;
use crate::tui::input::Input;
use crate::tui::prompt::Prompt;
use crate::tui::screen::{Destination, Next, Screen};
use typing::Typing;

pub(super) struct GameScreen {
    session: Session,
    cursor: Hole,
    prompt: Option<Prompt<Typing>>,
    /// Whether the ending's box has been put away to see the board.
    hides_ending: bool,
}

impl GameScreen {
    pub(super) fn new(session: Session) -> GameScreen {
        let first_movable = session.view().next_stop(Hole::CENTRE, false);
        GameScreen {
            session,
            cursor: first_movable.unwrap_or(Hole::CENTRE),
            prompt: None,
            hides_ending: false,
        }
    }

    /// Acts on the keys that only this screen cares about, and gives the session the others.
    fn press(&mut self, code: KeyCode) {
        let view = self.session.view();
        match code {
            KeyCode::Up => self.move_cursor(Heading::Up, &view),
            KeyCode::Down => self.move_cursor(Heading::Down, &view),
            KeyCode::Left => self.move_cursor(Heading::Left, &view),
            KeyCode::Right => self.move_cursor(Heading::Right, &view),
            KeyCode::Tab | KeyCode::BackTab => {
                let backwards = code == KeyCode::BackTab;
                if let Some(stop) = view.next_stop(self.cursor, backwards) {
                    self.cursor = stop;
                }
            }
            KeyCode::Esc if view.result.is_some() => self.hides_ending = !self.hides_ending,
            KeyCode::Char('/' | ':') => self.prompt = Some(typing::move_prompt()),
            KeyCode::Char('s') => self.prompt = Some(typing::file_prompt()),
            KeyCode::Char('c') if keys::may_chat(&view) => {
                self.prompt = Some(typing::chat_prompt());
            }
            // The letters that first moves begin with, and that are no shortcut.
            KeyCode::Char('j'..='m' | 'o') => {
                self.session.notify(&say!("terminal-game-how-to-type"))
            }
            _ => {
                if let Some(intent) = keys::intent(code, &view, self.cursor) {
                    self.session.send(intent);
                }
            }
        }
    }

    fn move_cursor(&mut self, heading: Heading, view: &View) {
        self.cursor = heading.from(self.cursor, view.picture.turn);
    }

    /// The panel lists the turning points during a review, and otherwise the moves.
    fn click_row(&mut self, row: usize) {
        if self.session.view().review.is_some() {
            self.session.send(Intent::TurningPoint(row));
        } else {
            self.session.send(Intent::Show(row + 1));
        }
    }
}

impl Screen for GameScreen {
    fn title(&self) -> String {
        let view = self.session.view();
        if view.is_exercise {
            view.title
        } else {
            view.description
        }
    }

    fn is_typing(&self) -> bool {
        self.prompt.is_some()
    }

    fn hints(&self) -> Vec<Hint> {
        keys::hints(&self.session.view())
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, _: &Client) {
        let mut view = self.session.view();
        if view.result.is_none() {
            // The next ending gets its box again.
            self.hides_ending = false;
        }
        if self.hides_ending {
            view.result = None;
        }
        layout::draw(canvas, area, &view, self.cursor, self.prompt.as_ref());
    }

    fn input(&mut self, input: &Input, _: &Client) -> Next {
        if self.prompt.is_some() {
            if let Some(typed) = Prompt::input(&mut self.prompt, input) {
                self.prompt = typing::accept(typed, &mut self.session);
            }
            return Next::Stay;
        }
        match *input {
            Input::Key(KeyCode::Char('q')) => return Next::Back,
            Input::Key(KeyCode::Char('?')) => return Next::Open(Destination::Keys),
            Input::Key(code) => self.press(code),
            Input::Hover(hole) => self.cursor = hole,
            Input::Hole(hole) => {
                self.cursor = hole;
                self.session.send(Intent::Click(hole));
            }
            Input::Row(row) => self.click_row(row),
            Input::Scroll(by) => self.session.send(Intent::Step(by)),
            Input::Paste(ref text) => self.session.send(typing::typed_move(text)),
            _ => {}
        }
        Next::Stay
    }

    fn poll(&mut self) -> Next {
        self.session.poll();
        Next::Stay
    }

    fn next_change(&self) -> Option<Duration> {
        self.session.next_change()
    }
}
