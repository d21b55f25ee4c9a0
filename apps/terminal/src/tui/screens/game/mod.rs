//! A game, a lesson, a review or a study on screen.

mod cards;
mod keys;
mod layout;
mod messages;
mod panel;
mod review_panel;
mod seat_menu;
mod study_keys;
mod study_panel;
mod typing;

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use starhop_client::{Client, Control, Heading, Intent, Portal, Session, Setup, StudyIntent, View};
use starhop_protocol::study::StudyEdit;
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
    /// Where the arrow begins that is being drawn on a study.
    arrow_from: Option<Hole>,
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
            arrow_from: None,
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
        let drawing = self
            .arrow_from
            .map(|from| say!("terminal-study-arrow-from", hole = from.to_string()));
        view.notice = self.tip.clone().or(drawing).or(view.notice);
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
        let view = self.session.view();
        if let Some(study) = &view.study {
            let place = study.rows.get(row).map(|row| row.place.clone());
            self.session
                .send(Intent::Study(StudyIntent::GoTo(place.unwrap_or_default())));
        } else if view.review.is_some() {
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

    /// Returns where to go, if the input was one that only the study board has.
    fn study(&mut self, input: &Input, client: &Client) -> Option<Next> {
        let study = self.session.view().study?;
        match *input {
            Input::Key(KeyCode::Char('a')) => self.draw_to(self.cursor),
            Input::Hole(hole) if self.arrow_from.is_some() => self.draw_to(hole),
            Input::Key(KeyCode::Esc) if self.arrow_from.is_some() => self.arrow_from = None,
            Input::Key(KeyCode::Char('c')) => self.typing.ask_for_comment(&study.spot.comment),
            Input::Key(KeyCode::Char('d')) => self.typing.ask_for_detail(study.details, 0),
            Input::Key(KeyCode::Char('e')) => {
                return Some(Next::Open(Destination::Editor(study.position.into())));
            }
            Input::Key(KeyCode::Char('f')) if study.is_open => {
                let setup = Setup::last(client).starting_at(study.position);
                return Some(Next::Open(Destination::NewGame(setup.into())));
            }
            _ => return None,
        }
        Some(Next::Stay)
    }

    /// Begins an arrow, or ends it.
    fn draw_to(&mut self, hole: Hole) {
        let Some(from) = self.arrow_from.take() else {
            self.arrow_from = Some(hole);
            return;
        };
        let (from, to) = (from.to_string(), hole.to_string());
        self.session.send(StudyEdit::Draw { from, to }.into());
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
        if view.study.is_some() {
            say!("terminal-study-title", rules = view.description)
        } else if view.is_exercise {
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
        if self.session.tournament_page().is_some() {
            hints.retain(|hint| hint.code != KeyCode::Char('#'));
            hints.insert(0, Hint::letter('#', say!("terminal-does-standings")));
        }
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

    fn input(&mut self, input: &Input, client: &Client) -> Next {
        if !matches!(input, Input::Hover(_)) {
            self.tip = None;
            self.session.stay();
        }
        if self.typing.is_waiting() {
            self.typing.input(input, &mut self.session);
        } else if self.reading.is_some() {
            self.read(input);
        } else if self.seat_menu.is_some() {
            self.choose_seat(input);
        } else if *input == Input::Key(KeyCode::Char('#'))
            && let Some(link) = self.session.link()
        {
            let path = self
                .session
                .tournament_page()
                .unwrap_or_else(|| Portal::table_path(&link));
            return Next::Open(Destination::Portal {
                path,
                is_from_lobby: false,
            });
        } else {
            let next = self
                .study(input, client)
                .unwrap_or_else(|| self.play(input));
            self.session.set_watched(!matches!(next, Next::Open(_)));
            return next;
        }
        Next::Stay
    }

    fn come_back(&mut self, _: &Client) {
        self.session.set_watched(true);
    }

    fn is_typing(&self) -> bool {
        self.typing.has_prompt()
    }

    fn game_link(&self) -> Option<String> {
        self.session.link()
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
        let Some(path) = self.session.due_page() else {
            return Next::Stay;
        };
        self.session.stay();
        Next::StartOver(Destination::Portal {
            path,
            is_from_lobby: true,
        })
    }

    fn next_change(&self) -> Option<Duration> {
        self.session.next_change()
    }
}
