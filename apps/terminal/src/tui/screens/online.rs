use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use starhop_client::{Client, Lobby, Setup};

use super::new_game::NewGame;
use super::{Next, Screen, list_keys, split_last_lines};
use crate::tui::canvas::{Canvas, Cursor, Input, KeyHelp, key, list_and_picture};
use crate::tui::look::{ACCENT, ALARM, MUTED};
use crate::tui::prompt::Prompt;

enum Typing {
    Name,
    Link,
}

pub(in crate::tui) struct Online {
    lobby: Lobby,
    cursor: Cursor,
    prompt: Option<Prompt<Typing>>,
    shows_private_link: bool,
}

impl Online {
    /// At the server used last, or asking for one.
    pub(super) fn new(client: &Client) -> Online {
        let mut online = Online {
            lobby: Lobby::new(client),
            cursor: Cursor::default(),
            prompt: None,
            shows_private_link: false,
        };
        online.go_to_usual_server(client);
        online
    }

    pub(in crate::tui) fn at(client: &Client, link: &str, watch: bool) -> Online {
        let mut lobby = Lobby::new(client);
        if watch {
            lobby.watch(link)
        } else {
            lobby.join(link)
        }
        Online {
            lobby,
            cursor: Cursor::default(),
            prompt: None,
            shows_private_link: false,
        }
    }

    fn go_to_usual_server(&mut self, client: &Client) {
        let settings = client.settings().clone();
        match () {
            () if settings.name.is_empty() => {
                self.prompt = Prompt::new("Your name", "", Typing::Name)
            }
            () if settings.server.is_empty() => self.ask_for_link(),
            () => self.lobby.join(&settings.server),
        }
    }

    fn ask_for_link(&mut self) {
        self.prompt = Prompt::new("Invitation or server address", "", Typing::Link);
    }
}

impl Screen for Online {
    fn title(&self) -> String {
        "Play online".into()
    }

    fn keys(&self) -> Vec<KeyHelp> {
        let link = key('l', "open a link");
        match (&self.prompt, self.lobby.is_connected()) {
            (Some(_), _) => Prompt::<()>::keys(),
            (_, true) => list_keys(
                "join",
                [
                    key('w', "watch"),
                    key('n', "new game"),
                    link,
                    key('i', "my private link"),
                ],
            ),
            (_, false) => list_keys("join", [link]).split_off(2),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, client: &Client) {
        let ((area, foot), rows) = (split_last_lines(area, 3), self.lobby.rows());
        let list = list_and_picture(area, area.width.saturating_sub(3))[0];
        canvas.list(list, rows.len(), self.cursor, |row| {
            let game = &rows[row];
            let state = Span::styled(
                format!("{:<16.16} ", game.state),
                if game.is_mine { ACCENT } else { MUTED },
            );
            Line::from(vec![
                state,
                Span::raw(game.players.as_str()),
                Span::styled(format!("  {}", game.rules), MUTED),
            ])
        });
        if rows.is_empty() {
            let empty = if self.lobby.is_connected() {
                "No games yet. Press n to start one."
            } else {
                "Anyone can host with starhop-server."
            };
            canvas.text(list, Text::styled(empty, MUTED));
        }
        let private = self
            .lobby
            .private_link()
            .filter(|_| self.shows_private_link);
        match (&self.prompt, self.lobby.problem(), private) {
            (Some(prompt), ..) => prompt.draw(canvas, foot),
            _ if self.lobby.is_busy() => canvas.text(foot, "Asking the server…"),
            (.., Some(link)) => canvas.text(
                foot,
                format!("Whoever opens this plays as you, so keep it secret:\n{link}"),
            ),
            (_, Some(problem), _) => canvas.text(foot, Text::styled(problem, ALARM)),
            _ => canvas.text(
                foot,
                Text::styled(starhop_table::printable(&client.settings().server), MUTED),
            ),
        }
    }

    fn input(&mut self, input: &Input, client: &Client) -> Next {
        if self.prompt.is_some() {
            match Prompt::input(&mut self.prompt, input) {
                Some(Prompt {
                    purpose: Typing::Link,
                    text,
                    ..
                }) => self.lobby.join(&text),
                Some(Prompt {
                    purpose: Typing::Name,
                    text,
                    ..
                }) => {
                    client.set_name(&text);
                    self.go_to_usual_server(client);
                }
                None => {}
            }
            return Next::Stay;
        }
        let opens = self.cursor.input(input, self.lobby.rows().len());
        match (
            input,
            self.lobby
                .rows()
                .get(self.cursor.0)
                .map(|game| game.link.clone()),
        ) {
            (_, Some(link)) if opens => self.lobby.join(&link),
            (Input::Key(KeyCode::Char('w')), Some(link)) => self.lobby.watch(&link),
            (Input::Key(KeyCode::Char('n')), _) if self.lobby.is_connected() => {
                return Next::open(NewGame::new(Setup::online()));
            }
            (Input::Key(KeyCode::Char('l')), _) => self.ask_for_link(),
            (Input::Key(KeyCode::Char('i')), _) => self.shows_private_link ^= true,
            (Input::Paste(link), _) => self.lobby.join(link),
            _ => return Next::by_default(input),
        }
        Next::Stay
    }

    fn poll(&mut self) -> Next {
        self.lobby.poll().map_or(Next::Stay, Next::play)
    }

    fn come_back(&mut self, client: &Client) {
        self.lobby.join(&client.settings().server.clone());
    }
}
