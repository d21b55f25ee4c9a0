//! Going to a server, and from there into a game.

use starhop_protocol::{Credentials, NewGame, OnlineGame, SeatKind};
use starhop_table::printable;
use starhop_words::{Text, say};

use super::lists::{self, Finished, Lists, LobbyRow};
use crate::client::Client;
use crate::job::Job;
use crate::net::{Api, Joined, Link, Trouble, replica};
use crate::session::Session;
use crate::setup::Setup;

/// What to do at a server, once signed in.
enum Errand {
    Join,
    Watch,
    Create(NewGame),
}

/// The server's answer to a visit.
struct Arrival {
    /// Says who I am there, even if the errand failed.
    api: Api,
    /// The game to open, if the errand led to one.
    outcome: Result<Option<OnlineGame>, Trouble>,
}

/// One server's games. The name to play under is the one in the settings.
///
/// A visit runs on another thread. Call [`Lobby::poll`] when woken, until it gives a session or
/// there is a [problem](Lobby::problem).
///
/// ```
/// use starhop_client::{Client, Lobby, Time};
///
/// let folder = tempfile::tempdir()?;
/// let client = Client::new(folder.path().into(), Time::running(), || {});
/// let mut lobby = Lobby::new(&client);
/// lobby.join("this is no link");
///
/// assert!(lobby.poll().is_none());
/// assert!(!lobby.is_connected());
/// assert!(lobby.problem().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Lobby {
    client: Client,
    /// The server that was last reached.
    api: Option<Api>,
    arriving: Option<Job<Arrival>>,
    listing: Option<Job<Result<Lists, Trouble>>>,
    rows: Vec<LobbyRow>,
    problem: Option<String>,
    /// Why the lists are not up to date.
    lists_problem: Option<String>,
    /// The token of the link that was opened last. Opening it again confirms it.
    last_token: Option<String>,
}

impl Lobby {
    /// A lobby that has yet to reach a server.
    pub fn new(client: &Client) -> Lobby {
        Lobby {
            client: client.clone(),
            api: None,
            arriving: None,
            listing: None,
            rows: Vec::new(),
            problem: None,
            lists_problem: None,
            last_token: None,
        }
    }

    /// Goes to a server's address, adopts a private link, or opens an invitation, taking a free
    /// seat in it.
    pub fn join(&mut self, link: &str) {
        self.visit(link, Errand::Join);
    }

    /// Opens a game without taking a seat.
    pub fn watch(&mut self, link: &str) {
        self.visit(link, Errand::Watch);
    }

    /// Makes a game on the server that the settings name. `key` is empty unless the server wants
    /// one.
    pub fn create(&mut self, setup: &Setup, key: &str) {
        let server = self.client.settings().server.clone();
        self.visit(&server, Errand::Create(setup.request(key)));
    }

    fn visit(&mut self, link: &str, errand: Errand) {
        let link = match Link::parse(link) {
            Ok(link) => link,
            Err(reason) => {
                self.problem = Some(as_sentence(reason));
                return;
            }
        };
        let me = self.identity_at(&link.server);
        let name = self.own_name();
        let is_confirmed = self.last_token == link.token;
        self.last_token.clone_from(&link.token);
        self.problem = None;
        self.arriving = Some(Job::spawn(self.client.waker(), move |job| {
            let mut api = Api::new(&link.server, me);
            let signed_in = match link.token {
                Some(token) => api.adopt(token, is_confirmed),
                None => api.sign_in(name.as_deref()),
            };
            let outcome = signed_in.and_then(|()| errand.run(&api, link.game.as_deref()));
            job.report(Arrival { api, outcome });
        }));
    }

    fn identity_at(&self, server: &str) -> Option<Credentials> {
        if let Some(api) = &self.api
            && api.server == server
            && api.me.is_some()
        {
            return api.me.clone();
        }
        self.client.identity(server)
    }

    fn own_name(&self) -> Option<String> {
        let settings = self.client.settings();
        let name = settings.name.trim();
        (!name.is_empty()).then(|| name.to_owned())
    }

    /// Takes in what the server has said. Returns a session once a game has opened.
    pub fn poll(&mut self) -> Option<Session> {
        while let Some(fetched) = self.listing.as_ref().and_then(Job::take) {
            match fetched {
                Ok(lists) => self.take_lists(lists),
                Err(trouble) => self.lists_problem = Some(as_sentence(trouble.text())),
            }
        }
        let arrival = self.arriving.as_ref()?.take()?;
        self.arriving = None;
        match self.arrive(arrival) {
            Ok(session) => session,
            Err(reason) => {
                self.problem = Some(as_sentence(reason));
                None
            }
        }
    }

    fn take_lists(&mut self, lists: Lists) {
        self.lists_problem = None;
        self.rows = lists.rows;
        for Finished { link, game } in lists.finished {
            if let Ok(table) = replica(&game, 0)
                && let Err(error) = self.client.keep(&link, &table)
            {
                self.problem = Some(error.to_string());
            }
        }
    }

    fn arrive(&mut self, Arrival { api, outcome }: Arrival) -> Result<Option<Session>, Text> {
        if !outcome.as_ref().is_err_and(Trouble::is_unreachable) {
            self.settle_at(&api);
        }
        let Some(game) = outcome.map_err(|trouble| trouble.text())? else {
            return Ok(None);
        };
        Session::online(&self.client, Joined { api, game }).map(Some)
    }

    /// Remembers a server and who I am there, and begins to follow its lists.
    fn settle_at(&mut self, api: &Api) {
        self.client
            .change_settings(|settings| settings.server.clone_from(&api.server));
        if let Some(me) = &api.me
            && let Err(error) = self.client.set_identity(&api.server, me)
        {
            self.problem = Some(say!("lobby-identity-not-saved", reason = error.to_string()));
        }
        self.api = Some(api.clone());
        self.listing = Some(lists::follow(&self.client, api));
    }

    /// Whether a server has been reached.
    pub fn is_connected(&self) -> bool {
        self.api.is_some()
    }

    /// Whether a visit still waits for its answer.
    pub fn is_busy(&self) -> bool {
        self.arriving.is_some()
    }

    /// Why the last visit failed, or why the lists are not up to date.
    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref().or(self.lists_problem.as_deref())
    }

    /// My games, then the other public ones.
    pub fn rows(&self) -> &[LobbyRow] {
        &self.rows
    }

    /// The secret link that carries my identity on this server to another device or app.
    pub fn private_link(&self) -> Option<String> {
        let api = self.api.as_ref()?;
        let me = api.me.as_ref()?;
        Some(printable(&format!("{}#me={}", api.server, me.token)))
    }
}

impl Errand {
    /// `game_id` is the game that the link names, if it names one.
    fn run(self, api: &Api, game_id: Option<&str>) -> Result<Option<OnlineGame>, Trouble> {
        let game = match (self, game_id) {
            (Errand::Create(request), _) => api.create(&request)?,
            (Errand::Join, Some(id)) => sit_or_watch(api, id)?,
            (Errand::Watch, Some(id)) => api.game(id)?,
            (Errand::Join | Errand::Watch, None) => return Ok(None),
        };
        Ok(Some(game))
    }
}

/// Takes a free seat in a game, or watches it if there is none.
fn sit_or_watch(api: &Api, game_id: &str) -> Result<OnlineGame, Trouble> {
    let game = api.game(game_id)?;
    if game.seats.iter().all(|seat| seat.kind != SeatKind::Open) {
        return Ok(game);
    }
    match api.post(&format!("games/{game_id}/join"), &()) {
        // Someone else was quicker.
        Err(trouble) if trouble.has_code("full") => Ok(game),
        joined => joined,
    }
}

fn as_sentence(reason: Text) -> String {
    printable(&reason.sentence().to_string())
}
