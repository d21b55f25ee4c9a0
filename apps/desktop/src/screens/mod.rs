//! The screens that fill the window, one at a time.

mod destination;
mod editor;
mod filters;
mod form_fields;
mod game;
mod guide;
mod home;
mod learn;
mod library;
mod new_game;
mod online;
mod portal;
mod rating_graph;
mod record;

use eframe::egui::Ui;
use starhop_client::Client;
use starhop_store::StoreError;

pub(crate) use destination::Destination;
use editor::EditorScreen;
use game::GameScreen;
use home::Home;
use learn::Learn;
use library::Library;
use new_game::NewGame;
use online::Online;
use portal::PortalScreen;
use record::RecordScreen;

pub(crate) enum Screen {
    Home(Box<Home>),
    NewGame(Box<NewGame>),
    Game(Box<GameScreen>),
    Library(Box<Library>),
    Online(Box<Online>),
    Portal(Box<PortalScreen>),
    Record(Box<RecordScreen>),
    Editor(Box<EditorScreen>),
    Learn(Learn),
    Guide,
}

impl Screen {
    pub(crate) fn home(client: &Client) -> Screen {
        Screen::Home(Box::new(Home::new(client)))
    }

    pub(crate) fn open(destination: Destination, client: &Client) -> Result<Screen, StoreError> {
        Ok(match destination {
            Destination::Home => Screen::home(client),
            Destination::NewGame(setup) => Screen::NewGame(Box::new(NewGame::new(*setup))),
            Destination::Game(session) => Screen::Game(Box::new(GameScreen::new(*session))),
            Destination::SavedGame(id) => {
                Screen::Game(Box::new(GameScreen::new(client.resume(id)?)))
            }
            Destination::Library => Screen::Library(Box::new(Library::new(client))),
            Destination::Online(link) => Screen::Online(Box::new(Online::new(client, &link))),
            Destination::Watch(link) => Screen::Online(Box::new(Online::watching(client, &link))),
            Destination::Portal(path) => Screen::Portal(Box::new(PortalScreen::new(client, &path))),
            Destination::PageAt { server, path } => {
                Screen::Online(Box::new(Online::at_page(client, &server, &path)))
            }
            Destination::Record => Screen::Record(Box::new(RecordScreen::new(client)?)),
            Destination::Editor(position) => Screen::Editor(Box::new(EditorScreen::new(*position))),
            Destination::Learn => Screen::Learn(Learn::new(client)),
            Destination::Guide => Screen::Guide,
        })
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        client: &Client,
        has_dialog: bool,
    ) -> Option<Destination> {
        match self {
            Screen::Home(home) => home.show(ui, client),
            Screen::NewGame(form) => form.show(ui, client),
            Screen::Game(game) => game.show(ui, client, has_dialog),
            Screen::Library(library) => library.show(ui),
            Screen::Online(online) => online.show(ui, client),
            Screen::Portal(portal) => portal.show(ui, client),
            Screen::Record(record) => record.show(ui),
            Screen::Editor(editor) => editor.show(ui, client),
            Screen::Learn(learn) => learn.show(ui, client),
            Screen::Guide => guide::show(ui, client),
        }
    }
}
