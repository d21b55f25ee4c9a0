mod game;
mod home;
mod learn;
mod library;
mod new_game;
mod online;

use eframe::egui::Ui;
use starhop_client::{Client, Session, Setup};
use starhop_store::StoreError;

use game::GameScreen;
use home::Home;
use learn::Learn;
use library::Library;
use new_game::NewGame;
pub(crate) use online::Online;

pub(crate) enum Screen {
    Home(Box<Home>),
    NewGame(Box<NewGame>),
    Game(Box<GameScreen>),
    Library(Box<Library>),
    Online(Box<Online>),
    Learn(Learn),
    Guide,
}

/// The screen to go to, or why it could not be opened. `None` stays.
type Next = Option<Result<Screen, StoreError>>;

impl Screen {
    pub(crate) fn home(client: &Client) -> Screen {
        Screen::Home(Box::new(Home::new(client)))
    }

    pub(crate) fn new_game(setup: Setup) -> Screen {
        Screen::NewGame(Box::new(NewGame::new(setup)))
    }

    pub(crate) fn game(session: Session) -> Screen {
        Screen::Game(Box::new(GameScreen::new(session)))
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, client: &Client, has_dialog: bool) -> Next {
        match self {
            Screen::Home(home) => home.show(ui, client),
            Screen::NewGame(form) => form.show(ui, client).map(Ok),
            Screen::Game(game) => game.show(ui, client, has_dialog).map(Ok),
            Screen::Library(library) => library.show(ui, client),
            Screen::Online(online) => online.show(ui, client).map(Ok),
            Screen::Learn(learn) => learn.show(ui, client).map(Ok),
            Screen::Guide => learn::guide(ui, client).map(Ok),
        }
    }
}
