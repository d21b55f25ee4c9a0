//! A game's keys and clicks, as intents for the session.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use starhop_client::{Client, Control, Heading, Intent, ReviewView, Session, View};
use starhop_rules::{Hole, Seat};

use super::guide::Guide;
use super::{Next, Screen, game_layout};
use crate::tui::canvas::{Canvas, Input, KeyHelp, key, named_key};
use crate::tui::prompt::Prompt;

/// A key may serve two controls that are never offered together.
pub(super) const SHORTCUTS: [(char, Control); 17] = [
    ('a', Control::Rematch),
    ('a', Control::TryAgain),
    ('n', Control::NextExercise),
    ('w', Control::ShowAnswer),
    ('g', Control::SeatComputer),
    ('f', Control::PlayFromHere),
    ('b', Control::BackToGame),
    ('u', Control::Undo),
    ('r', Control::Redo),
    ('h', Control::Hint),
    ('v', Control::Review),
    ('v', Control::CloseReview),
    ('p', Control::Pause),
    ('p', Control::Resume),
    ('x', Control::Resign),
    ('d', Control::Draw),
    ('t', Control::TurnBoard),
];

pub(super) enum Typing {
    Move,
    Chat,
    File,
    /// The file exists, and this is the answer to whether to replace it.
    Replace(std::path::PathBuf),
}

pub(in crate::tui) struct GameScreen {
    session: Session,
    cursor: Hole,
    prompt: Option<Prompt<Typing>>,
    /// Whether the ending's box has been put away to see the board.
    hides_ending: bool,
}

impl GameScreen {
    pub(in crate::tui) fn new(session: Session) -> GameScreen {
        GameScreen {
            cursor: session
                .view()
                .next_stop(Hole::CENTRE, false)
                .unwrap_or(Hole::CENTRE),
            session,
            prompt: None,
            hides_ending: false,
        }
    }

    fn type_in(&mut self, input: &Input) {
        let Some(Prompt { purpose, text, .. }) =
            Prompt::input(&mut self.prompt, input).filter(|typed| !typed.text.is_empty())
        else {
            return;
        };
        let path = match purpose {
            Typing::Move => return self.session.send(Intent::Type(text)),
            Typing::Chat => return self.session.send(Intent::Chat(text)),
            Typing::Replace(path) if text.starts_with(['y', 'Y']) => path,
            Typing::Replace(_) => return,
            Typing::File => match starhop_store::typed_path(&text) {
                path if path.exists() => {
                    return self.prompt =
                        Prompt::new("It exists. Type y to replace it", "", Typing::Replace(path));
                }
                path => path,
            },
        };
        let outcome = self.session.save_as(&path);
        self.session.notify(&outcome.map_or_else(
            |error| format!("Not saved. {error}"),
            |()| format!("Saved as {}.", path.display()),
        ));
    }

    /// Acts on the keys that only this screen cares about, and turns the others into intents.
    fn press(&mut self, code: KeyCode, view: &View) -> Option<Intent> {
        let mut step =
            |heading: Heading| self.cursor = heading.from(self.cursor, view.picture.turn);
        match code {
            KeyCode::Up => step(Heading::Up),
            KeyCode::Down => step(Heading::Down),
            KeyCode::Left => step(Heading::Left),
            KeyCode::Right => step(Heading::Right),
            KeyCode::Tab | KeyCode::BackTab => {
                self.cursor = view.next_stop(self.cursor, code == KeyCode::BackTab)?
            }
            KeyCode::Char('/' | ':') => self.prompt = Prompt::new("Move", "", Typing::Move),
            KeyCode::Esc if view.result.is_some() => self.hides_ending ^= true,
            KeyCode::Char('s') => {
                self.prompt = Prompt::new("Save as (.hop or .svg)", "game.hop", Typing::File)
            }
            KeyCode::Char('c') if view.online.as_ref().is_some_and(|online| online.may_chat) => {
                self.prompt = Prompt::new("Say", "", Typing::Chat);
            }
            KeyCode::Char('j'..='m' | 'o') => self.session.notify("To type a move, press / first."),
            _ => return self.intent(code, view),
        }
        None
    }

    fn intent(&self, code: KeyCode, view: &View) -> Option<Intent> {
        Some(match (code, &view.review) {
            (KeyCode::Char(answer @ ('y' | 'n')), _) if view.question.is_some() => {
                Intent::Answer(answer == 'y')
            }
            (KeyCode::Char('n'), Some(ReviewView::Ready(review, shown))) => Intent::TurningPoint(
                shown
                    .map_or(0, |shown| shown + 1)
                    .checked_rem(review.turning_points.len())?,
            ),
            (KeyCode::Enter, _) => Intent::Go(self.cursor),
            (KeyCode::Char(' '), _) => Intent::Walk(self.cursor),
            (KeyCode::Backspace, _) if view.allows(Control::BackHop) => {
                Intent::Use(Control::BackHop)
            }
            (KeyCode::Esc | KeyCode::Backspace, _) => Intent::Cancel,
            (KeyCode::Char('[' | ',') | KeyCode::PageUp, _) => Intent::Step(-1),
            (KeyCode::Char(']' | '.') | KeyCode::PageDown, _) => Intent::Step(1),
            (KeyCode::Home, _) => Intent::Show(0),
            (KeyCode::End, _) => Intent::Show(usize::MAX),
            (KeyCode::Char(digit @ '1'..='6'), _) => {
                Intent::Face(Seat::from_number(digit.to_digit(10)? as usize)?)
            }
            (KeyCode::Char(letter), _) => {
                let mut bound = SHORTCUTS
                    .iter()
                    .filter(|(key, _)| *key == letter)
                    .map(|&(_, control)| control);
                Intent::Use(
                    bound
                        .clone()
                        .find(|&control| view.allows(control))
                        .or(bound.next())?,
                )
            }
            _ => return None,
        })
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

    fn keys(&self) -> Vec<KeyHelp> {
        let view = self.session.view();
        if self.prompt.is_some() {
            return Prompt::<()>::keys();
        } else if view.question.is_some() {
            return vec![key('y', "yes"), key('n', "no")];
        }
        let enter = |does| named_key(KeyCode::Enter, "Enter", does);
        let (arrows, tab) = (
            named_key(KeyCode::Null, "←↑↓→", "cursor"),
            named_key(KeyCode::Tab, "Tab", "next"),
        );
        let mut keys = match (view.movable.is_empty(), view.picture.chain.is_empty()) {
            (true, _) => vec![named_key(KeyCode::Char('['), "[ ]", "history")],
            (false, true) => vec![arrows, tab, enter("pick"), key('/', "type")],
            (false, false) => {
                let walking = [
                    named_key(KeyCode::Char(' '), "Space", "hop on"),
                    named_key(KeyCode::Backspace, "Bksp", "back"),
                ];
                [arrows, tab, enter("move or stop here")]
                    .into_iter()
                    .chain(walking)
                    .collect()
            }
        };
        keys.extend(
            view.result
                .as_ref()
                .filter(|_| view.review.is_none())
                .map(|_| named_key(KeyCode::Esc, "Esc", "see the board")),
        );
        keys.extend([key('?', "all keys"), key('q', "menu")]);
        keys.extend(
            matches!(view.review, Some(ReviewView::Ready(..)))
                .then(|| key('n', "next turning point")),
        );
        keys.extend(
            view.online
                .as_ref()
                .filter(|online| online.may_chat)
                .map(|_| key('c', "chat")),
        );
        let offered = SHORTCUTS
            .iter()
            .filter(|&&(_, control)| view.allows(control));
        keys.extend(offered.map(|&(letter, control)| key(letter, &control.label().to_lowercase())));
        keys.push(key('s', "save as"));
        keys
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, _: &Client) {
        let mut view = self.session.view();
        self.hides_ending &= view.result.is_some();
        view.result.take_if(|_| self.hides_ending);
        game_layout::draw(canvas, area, &view, self.cursor, self.prompt.as_ref());
    }

    fn input(&mut self, input: &Input, _: &Client) -> Next {
        if self.prompt.is_some() {
            self.type_in(input);
            return Next::Stay;
        }
        if let Input::Hole(hole) | Input::Hover(hole) = *input {
            self.cursor = hole;
        }
        let intent = match *input {
            Input::Key(KeyCode::Char('q')) => return Next::Back,
            Input::Key(KeyCode::Char('?')) => return Next::open(Guide::at_keys()),
            Input::Key(code) => self.press(code, &self.session.view()),
            Input::Hole(hole) => Some(Intent::Click(hole)),
            Input::Row(row) if self.session.view().review.is_some() => {
                Some(Intent::TurningPoint(row))
            }
            Input::Row(entry) => Some(Intent::Show(entry + 1)),
            Input::Scroll(by) => Some(Intent::Step(by)),
            Input::Paste(ref text) => Some(Intent::Type(text.clone())),
            Input::Hover(_) | Input::Clear => None,
        };
        intent
            .into_iter()
            .for_each(|intent| self.session.send(intent));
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
