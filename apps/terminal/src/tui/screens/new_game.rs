use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use starhop_client::{Client, Field, Lobby, Setup};
use starhop_rules::Seat;

use super::{GameScreen, Next, Screen, split_last_lines};
use crate::tui::canvas::{Canvas, Cursor, Input, KeyHelp, key, list_and_picture, named_key};
use crate::tui::look::{ALARM, MUTED};
use crate::tui::prompt::Prompt;

enum Typing {
    Name(Seat),
    ServerKey,
}

pub(super) struct NewGame {
    setup: Setup,
    shows_options: bool,
    /// The row after the last field starts the game.
    cursor: Cursor,
    prompt: Option<Prompt<Typing>>,
    server_key: String,
    lobby: Option<Lobby>,
}

impl NewGame {
    pub(super) fn new(setup: Setup) -> NewGame {
        NewGame {
            setup,
            shows_options: false,
            cursor: Cursor::default(),
            prompt: None,
            server_key: String::new(),
            lobby: None,
        }
    }

    fn fields(&self) -> Vec<Field> {
        if self.shows_options {
            self.setup.option_fields()
        } else {
            self.setup.main_fields()
        }
    }

    /// The seat under the cursor, if it takes a name.
    fn named_seat(&self) -> Option<(Seat, &str)> {
        if let Some(&Field::Seat(seat)) = self.fields().get(self.cursor.0) {
            Some((seat, self.setup.name(seat)?))
        } else {
            None
        }
    }

    fn start(&mut self, client: &Client) -> Next {
        if self.setup.is_online() {
            self.lobby
                .insert(Lobby::new(client))
                .create(&self.setup, &self.server_key);
            return Next::Stay;
        }
        self.setup.remember(client);
        Next::Replace(Box::new(GameScreen::new(client.start(&self.setup))))
    }
}

impl Screen for NewGame {
    fn title(&self) -> String {
        if self.shows_options {
            "House rules"
        } else if self.setup.is_online() {
            "New online game"
        } else {
            "New game"
        }
        .into()
    }

    fn keys(&self) -> Vec<KeyHelp> {
        let keys = [
            Some(named_key(KeyCode::Down, "↑↓", "choose")),
            Some(named_key(KeyCode::Right, "←→", "change")),
            Some(named_key(KeyCode::Enter, "Enter", "start")),
            Some(key(
                'o',
                if self.shows_options {
                    "players"
                } else {
                    "house rules"
                },
            )),
            self.named_seat().map(|_| key('n', "name")),
            self.setup.is_online().then(|| key('k', "server key")),
            Some(named_key(KeyCode::Esc, "Esc", "back")),
        ];
        if self.prompt.is_some() {
            Prompt::<()>::keys()
        } else {
            keys.into_iter().flatten().collect()
        }
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, _: &Client) {
        let ((area, foot), fields, rules) =
            (split_last_lines(area, 2), self.fields(), self.setup.rules());
        let [list, picture] = list_and_picture(area, 48);
        canvas.list(list, fields.len() + 1, self.cursor, |row| {
            let Some(&field) = fields.get(row) else {
                return Line::from("Start the game");
            };
            let name = if let Field::Seat(seat) = field {
                self.setup.name(seat).unwrap_or("")
            } else {
                ""
            };
            let title = Span::styled(format!("{:<13}", self.setup.title(field)), MUTED);
            Line::from(vec![
                title,
                Span::raw(format!("‹ {} › {name}", self.setup.value(field))),
            ])
        });
        canvas.board(picture, &self.setup.picture(), None);
        let about = format!(
            "{}\n{}",
            rules.preset().description(),
            rules.caution().map_or(rules.summary(), str::to_owned)
        );
        match (&self.prompt, &self.lobby) {
            (Some(prompt), _) => prompt.draw(canvas, foot),
            (_, Some(lobby)) => canvas.text(
                foot,
                Text::styled(lobby.problem().unwrap_or("Asking the server…"), ALARM),
            ),
            _ => canvas.text(foot, about),
        }
    }

    fn input(&mut self, input: &Input, client: &Client) -> Next {
        if self.prompt.is_some() {
            match Prompt::input(&mut self.prompt, input) {
                Some(Prompt {
                    purpose: Typing::Name(seat),
                    text,
                    ..
                }) => self.setup.set_name(seat, &text),
                Some(Prompt {
                    purpose: Typing::ServerKey,
                    text,
                    ..
                }) => self.server_key = text,
                None => {}
            }
            return Next::Stay;
        }
        let fields = self.fields();
        self.cursor.input(input, fields.len() + 1);
        match (input, fields.get(self.cursor.0)) {
            (Input::Key(KeyCode::Enter), _) | (Input::Row(_), None) => return self.start(client),
            (Input::Key(KeyCode::Left), Some(&field)) => self.setup.cycle(field, false),
            (Input::Key(KeyCode::Right | KeyCode::Char(' ')) | Input::Row(_), Some(&field)) => {
                self.setup.cycle(field, true)
            }
            (Input::Key(KeyCode::Esc), _) if self.shows_options => {
                (self.shows_options, self.cursor) = (false, Cursor(0))
            }
            (Input::Key(KeyCode::Char('o')), _) => {
                (self.shows_options, self.cursor) = (!self.shows_options, Cursor(0))
            }
            (Input::Key(KeyCode::Char('n')), _) => {
                self.prompt = self
                    .named_seat()
                    .and_then(|(seat, name)| Prompt::new("Name", name, Typing::Name(seat)))
            }
            (Input::Key(KeyCode::Char('k')), _) if self.setup.is_online() => {
                self.prompt = Prompt::new("Server key", "", Typing::ServerKey)
            }
            _ => return Next::by_default(input),
        }
        Next::Stay
    }

    fn poll(&mut self) -> Next {
        self.lobby
            .as_mut()
            .and_then(Lobby::poll)
            .map_or(Next::Stay, |session| {
                Next::Replace(Box::new(GameScreen::new(session)))
            })
    }
}
