//! The first screen: a menu of the others.

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Text};
use starhop_client::{Client, Picture, Setup};
use starhop_rules::{Position, Rules};
use starhop_store::Summary;
use starhop_table::printable;
use starhop_words::say;

use crate::columns::widest;
use crate::tui::board;
use crate::tui::canvas::{Canvas, POINTER_WIDTH};
use crate::tui::cursor::Cursor;
use crate::tui::hints::Hint;
use crate::tui::input::Input;
use crate::tui::layout::{body_and_foot, cells, list_and_picture};
use crate::tui::look::{ALARM, MUTED};
use crate::tui::screen::{Destination, Next, Screen};

/// The items and the lines about the chosen one.
const MENU_HEIGHT: u16 = 17;
const MENU_MARGIN: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Continue,
    Play,
    NewGame,
    Saved,
    Online,
    Learn,
    Record,
    Guide,
    Study,
    Settings,
    Quit,
}

impl Item {
    const ALL: [Item; 11] = [
        Item::Continue,
        Item::Play,
        Item::NewGame,
        Item::Saved,
        Item::Online,
        Item::Learn,
        Item::Record,
        Item::Guide,
        Item::Study,
        Item::Settings,
        Item::Quit,
    ];

    fn label(self) -> String {
        match self {
            Item::Continue => say!("app-continue"),
            Item::Play => say!("app-play-now"),
            Item::NewGame => say!("app-new-game"),
            Item::Saved => say!("app-saved-games"),
            Item::Online => say!("app-online"),
            Item::Learn => say!("app-learn"),
            Item::Record => say!("stats-title"),
            Item::Guide => say!("app-guide"),
            Item::Study => say!("study-title"),
            Item::Settings => say!("app-settings"),
            Item::Quit => say!("app-quit"),
        }
    }
}

pub(super) struct Home {
    items: Vec<Item>,
    last_game: Option<Summary>,
    problem: Option<String>,
    cursor: Cursor,
}

impl Home {
    pub(super) fn new(client: &Client) -> Home {
        let mut home = Home {
            items: Item::ALL.to_vec(),
            last_game: None,
            problem: client.settings_problem(),
            cursor: Cursor::default(),
        };
        match client.last_game() {
            Ok(game) => home.last_game = game,
            Err(error) => home.problem = Some(error.to_string()),
        }
        if home.last_game.is_none() {
            home.items.retain(|&item| item != Item::Continue);
        }
        home
    }

    fn chosen(&self) -> Item {
        self.items[self.cursor.row]
    }

    fn about_chosen(&self, client: &Client) -> String {
        match self.chosen() {
            Item::Continue => self.last_game.as_ref().map(about_game).unwrap_or_default(),
            Item::Play => Setup::last(client).summary(),
            Item::NewGame => say!("terminal-home-about-new-game"),
            Item::Saved => say!("terminal-home-about-saved"),
            Item::Online => say!("terminal-home-about-online"),
            Item::Learn => say!("terminal-home-about-learn"),
            Item::Record => say!("terminal-home-about-record"),
            Item::Guide => say!("terminal-home-about-guide"),
            Item::Study => say!("terminal-home-about-study"),
            Item::Settings => say!("terminal-home-about-settings"),
            Item::Quit => String::new(),
        }
    }

    /// The game to continue while that is chosen, and otherwise a full board.
    fn position(&self) -> Position {
        if self.chosen() == Item::Continue
            && let Some(game) = &self.last_game
            && let Some(position) = game.position
        {
            return position;
        }
        Position::start(Rules::default().for_players(6))
    }

    fn open_chosen(&mut self, client: &Client) -> Next {
        let destination = match self.chosen() {
            Item::Continue => return self.resume(client),
            Item::Play => Destination::game(client.start(&Setup::last(client))),
            Item::NewGame => Destination::NewGame(Setup::last(client).into()),
            Item::Saved => Destination::Saved,
            Item::Online => Destination::Online,
            Item::Learn => Destination::Learn,
            Item::Record => Destination::Record,
            Item::Guide => Destination::Guide,
            Item::Study => Destination::game(client.new_study()),
            Item::Settings => Destination::Settings,
            Item::Quit => return Next::Quit,
        };
        Next::Open(destination)
    }

    fn resume(&mut self, client: &Client) -> Next {
        let Some(game) = &self.last_game else {
            return Next::Stay;
        };
        match client.resume(game.id) {
            Ok(session) => Next::Open(Destination::game(session)),
            Err(error) => {
                self.problem = Some(error.to_string());
                Next::Stay
            }
        }
    }

    fn draw_menu(&self, canvas: &mut Canvas<'_>, area: Rect, client: &Client) {
        let count = self.items.len();
        let area = area.centered_vertically(Constraint::Length(MENU_HEIGHT));
        let [list, mut about] =
            Layout::vertical([Constraint::Length(cells(count)), Constraint::Fill(1)])
                .spacing(1)
                .areas(area);
        canvas.list(list, count, self.cursor, |row| {
            Line::from(self.items[row].label())
        });
        let indent = cells(POINTER_WIDTH);
        about.x += indent;
        about.width = about.width.saturating_sub(indent);
        canvas.text(about, Text::styled(self.about_chosen(client), MUTED));
    }
}

fn about_game(game: &Summary) -> String {
    let about = say!(
        "terminal-home-about-continue",
        title = &game.title,
        count = game.moves
    );
    printable(&about)
}

impl Screen for Home {
    fn title(&self) -> String {
        say!("app-game-name")
    }

    fn hints(&self) -> Vec<Hint> {
        vec![
            Hint::choose(),
            Hint::enter(say!("terminal-does-open")),
            Hint::letter('q', say!("terminal-does-quit")),
        ]
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, client: &Client) {
        let foot_lines = if self.problem.is_some() { 2 } else { 0 };
        let [body, foot] = body_and_foot(area, foot_lines);
        let menu_width = POINTER_WIDTH + widest(Item::ALL.map(Item::label)) + MENU_MARGIN;
        let [menu, picture] = list_and_picture(body, menu_width);
        self.draw_menu(canvas, menu, client);
        board::draw_diagram(canvas, picture, &Picture::of(&self.position()));
        if let Some(problem) = &self.problem {
            canvas.text(foot, Text::styled(printable(problem), ALARM));
        }
    }

    fn input(&mut self, input: &Input, client: &Client) -> Next {
        if self.cursor.input(input, self.items.len()) {
            return self.open_chosen(client);
        }
        match input {
            Input::Key(KeyCode::Char('q')) => Next::Quit,
            _ => Next::Stay,
        }
    }

    fn come_back(&mut self, client: &Client) {
        *self = Home::new(client);
    }
}
