//! A game, a lesson or a review on screen.

mod cards;
mod keys;
mod layout;
mod messages;
mod panel;
mod seat_menu;
mod typing;

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use starhop_client::{Client, Control, Heading, Intent, Session, View};
use starhop_rules::Hole;
use starhop_words::say;

use crate::tui::canvas::Canvas;
use crate::tui::hints::Hint;
use crate::tui::input::Input;
use crate::tui::screen::{Destination, Next, Screen};
use crate::tui::scroll::Scroll;
use layout::Scene;
use seat_menu::SeatMenu;
use typing::Typing;

pub(super) struct GameScreen {
    session: Session,
    cursor: Hole,
    typing: Typing,
    /// Said until the next key.
    tip: Option<String>,
    /// Set while every message and the whole chat are on show in place of the board.
    reading: Option<Scroll>,
    /// Set while a change of seats is being chosen, in place of the board.
    seat_menu: Option<SeatMenu>,
    /// Whether some message found no room when the screen was last drawn.
    has_more_to_read: bool,
    /// Whether the ending's box has been put away to see the board.
    hides_ending: bool,
    /// Whether the game was paused only because the app is suspended.
    owes_resume: bool,
}

impl GameScreen {
    pub(super) fn new(session: Session) -> GameScreen {
        let first_movable = session.view().next_stop(Hole::CENTRE, false);
        GameScreen {
            session,
            cursor: first_movable.unwrap_or(Hole::CENTRE),
            typing: Typing::default(),
            tip: None,
            reading: None,
            seat_menu: None,
            has_more_to_read: false,
            hides_ending: false,
            owes_resume: false,
        }
    }

    /// The session's view, with what only this screen has to say.
    fn view(&self) -> View {
        let mut view = self.session.view();
        view.notice = self.tip.clone().or(view.notice);
        view.question = self.typing.question().or(view.question);
        view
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
            KeyCode::Esc if view.result.is_some() && view.question.is_none() => {
                self.hides_ending = !self.hides_ending;
            }
            KeyCode::Char('/' | ':') => self.typing.ask_for_move(),
            KeyCode::Char('s') => self.typing.ask_for_file(),
            KeyCode::Char('c') if keys::may_chat(&view) => self.typing.ask_for_chat(),
            // Also with no partner at the table, or the line would be taken for keys.
            KeyCode::Char('@') if keys::may_chat(&view) && view.picture.rules.has_teams() => {
                if let Some(online) = &view.online {
                    self.typing.ask_for_partner_chat(&online.partners);
                }
            }
            KeyCode::Char('z') if !keys::seat_changes(&view).is_empty() => {
                self.seat_menu = Some(SeatMenu::new(keys::seat_changes(&view)));
            }
            KeyCode::Char('i') => self.reading = Some(Scroll::default()),
            KeyCode::Char(letter) if keys::begins_a_move(letter, &view) => {
                self.tip = Some(say!("terminal-game-how-to-type"));
            }
            _ => {
                if let Some(intent) = keys::intent(code, &view, self.cursor) {
                    self.session.send(intent);
                }
            }
        }
    }

    fn move_cursor(&mut self, heading: Heading, view: &View) {
        self.cursor = heading.on(view.picture.rules.star(), self.cursor, view.picture.turn);
    }

    /// The panel lists the turning points during a review, and otherwise the moves.
    fn click_row(&mut self, row: usize) {
        if self.session.view().review.is_some() {
            self.session.send(Intent::TurningPoint(row));
        } else {
            self.session.send(Intent::Show(row + 1));
        }
    }

    fn read(&mut self, input: &Input) {
        if let Input::Key(KeyCode::Esc | KeyCode::Char('i' | 'q')) = input {
            self.reading = None;
        } else if let Some(scroll) = &mut self.reading {
            scroll.input(input);
        }
    }

    fn choose_seat(&mut self, input: &Input) {
        if let Input::Key(KeyCode::Esc | KeyCode::Char('z' | 'q')) = input {
            self.seat_menu = None;
        } else if let Some(change) = self.seat_menu.as_mut().and_then(|menu| menu.input(input)) {
            self.seat_menu = None;
            self.session.send(Intent::ChangeSeat(change));
        }
    }

    fn play(&mut self, input: &Input) -> Next {
        match *input {
            Input::Key(KeyCode::Char('q')) => return Next::Back,
            Input::Key(KeyCode::Char('?') | KeyCode::F(1)) => return Next::Open(Destination::Keys),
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

    fn hints(&self) -> Vec<Hint> {
        if self.reading.is_some() {
            return vec![Hint::scroll(), Hint::back()];
        }
        if self.seat_menu.is_some() {
            return vec![
                Hint::choose(),
                Hint::enter(say!("terminal-does-done")),
                Hint::back(),
            ];
        }
        let mut hints = keys::hints(&self.view());
        if self.has_more_to_read {
            let read_more = Hint::letter('i', say!("terminal-does-read-more"));
            hints.insert(0, read_more.essential());
        }
        hints
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, _: &Client) {
        let mut view = self.view();
        if let Some(scroll) = &mut self.reading {
            let page = area.inner(Margin::new(1, 1));
            let lines = messages::in_full(&view, &self.typing, canvas.look);
            scroll.draw(canvas, vec![(page, lines)]);
            return;
        }
        if let Some(menu) = &self.seat_menu {
            menu.draw(canvas, area, &view);
            return;
        }
        if view.result.is_none() {
            // The next ending gets its box again.
            self.hides_ending = false;
        }
        if self.hides_ending {
            view.result = None;
        }
        let scene = Scene {
            view: &view,
            cursor: self.cursor,
            typing: &self.typing,
        };
        self.has_more_to_read = scene.draw(canvas, area);
    }

    fn input(&mut self, input: &Input, _: &Client) -> Next {
        if !matches!(input, Input::Hover(_)) {
            self.tip = None;
        }
        if self.typing.is_waiting() {
            self.typing.input(input, &mut self.session);
        } else if self.reading.is_some() {
            self.read(input);
        } else if self.seat_menu.is_some() {
            self.choose_seat(input);
        } else {
            return self.play(input);
        }
        Next::Stay
    }

    fn is_typing(&self) -> bool {
        self.typing.has_prompt()
    }

    fn leaving_question(&self) -> Option<String> {
        self.session.leaving_question()
    }

    fn suspend(&mut self) -> Option<String> {
        let view = self.session.view();
        if view.allows(Control::Pause) {
            self.session.send(Intent::Use(Control::Pause));
            self.owes_resume = true;
        }
        let has_clock = view.cards.iter().any(|card| card.clock.is_some());
        let is_playing_online = view.online.is_some() && view.allows(Control::Resign);
        (is_playing_online && has_clock).then(|| say!("terminal-game-clock-runs-on"))
    }

    fn resume(&mut self) {
        if self.owes_resume && self.session.view().allows(Control::Resume) {
            self.session.send(Intent::Use(Control::Resume));
        }
        self.owes_resume = false;
    }

    fn poll(&mut self) -> Next {
        self.session.poll();
        self.typing.take_back_chat(&mut self.session);
        // Play has begun, and a clock may be running behind the menu.
        if self.seat_menu.is_some() && keys::seat_changes(&self.session.view()).is_empty() {
            self.seat_menu = None;
        }
        Next::Stay
    }

    fn next_change(&self) -> Option<Duration> {
        self.session.next_change()
    }
}
