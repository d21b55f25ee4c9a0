use starhop_client::{Client, Session, Setup};
use starhop_rules::Position;

/// Where a screen asks to go next. No screen knows another.
pub(crate) enum Destination {
    Home,
    NewGame(Box<Setup>),
    Game(Box<Session>),
    /// A game of the library, by its id.
    SavedGame(i64),
    Library,
    /// A server's address or an invitation, which may be empty.
    Online(String),
    /// A game's link. No seat is taken.
    Watch(String),
    /// One of the pages about people, at the server used last.
    Portal(String),
    /// Such a page at another server.
    PageAt {
        server: String,
        path: String,
    },
    Editor(Box<Position>),
    Record,
    Learn,
    Guide,
}

impl Destination {
    pub(crate) fn new_game(setup: Setup) -> Destination {
        Destination::NewGame(Box::new(setup))
    }

    pub(crate) fn game(session: Session) -> Destination {
        Destination::Game(Box::new(session))
    }

    pub(crate) fn last_server(client: &Client) -> Destination {
        Destination::Online(client.settings().server.clone())
    }
}
