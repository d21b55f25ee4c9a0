//! The new-game form. Its fields and their choices all come from [`Setup`].

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use starhop_client::{Client, Field, Lobby, Setup};
use starhop_rules::Seat;
use starhop_words::say;

use crate::columns::{left_aligned, widest};
use crate::tui::board;
use crate::tui::canvas::{Canvas, POINTER_WIDTH};
use crate::tui::cursor::Cursor;
use crate::tui::hints::Hint;
use crate::tui::input::Input;
use crate::tui::layout::{body_and_foot, list_and_picture};
use crate::tui::look::{ALARM, MUTED};
use crate::tui::prompt::Prompt;
use crate::tui::screen::{Destination, Next, Screen};

/// Keeps the values from shifting as fields with short titles come and go.
const LEAST_TITLE_WIDTH: usize = 13;
const VALUE_WIDTH: usize = 33;
/// Three colours make a long title, and the picture must still fit beside it.
const VALUE_WIDTH_WITH_SETS: usize = 29;

enum Typing {
    Name(Seat),
    ServerKey,
}

pub(super) struct NewGame {
    setup: Setup,
    shows_house_rules: bool,
    /// The row after the last field starts the game.
    cursor: Cursor,
    prompt: Option<Prompt<Typing>>,
    server_key: String,
    /// Kept from one try to the next, so that the server can tell a retry from a second game.
    lobby: Option<Lobby>,
    /// Whether the form is still as it was when the server was last asked.
    is_as_sent: bool,
}

impl NewGame {
    pub(super) fn new(setup: Setup) -> NewGame {
        NewGame {
            setup,
            shows_house_rules: false,
            cursor: Cursor::default(),
            prompt: None,
            server_key: String::new(),
            lobby: None,
            is_as_sent: false,
        }
    }

    fn fields(&self) -> Vec<Field> {
        if self.shows_house_rules {
            self.setup.option_fields()
        } else {
            self.setup.main_fields()
        }
    }

    fn chosen_field(&self) -> Option<Field> {
        self.fields().get(self.cursor.row).copied()
    }

    /// A field's seat and the name typed for it, if it is a seat that takes one.
    fn named_seat(&self, field: Field) -> Option<(Seat, &str)> {
        let Field::Seat(seat) = field else {
            return None;
        };
        Some((seat, self.setup.name(seat)?))
    }

    fn chosen_named_seat(&self) -> Option<(Seat, &str)> {
        self.named_seat(self.chosen_field()?)
    }

    fn cycle_chosen(&mut self, forwards: bool) {
        if let Some(field) = self.chosen_field() {
            self.setup.cycle(field, forwards);
            self.is_as_sent = false;
        }
    }

    fn toggle_house_rules(&mut self) {
        self.shows_house_rules = !self.shows_house_rules;
        self.cursor = Cursor::default();
    }

    fn ask_for_name(&mut self) {
        if let Some((seat, name)) = self.chosen_named_seat() {
            let prompt = Prompt::new(say!("app-player-name"), Typing::Name(seat));
            self.prompt = Some(prompt.with_text(name));
        }
    }

    fn ask_for_server_key(&mut self) {
        let label = say!("app-server-key");
        self.prompt = Some(Prompt::new(label, Typing::ServerKey).with_text(&self.server_key));
    }

    fn type_in(&mut self, input: &Input) {
        let Some(typed) = Prompt::input(&mut self.prompt, input) else {
            return;
        };
        self.is_as_sent = false;
        match typed.purpose {
            Typing::Name(seat) => self.setup.set_name(seat, typed.text()),
            Typing::ServerKey => self.server_key = typed.text().to_owned(),
        }
    }

    fn start(&mut self, client: &Client) -> Next {
        if self.setup.is_online() {
            let lobby = self.lobby.get_or_insert_with(|| Lobby::new(client));
            lobby.create(&self.setup, &self.server_key);
            self.is_as_sent = true;
            return Next::Stay;
        }
        self.setup.remember(client);
        Next::Replace(Destination::game(client.start(&self.setup)))
    }

    fn is_waiting_for_server(&self) -> bool {
        self.lobby.as_ref().is_some_and(Lobby::is_busy)
    }

    fn field_line(&self, field: Field, title_width: usize) -> Line<'static> {
        let title = left_aligned(&self.setup.title(field), title_width);
        let value = self.setup.value(field);
        let name = self.named_seat(field).map_or("", |(_, name)| name);
        Line::from(vec![
            Span::styled(title, MUTED),
            Span::raw(format!("‹ {value} › {name}")),
        ])
    }

    /// What the foot says while nothing is being typed.
    fn status(&self) -> Text<'_> {
        if self.is_waiting_for_server() {
            return Text::raw(say!("app-asking-server"));
        }
        if self.is_as_sent
            && let Some(problem) = self.lobby.as_ref().and_then(Lobby::problem)
        {
            return Text::styled(problem, ALARM);
        }
        let rules = self.setup.rules();
        if let Some(Field::Seat(_)) = self.chosen_field()
            && rules.warning().is_none()
            && let Some(outlook) = self.setup.outlook()
        {
            return Text::raw(outlook);
        }
        let explanation = if self.chosen_field() == Some(Field::Table) {
            self.setup.table().explanation()
        } else {
            rules.preset().explanation()
        };
        let detail = rules.warning().unwrap_or_else(|| self.setup.rules_label());
        Text::raw(format!("{explanation}\n{detail}"))
    }
}

impl Screen for NewGame {
    fn title(&self) -> String {
        if self.shows_house_rules {
            say!("app-house-rules")
        } else if self.setup.is_online() {
            say!("app-new-online-game")
        } else {
            say!("app-new-game")
        }
    }

    fn is_typing(&self) -> bool {
        self.prompt.is_some()
    }

    fn hints(&self) -> Vec<Hint> {
        let other_page = if self.shows_house_rules {
            say!("terminal-does-players")
        } else {
            say!("terminal-does-house-rules")
        };
        let mut hints = vec![
            Hint::choose(),
            Hint::new(KeyCode::Right, "←→", say!("terminal-does-change")),
            Hint::enter(say!("terminal-does-start")),
        ];
        if self.setup.offers_rules() {
            hints.push(Hint::letter('o', other_page));
        }
        if self.chosen_named_seat().is_some() {
            hints.push(Hint::letter('n', say!("terminal-does-name")));
        }
        if self.setup.is_online() {
            hints.push(Hint::letter('k', say!("terminal-does-server-key")));
        }
        hints.push(Hint::back());
        hints
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, _: &Client) {
        let fields = self.fields();
        let titles = fields.iter().map(|&field| self.setup.title(field));
        let title_width = LEAST_TITLE_WIDTH.max(widest(titles) + 1);
        let [body, foot] = body_and_foot(area, 2);
        let has_sets = self.setup.table().sets_each() && !self.shows_house_rules;
        let value_width = if has_sets {
            VALUE_WIDTH_WITH_SETS
        } else {
            VALUE_WIDTH
        };
        let [list, picture] = list_and_picture(body, POINTER_WIDTH + title_width + value_width);
        canvas.list(list, fields.len() + 1, self.cursor, |row| {
            match fields.get(row) {
                Some(&field) => self.field_line(field, title_width),
                None => Line::from(say!("app-start-game")),
            }
        });
        board::draw_diagram(canvas, picture, &self.setup.picture());
        match &self.prompt {
            Some(prompt) => prompt.draw(canvas, foot),
            None => canvas.text(foot, self.status()),
        }
    }

    fn input(&mut self, input: &Input, client: &Client) -> Next {
        if self.prompt.is_some() {
            self.type_in(input);
            return Next::Stay;
        }
        // Another Enter would make another game, and a change would not reach this one.
        if self.is_waiting_for_server() {
            return Next::by_default(input);
        }
        self.cursor.input(input, self.fields().len() + 1);
        match input {
            Input::Key(KeyCode::Enter) => return self.start(client),
            Input::Row(_) if self.chosen_field().is_none() => return self.start(client),
            Input::Key(KeyCode::Left) => self.cycle_chosen(false),
            Input::Key(KeyCode::Right | KeyCode::Char(' ')) | Input::Row(_) => {
                self.cycle_chosen(true);
            }
            Input::Key(KeyCode::Esc) if self.shows_house_rules => self.toggle_house_rules(),
            Input::Key(KeyCode::Char('o')) if self.setup.offers_rules() => {
                self.toggle_house_rules()
            }
            Input::Key(KeyCode::Char('n')) => self.ask_for_name(),
            Input::Key(KeyCode::Char('k')) if self.setup.is_online() => self.ask_for_server_key(),
            _ => return Next::by_default(input),
        }
        Next::Stay
    }

    fn poll(&mut self) -> Next {
        match self.lobby.as_mut().and_then(Lobby::poll) {
            Some(session) => Next::Replace(Destination::game(session)),
            None => Next::Stay,
        }
    }
}
