//! Every screen. None knows another: each names a [`Destination`], and [`build`] makes it.

mod editor;
mod game;
mod guide;
mod home;
mod keys;
mod learn;
mod new_game;
mod online;
mod portal;
mod record;
mod saved;
mod settings;
mod shortcuts;

use starhop_client::Client;

use super::screen::{Destination, Screen};
use editor::EditorScreen;
use game::GameScreen;
use guide::Guide;
use home::Home;
use keys::Keys;
use learn::Learn;
use new_game::NewGame;
use online::Online;
use portal::PortalScreen;
use record::RecordScreen;
use saved::Saved;
use settings::SettingsScreen;

pub(super) fn build(destination: Destination, client: &Client) -> Box<dyn Screen> {
    match destination {
        Destination::Home => Box::new(Home::new(client)),
        Destination::Game(session) => Box::new(GameScreen::new(*session)),
        Destination::NewGame(setup) => Box::new(NewGame::new(*setup)),
        Destination::Editor(position) => Box::new(EditorScreen::new(*position)),
        Destination::Saved => Box::new(Saved::new(client)),
        Destination::Record => Box::new(RecordScreen::new(client)),
        Destination::Online => Box::new(Online::at_usual_server(client)),
        Destination::Link { link, watch } => Box::new(Online::at_link(client, &link, watch)),
        Destination::Portal {
            path,
            is_from_lobby,
        } => Box::new(PortalScreen::new(client, &path, is_from_lobby)),
        Destination::Learn => Box::new(Learn::new(client)),
        Destination::Guide => Box::new(Guide::new()),
        Destination::Keys => Box::new(Keys::default()),
        Destination::Settings => Box::new(SettingsScreen::default()),
    }
}
