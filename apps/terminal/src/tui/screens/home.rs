use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Text};
use starhop_client::{Client, Picture, Setup};
use starhop_rules::{Position, Rules};
use starhop_store::Summary;
use starhop_table::printable;

use super::guide::Guide;
use super::learn::Learn;
use super::new_game::NewGame;
use super::saved::Saved;
use super::settings::SettingsScreen;
use super::{Next, Online, Screen, split_last_lines};
use crate::tui::canvas::{Canvas, Cursor, Input, KeyHelp, key, list_and_picture, named_key};
use crate::tui::look::{ALARM, MUTED};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Continue,
    Play,
    NewGame,
    Saved,
    Online,
    Learn,
    Guide,
    Settings,
    Quit,
}

const ITEMS: [(Item, &str, &str); 9] = [
    (Item::Continue, "Continue", ""),
    (Item::Play, "Play now", ""),
    (
        Item::NewGame,
        "New game",
        "Choose the rules, the players and the clock.",
    ),
    (
        Item::Saved,
        "Saved games",
        "Every game is saved as you play.",
    ),
    (
        Item::Online,
        "Play online",
        "Invite friends by link, on any Starhop server.",
    ),
    (
        Item::Learn,
        "Lessons and puzzles",
        "A minute each, and a puzzle every day.",
    ),
    (Item::Guide, "How to play", "The rules in a few pictures."),
    (
        Item::Settings,
        "Settings",
        "Animation, the straggler warning and your name.",
    ),
    (Item::Quit, "Quit", ""),
];

pub(in crate::tui) struct Home {
    last_game: Option<Summary>,
    problem: Option<String>,
    cursor: Cursor,
}

impl Home {
    pub(in crate::tui) fn new(client: &Client) -> Home {
        let last_game = client.last_game();
        let problem = last_game
            .as_ref()
            .err()
            .map(ToString::to_string)
            .or(client.settings_problem());
        Home {
            last_game: last_game.unwrap_or_default(),
            problem,
            cursor: Cursor::default(),
        }
    }

    fn items(&self) -> &'static [(Item, &'static str, &'static str)] {
        &ITEMS[usize::from(self.last_game.is_none())..]
    }
}

impl Screen for Home {
    fn title(&self) -> String {
        "Chinese Checkers".into()
    }

    fn keys(&self) -> Vec<KeyHelp> {
        vec![
            named_key(KeyCode::Down, "↑↓", "choose"),
            named_key(KeyCode::Enter, "Enter", "open"),
            key('q', "quit"),
        ]
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, client: &Client) {
        let (area, foot) = split_last_lines(area, 2 * u16::from(self.problem.is_some()));
        let ([menu, picture], items) = (list_and_picture(area, 24), self.items());
        let menu = menu.centered_vertically(Constraint::Length(15));
        let [list, about] =
            Layout::vertical([Constraint::Length(items.len() as u16), Constraint::Fill(1)])
                .spacing(1)
                .areas(menu);
        canvas.list(list, items.len(), self.cursor, |row| {
            Line::from(items[row].1)
        });
        let (text, position) = match (items[self.cursor.0], &self.last_game) {
            ((Item::Continue, ..), Some(game)) => (
                printable(&format!("{}, {} moves", game.title, game.moves)),
                game.position,
            ),
            ((Item::Play, ..), _) => (Setup::last(client).summary(), None),
            ((.., about), _) => (about.to_owned(), None),
        };
        canvas.text(
            Rect {
                x: about.x + 2,
                width: about.width.saturating_sub(2),
                ..about
            },
            Text::styled(text, MUTED),
        );
        canvas.board(
            picture,
            &Picture::of(&position.unwrap_or(Position::start(Rules::default().for_players(6)))),
            None,
        );
        canvas.text(
            foot,
            Text::styled(printable(self.problem.as_deref().unwrap_or("")), ALARM),
        );
    }

    fn input(&mut self, input: &Input, client: &Client) -> Next {
        if !self.cursor.input(input, self.items().len()) {
            return if *input == Input::Key(KeyCode::Char('q')) {
                Next::Quit
            } else {
                Next::Stay
            };
        }
        match (self.items()[self.cursor.0].0, &self.last_game) {
            (Item::Continue, Some(game)) => {
                client
                    .resume(game.id)
                    .map(Next::play)
                    .unwrap_or_else(|error| {
                        self.problem = Some(error.to_string());
                        Next::Stay
                    })
            }
            (Item::Continue | Item::Play, _) => Next::play(client.start(&Setup::last(client))),
            (Item::NewGame, _) => Next::open(NewGame::new(Setup::last(client))),
            (Item::Saved, _) => Next::open(Saved::new(client)),
            (Item::Online, _) => Next::open(Online::new(client)),
            (Item::Learn, _) => Next::open(Learn::new(client)),
            (Item::Guide, _) => Next::open(Guide::default()),
            (Item::Settings, _) => Next::open(SettingsScreen::default()),
            (Item::Quit, _) => Next::Quit,
        }
    }

    fn come_back(&mut self, client: &Client) {
        *self = Home::new(client);
    }
}
