//! A server's lobby.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use starhop_client::{Client, Lobby, LobbyRow};
use starhop_table::printable;
use starhop_words::say;

use crate::tui::canvas::Canvas;
use crate::tui::cursor::Cursor;
use crate::tui::hints::Hint;
use crate::tui::input::Input;
use crate::tui::layout::{body_and_foot, list_and_picture};
use crate::tui::look::{ACCENT, ALARM, MUTED};
use crate::tui::prompt::Prompt;
use crate::tui::screen::{Destination, Next, Screen};

/// A game's state can hold a player's name, so it is cut short to keep the columns.
const STATE_WIDTH: usize = 16;

enum Typing {
    Name,
    Link,
}

pub(super) struct Online {
    lobby: Lobby,
    cursor: Cursor,
    prompt: Option<Prompt<Typing>>,
    shows_private_link: bool,
}

impl Online {
    fn new(client: &Client) -> Online {
        Online {
            lobby: Lobby::new(client),
            cursor: Cursor::default(),
            prompt: None,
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
        self.prompt = Some(Prompt::new(say!("app-server-address"), Typing::Link));
    }

    fn type_in(&mut self, input: &Input, client: &Client) {
        let Some(typed) = Prompt::input(&mut self.prompt, input) else {
            return;
        };
        match typed.purpose {
            Typing::Link => self.lobby.join(typed.text()),
            Typing::Name => {
                client.set_name(typed.text());
                self.go_to_usual_server(client);
            }
        }
    }

    fn chosen_link(&self) -> Option<String> {
        let game = self.lobby.rows().get(self.cursor.row)?;
        Some(game.link.clone())
    }

    fn draw_games(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let games = self.lobby.rows();
        if !games.is_empty() {
            canvas.list(area, games.len(), self.cursor, |row| game_line(&games[row]));
            return;
        }
        let advice = if self.lobby.is_connected() {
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
        match self.lobby.problem() {
            Some(problem) => Text::styled(problem, ALARM),
            None => Text::styled(printable(&client.settings().server), MUTED),
        }
    }
}

fn game_line(game: &LobbyRow) -> Line<'_> {
    let state = format!("{:<STATE_WIDTH$.STATE_WIDTH$} ", game.state);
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
        let open_link = Hint::letter('l', say!("terminal-does-open-link"));
        if !self.lobby.is_connected() {
            return vec![open_link, Hint::back()];
        }
        vec![
            Hint::choose(),
            Hint::enter(say!("terminal-does-join")),
            Hint::letter('w', say!("terminal-does-watch")),
            Hint::letter('n', say!("terminal-does-new-game")),
            open_link,
            Hint::letter('i', say!("terminal-does-private-link")),
            Hint::back(),
        ]
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, client: &Client) {
        let [body, foot] = body_and_foot(area, 3);
        // There is no picture, so the list takes all but the margins.
        let [list, _] = list_and_picture(body, body.width.saturating_sub(3).into());
        self.draw_games(canvas, list);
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
        let opens = self.cursor.input(input, self.lobby.rows().len());
        if opens && let Some(link) = self.chosen_link() {
            self.lobby.join(&link);
            return Next::Stay;
        }
        match input {
            Input::Key(KeyCode::Char('w')) => {
                if let Some(link) = self.chosen_link() {
                    self.lobby.watch(&link);
                }
            }
            Input::Key(KeyCode::Char('n')) if self.lobby.is_connected() => {
                return Next::Open(Destination::NewOnlineGame);
            }
            Input::Key(KeyCode::Char('l')) => self.ask_for_link(),
            Input::Key(KeyCode::Char('i')) => self.shows_private_link = !self.shows_private_link,
            Input::Paste(link) => self.lobby.join(link),
            _ => return Next::by_default(input),
        }
        Next::Stay
    }

    fn poll(&mut self) -> Next {
        match self.lobby.poll() {
            Some(session) => Next::Open(Destination::game(session)),
            None => Next::Stay,
        }
    }

    fn come_back(&mut self, client: &Client) {
        let server = client.settings().server.clone();
        self.lobby.join(&server);
    }
}
