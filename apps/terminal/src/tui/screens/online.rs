//! A server's lobby.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use starhop_client::{Client, Filters, Lobby, LobbyRow, Setup};
use starhop_table::printable;
use starhop_words::say;

use crate::tui::canvas::Canvas;
use crate::tui::cursor::Cursor;
use crate::tui::filter_bar::FilterBar;
use crate::tui::hints::Hint;
use crate::tui::input::Input;
use crate::tui::layout::{body_and_foot, list_and_picture};
use crate::tui::look::{ACCENT, ALARM, Look, MUTED};
use crate::tui::prompt::Prompt;
use crate::tui::screen::{Destination, Next, Screen};

/// A game's state can hold a player's name, so a long one is cut short to keep the columns.
const WIDEST_STATE: usize = 24;

enum Typing {
    Name,
    Link,
}

pub(super) struct Online {
    lobby: Lobby,
    cursor: Cursor,
    filter_bar: FilterBar,
    prompt: Option<Prompt<Typing>>,
    last_link: String,
    shows_private_link: bool,
}

impl Online {
    fn new(client: &Client) -> Online {
        Online {
            lobby: Lobby::new(client),
            cursor: Cursor::default(),
            filter_bar: FilterBar::default(),
            prompt: None,
            last_link: String::new(),
            shows_private_link: false,
        }
    }

    pub(super) fn at_usual_server(client: &Client) -> Online {
        let mut online = Online::new(client);
        online.go_to_usual_server(client);
        online
    }

    pub(super) fn at_link(client: &Client, link: &str, watch: bool) -> Online {
        let mut online = Online::new(client);
        online.last_link = link.to_owned();
        if watch {
            online.lobby.watch(link);
        } else {
            online.lobby.join(link);
        }
        online
    }

    /// Goes to the server used last, after asking for a name or a server if there is none.
    fn go_to_usual_server(&mut self, client: &Client) {
        let settings = client.settings().clone();
        if settings.name.is_empty() {
            self.prompt = Some(Prompt::new(say!("app-your-name"), Typing::Name));
        } else if settings.server.is_empty() {
            self.ask_for_link();
        } else {
            self.lobby.join(&settings.server);
        }
    }

    fn ask_for_link(&mut self) {
        let prompt = Prompt::new(say!("app-server-address"), Typing::Link);
        self.prompt = Some(prompt.with_earlier(&self.last_link));
    }

    fn type_in(&mut self, input: &Input, client: &Client) {
        let Some(typed) = Prompt::input(&mut self.prompt, input) else {
            return;
        };
        match typed.purpose {
            Typing::Link if typed.text().trim().is_empty() => self.ask_for_link(),
            Typing::Link => {
                self.last_link = typed.text().to_owned();
                self.lobby.join(&self.last_link);
            }
            Typing::Name => {
                client.set_name(typed.text());
                self.go_to_usual_server(client);
            }
        }
    }

    /// Takes the player that I was longest ago, so that doing it again goes round them all.
    fn play_as_another(&mut self) {
        if let Some(last) = self.lobby.other_players().len().checked_sub(1) {
            self.lobby.play_as(last);
        }
    }

    fn chosen(&self) -> Option<&LobbyRow> {
        self.lobby.rows().get(self.cursor.row)
    }

    /// A host who has kept out of their own game is not seated by looking at it.
    fn open_chosen(&mut self) {
        let Some(game) = self.chosen().cloned() else {
            return;
        };
        if game.may_join {
            self.lobby.join(&game.link);
        } else {
            self.lobby.watch(&game.link);
        }
    }

    fn chosen_link(&self) -> Option<String> {
        Some(self.chosen()?.link.clone())
    }

    /// Keeps the cursor on a game while others come and go, so that Enter joins the one meant.
    fn follow(&mut self, link: Option<&str>) {
        let games = self.lobby.rows();
        match games.iter().position(|game| Some(&*game.link) == link) {
            Some(row) => self.cursor.row = row,
            None => self.cursor.keep_within(games.len()),
        }
    }

    fn draw_games(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let games = self.lobby.rows();
        if !games.is_empty() {
            let look = canvas.look;
            let widest_state = games.iter().map(|game| look.width(&game.state)).max();
            let state_width = widest_state.unwrap_or(0).min(WIDEST_STATE);
            canvas.list(area, games.len(), self.cursor, |row| {
                game_line(&games[row], state_width, look)
            });
            return;
        }
        let advice = if self.lobby.filters().is_some_and(Filters::narrows) {
            say!("app-no-game-matches")
        } else if self.lobby.is_connected() {
            say!("terminal-online-no-games")
        } else {
            say!("terminal-online-no-server")
        };
        canvas.text(area, Text::styled(advice, MUTED));
    }

    /// What the foot says while nothing is being typed.
    fn status(&self, client: &Client) -> Text<'_> {
        if self.lobby.is_busy() {
            return Text::raw(say!("app-asking-server"));
        }
        if self.shows_private_link
            && let Some(link) = self.lobby.private_link()
        {
            let warning = say!("terminal-online-private-link");
            return Text::raw(format!("{warning}\n{link}"));
        }
        if let Some(problem) = self.lobby.problem() {
            return Text::styled(problem, ALARM);
        }
        // A row may have no room for the clock, which starts on joining.
        let mut status = Text::default();
        if let Some(game) = self.chosen() {
            status.push_line(game.rules.as_str());
        }
        status.push_line(Line::styled(printable(&client.settings().server), MUTED));
        status
    }
}

/// The lobby makes way, since it would go on as the player that I was.
fn to_portal(path: &str) -> Next {
    Next::Replace(Destination::Portal {
        path: path.to_owned(),
        is_from_lobby: true,
    })
}

fn game_line(game: &LobbyRow, state_width: usize, look: Look) -> Line<'_> {
    let state = format!("{}  ", look.column(&game.state, state_width));
    let state_style = if game.is_mine { ACCENT } else { MUTED };
    Line::from(vec![
        Span::styled(state, state_style),
        Span::raw(&game.players),
        Span::styled(format!("  {}", game.rules), MUTED),
    ])
}

impl Screen for Online {
    fn title(&self) -> String {
        say!("app-online")
    }

    fn is_typing(&self) -> bool {
        self.prompt.is_some()
    }

    fn hints(&self) -> Vec<Hint> {
        if let Some(hints) = self.filter_bar.hints() {
            return hints;
        }
        let open_link = Hint::letter('l', say!("terminal-does-open-link"));
        if !self.lobby.is_connected() {
            return vec![open_link, Hint::back()];
        }
        let opening = if self.chosen().is_some_and(|game| game.may_join) {
            say!("terminal-does-join")
        } else {
            say!("terminal-does-open")
        };
        let mut hints = vec![
            Hint::choose(),
            Hint::enter(opening),
            Hint::letter('g', say!("terminal-does-find-game")),
            Hint::letter('t', say!("terminal-does-tournaments")),
            Hint::letter('a', say!("terminal-does-account")),
            Hint::letter('w', say!("terminal-does-watch")),
            Hint::letter('n', say!("terminal-does-new-game")),
            open_link,
            FilterBar::opening_hint(),
            Hint::letter('i', say!("terminal-does-private-link")),
        ];
        if let Some(name) = self.lobby.other_players().last() {
            hints.push(Hint::letter('p', say!("terminal-does-play-as", name = name)).essential());
        }
        hints.push(Hint::back());
        hints
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, client: &Client) {
        let [body, foot] = body_and_foot(area, 3);
        // There is no picture, so the list takes all but the margins.
        let [list, _] = list_and_picture(body, body.width.saturating_sub(3).into());
        self.draw_games(canvas, list);
        if let Some(filters) = self.lobby.filters() {
            self.filter_bar.draw(canvas, body, filters);
        }
        match &self.prompt {
            Some(prompt) => prompt.draw(canvas, foot),
            None => canvas.text(foot, self.status(client)),
        }
    }

    fn input(&mut self, input: &Input, client: &Client) -> Next {
        if self.prompt.is_some() {
            self.type_in(input, client);
            return Next::Stay;
        }
        if let Some(filters) = self.lobby.filters()
            && self.filter_bar.takes(input)
        {
            if let Some((facet, choice)) = self.filter_bar.input(input, filters) {
                self.lobby.narrow(facet, choice);
            }
            return Next::Stay;
        }
        // A second visit would drop the answer to the first, which may have taken a seat.
        let is_free = !self.lobby.is_busy();
        let is_at_rest = is_free && self.lobby.is_connected();
        let showed_private_link = std::mem::take(&mut self.shows_private_link);
        let opens = self.cursor.input(input, self.lobby.rows().len());
        if opens && is_free {
            self.open_chosen();
            return Next::Stay;
        }
        match input {
            Input::Key(KeyCode::Char('w')) if is_free => {
                if let Some(link) = self.chosen_link() {
                    self.lobby.watch(&link);
                }
            }
            Input::Key(KeyCode::Char('n')) if self.lobby.is_connected() => {
                return Next::Open(Destination::NewGame(Setup::online().into()));
            }
            Input::Key(KeyCode::Char('g')) if is_at_rest => return to_portal("play"),
            Input::Key(KeyCode::Char('t')) if is_at_rest => return to_portal("tournaments"),
            Input::Key(KeyCode::Char('a')) if is_at_rest => return to_portal("account"),
            Input::Key(KeyCode::Char('p')) if is_free => self.play_as_another(),
            Input::Key(KeyCode::Char('l')) => self.ask_for_link(),
            Input::Key(KeyCode::Char('i')) => self.shows_private_link = !showed_private_link,
            Input::Paste(link) if is_free => self.lobby.join(link),
            _ => return Next::by_default(input),
        }
        Next::Stay
    }

    fn poll(&mut self) -> Next {
        let chosen = self.chosen_link();
        let opened = self.lobby.poll();
        self.follow(chosen.as_deref());
        match opened {
            Some(session) => Next::Open(Destination::game(session)),
            None => self
                .lobby
                .take_page()
                .map_or(Next::Stay, |path| to_portal(&path)),
        }
    }

    fn come_back(&mut self, client: &Client) {
        let server = client.settings().server.clone();
        self.lobby.join(&server);
    }
}
