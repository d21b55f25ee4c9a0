//! The stack of screens, and the frame around the one on top.

use std::time::Duration;

use crossterm::event::{Event, KeyCode};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::{Line, Span};
use starhop_client::{Alert, Client, Time};
use starhop_format::Record;
use starhop_words::say;

use super::canvas::Canvas;
use super::hints::Hint;
use super::input::{ClickMap, Doubles, Input, Press};
use super::layout::cells;
use super::look::{ACCENT, BOLD, CHOSEN, Look};
use super::prompt::prompt_hints;
use super::screen::{Destination, Next, Screen};
use super::screens;

const LEAST_WIDTH: u16 = 40;
const LEAST_HEIGHT: u16 = 23;

/// What a key asks of the terminal itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Draw everything afresh, since something else may have written on the screen.
    Redraw,
    /// Stop, and give the terminal back to the shell.
    Suspend,
}

/// A way out that waits for a yes, because something would be lost.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Leaving {
    Screen,
    App,
}

/// The terminal app, apart from the terminal: it is given events and a buffer to draw in.
///
/// ```
/// use crossterm::event::{Event, KeyCode};
/// use starhop::{App, Look};
/// use starhop_client::{Client, Time};
///
/// let folder = tempfile::tempdir()?;
/// let client = Client::new(folder.path().into(), Time::running(), || {});
/// let mut app = App::new(client, Look::default(), Time::running());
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
    doubles: Doubles,
    leaving: Option<Leaving>,
    /// The latest news of a game that is not on screen: its link, and the words.
    nudge: Option<(String, String)>,
    owes_bell: bool,
}

impl App {
    /// An app at its home screen. `time` tells a double click from two clicks.
    pub fn new(client: Client, look: Look, time: Time) -> App {
        look.keep_legible();
        App {
            screens: vec![screens::build(Destination::Home, &client)],
            client,
            look,
            clicks: ClickMap::default(),
            doubles: Doubles::new(time),
            leaving: None,
            nudge: None,
            owes_bell: false,
        }
    }

    pub(crate) fn client(&self) -> &Client {
        &self.client
    }

    /// Shows a record's game.
    pub fn open(&mut self, record: Record) {
        self.go(Next::Open(Destination::game(self.client.open(record))));
    }

    /// Shows a record on the study board.
    pub fn study(&mut self, record: Record) {
        self.go(Next::Open(Destination::game(self.client.study(record))));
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

    /// Closes every screen, without a question.
    pub(super) fn quit(&mut self) {
        self.leave(Leaving::App);
    }

    /// Acts on a key, a click or a paste.
    pub fn handle(&mut self, event: Event) -> Option<Request> {
        let press = Press::of(&event);
        let input = Input::of(event, &self.clicks, self.is_typing())?;
        if self.doubles.is_double(press) {
            return None;
        }
        match (input, self.leaving) {
            (Input::Redraw, _) => return Some(Request::Redraw),
            (Input::Suspend, _) => return Some(Request::Suspend),
            (Input::Interrupt, Some(Leaving::App)) => self.quit(),
            (Input::Interrupt, _) => self.go(Next::Quit),
            (input, Some(leaving)) => match input.answer() {
                Some(true) => self.leave(leaving),
                Some(false) => self.leaving = None,
                None => {}
            },
            (Input::NextGame, None) => self.go_to_waiting(),
            (input, None) => self.give_to_screen(&input, press),
        }
        None
    }

    fn is_typing(&self) -> bool {
        self.leaving.is_none() && self.screens.last().is_some_and(|top| top.is_typing())
    }

    fn give_to_screen(&mut self, input: &Input, press: Option<Press>) {
        let was_typing = self.is_typing();
        let Some(screen) = self.screens.last_mut() else {
            return;
        };
        let next = screen.input(input, &self.client);
        self.look.keep_legible();
        let leads_away = !matches!(next, Next::Stay);
        self.go(next);
        let opens_or_closes_prompt = self.is_typing() != was_typing;
        let is_guarded = match press {
            // Enter again is how people hurry through menus.
            Some(Press::Enter) => opens_or_closes_prompt,
            // A click on a key's hint may put "yes" under the pointer.
            _ => {
                leads_away
                    || opens_or_closes_prompt
                    || matches!(input, Input::Key(KeyCode::Char(_)))
            }
        };
        self.doubles.guard(press.filter(|_| is_guarded));
    }

    /// Takes in what has happened meanwhile. Returns how long until the screen changes by itself.
    pub fn poll(&mut self) -> Option<Duration> {
        // A game goes on under the help screen, but only the top screen may lead somewhere.
        let mut next = Next::Stay;
        for screen in &mut self.screens {
            next = screen.poll();
        }
        self.go(next);
        self.take_alerts();
        if let Some(leaving) = self.leaving {
            // What would have been lost may be safe by now.
            self.ask_or_leave(leaving);
        }
        self.screens
            .iter()
            .filter_map(|screen| screen.next_change())
            .min()
    }

    fn take_alerts(&mut self) {
        for alert in self.client.alerts() {
            self.owes_bell |= self.client.settings().sound;
            match alert {
                Alert::Nudge { text, link, .. } => self.nudge = Some((link, text)),
                Alert::Summons(link) => self.go_to_game(link),
            }
        }
        if let Some(top) = self.screens.last().filter(|top| !top.is_projected())
            && let Some(link) = self.client.take_call(top.game_link().as_deref())
        {
            self.go_to_game(link);
        }
    }

    /// Whether the terminal's bell is to be rung. It says so once.
    pub fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.owes_bell)
    }

    fn waiting_games(&self) -> Vec<String> {
        let on_screen = self.screens.last().and_then(|top| top.game_link());
        self.client.waiting_games(on_screen.as_deref())
    }

    fn go_to_waiting(&mut self) {
        let waiting = self.waiting_games();
        let nudged = self
            .nudge
            .take()
            .map(|(link, _)| link)
            .filter(|link| waiting.contains(link));
        if let Some(link) = nudged.or(waiting.into_iter().next()) {
            self.go_to_game(link);
        } else if self.client.is_seeking() {
            let path = "play".to_owned();
            self.go(Next::Open(Destination::Portal {
                path,
                is_from_lobby: false,
            }));
        }
    }

    fn go_to_game(&mut self, link: String) {
        self.go(Next::StartOver(Destination::Link { link, watch: true }));
    }

    /// What the top line says of the server, in the most words that fit.
    fn reminder(&self, room: usize) -> Option<String> {
        let waiting = self.waiting_games();
        let mut wordings = Vec::new();
        wordings.extend(
            self.nudge
                .iter()
                .filter(|(link, _)| waiting.contains(link))
                .map(|(_, text)| text.clone()),
        );
        if !waiting.is_empty() {
            wordings.push(say!("news-next-game", count = waiting.len()));
        } else if self.client.is_seeking() {
            wordings.push(say!("news-seeking"));
        }
        let mut wordings: Vec<String> = wordings
            .iter()
            .map(|words| say!("terminal-reminder", words = words))
            .collect();
        let shortest = wordings.pop();
        wordings
            .into_iter()
            .find(|words| self.look.width(words) < room)
            .or(shortest)
    }

    /// Stops the clocks that can be stopped. Returns what to say of those that cannot.
    pub fn suspend(&mut self) -> Option<String> {
        let mut warning = None;
        for screen in &mut self.screens {
            warning = warning.or(screen.suspend());
        }
        warning
    }

    /// Starts again what [`App::suspend`] stopped.
    pub fn resume(&mut self) {
        for screen in &mut self.screens {
            screen.resume();
        }
    }

    fn go(&mut self, next: Next) {
        match next {
            Next::Stay => return,
            Next::Open(destination) => {
                self.screens.push(screens::build(destination, &self.client));
            }
            Next::Replace(destination) => {
                self.screens.pop();
                self.screens.push(screens::build(destination, &self.client));
            }
            Next::StartOver(destination) => {
                if self.leaving_question(Leaving::App).is_none() {
                    self.screens.truncate(1);
                }
                self.screens.push(screens::build(destination, &self.client));
            }
            Next::Back => self.ask_or_leave(Leaving::Screen),
            Next::Quit => self.ask_or_leave(Leaving::App),
        }
        // What lies where is not known until the new screen has been drawn.
        self.clicks = ClickMap::default();
    }

    fn leaving_question(&self, leaving: Leaving) -> Option<String> {
        match leaving {
            Leaving::Screen => self.screens.last()?.leaving_question(),
            Leaving::App => self
                .screens
                .iter()
                .find_map(|screen| screen.leaving_question()),
        }
    }

    fn ask_or_leave(&mut self, leaving: Leaving) {
        if self.leaving_question(leaving).is_some() {
            self.leaving = Some(leaving);
        } else {
            self.leave(leaving);
        }
    }

    fn leave(&mut self, leaving: Leaving) {
        self.leaving = None;
        if leaving == Leaving::App {
            self.screens.clear();
        }
        self.screens.pop();
        if let Some(screen) = self.screens.last_mut() {
            screen.come_back(&self.client);
        }
    }

    /// Draws the top screen. Returns where the terminal's cursor belongs, if it is to be seen.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        let area = buffer.area;
        let mut canvas = Canvas::new(buffer, self.look);
        if area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT {
            canvas.text(area, too_small(area));
        } else {
            self.draw_framed(&mut canvas, area);
        }
        let (clicks, caret) = canvas.finish();
        self.clicks = clicks;
        caret.filter(|_| self.is_typing())
    }

    /// Draws the top screen between its title and its key hints.
    fn draw_framed(&mut self, canvas: &mut Canvas<'_>, area: Rect) {
        let question = self
            .leaving
            .and_then(|leaving| self.leaving_question(leaving));
        let reminder = self.reminder(usize::from(area.width) * 3 / 4);
        let Some(screen) = self.screens.last_mut() else {
            return;
        };
        let [title, body, foot] = Layout::vertical([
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
        if let Some(reminder) = reminder {
            let reminder = format!(" {reminder} ");
            let width = Constraint::Length(cells(self.look.width(&reminder)));
            let [_, corner] = Layout::horizontal([Constraint::Fill(1), width]).areas(title);
            canvas.line(corner, Line::styled(reminder, CHOSEN));
            canvas.on_click(corner, Input::NextGame);
        }
        screen.draw(canvas, body, &self.client);
        if let Some(question) = question {
            canvas.popup(body, vec![Line::styled(question, BOLD).centered()]);
            canvas.hints(foot, Hint::yes_and_no());
        } else if screen.is_typing() {
            canvas.hints(foot, prompt_hints());
        } else {
            canvas.hints(foot, screen.hints());
        }
    }
}

fn too_small(area: Rect) -> String {
    say!(
        "terminal-too-small",
        width = LEAST_WIDTH,
        height = LEAST_HEIGHT,
        columns = area.width,
        rows = area.height
    )
}
