//! Going to a server, and from there into a game.

use std::time::Duration;

use starhop_career::Facet;
use starhop_protocol::{Credentials, Labelled, PublishedGame};
use starhop_table::printable;
use starhop_words::{Text, text};

use super::errand::Errand;
use super::lists::LobbyRow;
use super::sign_in::{KnownPlayer, Outcome, SignIn, Welcome};
use super::stay::Stay;
use crate::client::Client;
use crate::filters::Filters;
use crate::job::{Job, Reporter};
use crate::keyring::{self, Keyring};
use crate::net::{Api, Joined, Link, Trouble};
use crate::session::Session;
use crate::setup::Setup;

// How long to wait before a server that could not be reached is tried again.
const FIRST_RETRY: Duration = Duration::from_secs(1);
const LONGEST_RETRY: Duration = Duration::from_secs(15);

/// Where to go, and what to do there.
#[derive(Clone, PartialEq)]
struct Visit {
    link: Link,
    /// Without one, the visit ends at the lists.
    errand: Option<Errand>,
}

/// How far a visit has come. Who I am is saved before an errand takes a seat under that name.
enum Stage {
    SigningIn(Job<Result<Welcome, Trouble>>),
    OnErrand(Job<Result<(Api, PublishedGame), Trouble>>),
    /// The visit has failed, and the job reports when the server can be reached again.
    CutOff(Job<()>),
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
    stay: Option<Stay>,
    visit: Option<(Visit, Stage)>,
    problem: Option<String>,
    /// The token of the private link that I have been asked about. Opening it again agrees.
    questioned_token: Option<String>,
    /// The page that the last link named, until the app goes there.
    page: Option<String>,
}

impl Lobby {
    /// A lobby that has yet to reach a server.
    pub fn new(client: &Client) -> Lobby {
        Lobby {
            client: client.clone(),
            stay: None,
            visit: None,
            problem: None,
            questioned_token: None,
            page: None,
        }
    }

    /// Goes to a server's address, adopts a private link, or opens an invitation, taking a free
    /// seat in it. The link may come with the words of the message around it.
    pub fn join(&mut self, link: &str) {
        self.open(link, |link| link.game.clone().map(Errand::Join));
    }

    /// Opens a game without taking a seat.
    pub fn watch(&mut self, link: &str) {
        self.open(link, |link| link.game.clone().map(Errand::Watch));
    }

    /// Makes a game on the server that the settings name. `key` is empty unless the server wants
    /// one. It does nothing while the lobby [is busy](Lobby::is_busy).
    pub fn create(&mut self, setup: &Setup, key: &str) {
        if self.is_busy() {
            return;
        }
        let server = self.client.settings().server.clone();
        let request = setup.request(&self.client, key);
        self.open(&server, |_| Some(Errand::Create(request)));
    }

    fn open(&mut self, pasted: &str, errand_for: impl FnOnce(&Link) -> Option<Errand>) {
        match Link::parse(pasted) {
            Ok(link) => {
                let errand = errand_for(&link);
                self.begin(Visit { link, errand });
            }
            Err(reason) => {
                self.visit = None;
                self.report(reason);
            }
        }
    }

    fn begin(&mut self, visit: Visit) {
        let is_latest = self.visit.as_ref().is_some_and(|(last, _)| *last == visit);
        if is_latest && self.is_busy() {
            return;
        }
        let mut keyring = Keyring::load(&self.client);
        if let Some(api) = self.client.server()
            && let Some(me) = &api.me
        {
            keyring.prefer(&api.server, me.clone());
        }
        let sign_in = SignIn {
            link: visit.link.clone(),
            keyring,
            name: self.own_name(),
            may_switch: self.questioned_token.take() == visit.link.token,
        };
        let job = Job::spawn(self.client.waker(), |job| job.report(sign_in.run()));
        self.problem = None;
        self.visit = Some((visit, Stage::SigningIn(job)));
    }

    /// Goes to the present server's lists again, as the token's player if one is given.
    fn sign_in_again(&mut self, token: Option<String>) {
        let Some(Stay { api, .. }) = &self.stay else {
            return;
        };
        let link = Link {
            server: api.server.clone(),
            game: None,
            page: None,
            token,
        };
        self.begin(Visit { link, errand: None });
    }

    fn own_name(&self) -> Option<String> {
        let settings = self.client.settings();
        let name = settings.name.trim();
        (!name.is_empty()).then(|| name.to_owned())
    }

    fn report(&mut self, reason: Text) {
        self.problem = Some(printable(&reason.sentence().to_string()));
    }

    /// Takes in what the server has said. Returns a session once a game has opened.
    pub fn poll(&mut self) -> Option<Session> {
        if let Some(stay) = &mut self.stay {
            stay.poll(&self.client);
            if stay.take_rejection() && !self.is_busy() {
                self.sign_in_again(None);
            }
        }
        self.advance()
    }

    fn advance(&mut self) -> Option<Session> {
        match &self.visit.as_ref()?.1 {
            Stage::SigningIn(job) => {
                let answer = job.take()?;
                let (visit, _) = self.visit.take()?;
                match answer {
                    Ok(welcome) => self.arrive(visit, welcome),
                    Err(trouble) => self.fail(visit, &trouble),
                }
            }
            Stage::OnErrand(job) => {
                let answer = job.take()?;
                let (visit, _) = self.visit.take()?;
                match answer {
                    Ok((api, game)) => return self.enter(Joined { api, game }),
                    Err(trouble) => self.fail(visit, &trouble),
                }
            }
            Stage::CutOff(job) => {
                job.take()?;
                let (visit, _) = self.visit.take()?;
                // A seat is not taken, nor a clock started, for someone who may have walked away.
                match visit.errand {
                    Some(_) => self.report(text!("lobby-server-back")),
                    None => self.begin(visit),
                }
            }
        }
        None
    }

    fn arrive(&mut self, visit: Visit, welcome: Welcome) {
        let api = welcome.api;
        if let Some(me) = &api.me {
            self.settle_at(&api, me, welcome.tokens);
        }
        match welcome.outcome {
            Outcome::SignedIn => {}
            // Otherwise the next visit would give that player my old name.
            Outcome::Switched(name) => self.client.set_name(&name),
            Outcome::AsksToSwitch(name) => {
                self.questioned_token = visit.link.token;
                self.report(text!("link-switch-question", name = name));
                return;
            }
            Outcome::Refused(reason) => {
                self.report(reason);
                return;
            }
        }
        self.page.clone_from(&visit.link.page);
        if let Some(errand) = visit.errand.clone() {
            let job = Job::spawn(self.client.waker(), move |job| {
                job.report(errand.run(&api).map(|game| (api, game)));
            });
            self.visit = Some((visit, Stage::OnErrand(job)));
        }
    }

    fn enter(&mut self, joined: Joined) -> Option<Session> {
        match Session::online(&self.client, joined) {
            Ok(session) => Some(session),
            Err(reason) => {
                self.report(reason);
                None
            }
        }
    }

    fn fail(&mut self, visit: Visit, trouble: &Trouble) {
        self.report(trouble.text());
        if !trouble.is_unreachable() {
            return;
        }
        let api = Api::new(&visit.link.server, None);
        let job = Job::spawn(self.client.waker(), move |job| wait_for(&api, job));
        self.visit = Some((visit, Stage::CutOff(job)));
    }

    /// Remembers a server and who I am there, and begins to follow its lists.
    fn settle_at(&mut self, api: &Api, me: &Credentials, tokens: Vec<Credentials>) {
        self.client
            .change_settings(|settings| settings.server.clone_from(&api.server));
        if let Err(error) = keyring::save(&self.client, &api.server, me, &tokens) {
            self.report(text!(
                "lobby-identity-not-saved",
                reason = error.to_string()
            ));
        }
        self.client.set_server(Some(api.clone()));
        let stay = Stay::begin(&self.client, api, tokens, self.stay.take());
        self.stay = Some(stay);
    }

    /// The path of the server's page that a link has led to. It says so once.
    #[doc(hidden)]
    pub fn take_page(&mut self) -> Option<String> {
        self.page.take()
    }

    /// Opens one of the pages of the server at `address`.
    #[doc(hidden)]
    pub fn go_to_page(&mut self, address: &str, path: &str) {
        let link = Link {
            server: address.to_owned(),
            game: None,
            page: Some(path.to_owned()),
            token: None,
        };
        self.begin(Visit { link, errand: None });
    }

    /// Whether a server has been reached.
    pub fn is_connected(&self) -> bool {
        self.stay.is_some()
    }

    /// Whether a visit still waits for its answer.
    pub fn is_busy(&self) -> bool {
        matches!(
            self.visit,
            Some((_, Stage::SigningIn(_) | Stage::OnErrand(_)))
        )
    }

    /// Why the last visit failed, or why the lists are not up to date.
    pub fn problem(&self) -> Option<&str> {
        let of_lists = self.stay.as_ref().and_then(Stay::problem);
        self.problem.as_deref().or(of_lists)
    }

    /// My games, then the other public ones.
    pub fn rows(&self) -> &[LobbyRow] {
        self.stay.as_ref().map_or(&[], |stay| &stay.rows)
    }

    /// What the rows are narrowed by, once a server has been reached.
    #[doc(hidden)]
    pub fn filters(&self) -> Option<&Filters> {
        Some(&self.stay.as_ref()?.filters)
    }

    /// Keeps the games that fit a choice from one of the [filters](Lobby::filters).
    #[doc(hidden)]
    pub fn narrow(&mut self, facet: Facet, choice: Labelled) {
        if let Some(stay) = &mut self.stay {
            stay.narrow(&self.client, facet, choice);
        }
    }

    /// The secret link that carries my identity on this server to another device or app.
    pub fn private_link(&self) -> Option<String> {
        let api = &self.stay.as_ref()?.api;
        let me = api.me.as_ref()?;
        Some(printable(&format!("{}#me={}", api.server, me.token)))
    }

    fn others(&self) -> &[KnownPlayer] {
        self.stay.as_ref().map_or(&[], |stay| &stay.others)
    }

    /// The names of the other players that I have been on this server, the latest first.
    pub fn other_players(&self) -> Vec<String> {
        self.others()
            .iter()
            .map(|other| printable(&other.name))
            .collect()
    }

    /// Becomes one of the [other players](Lobby::other_players) again.
    pub fn play_as(&mut self, index: usize) {
        let Some(other) = self.others().get(index) else {
            return;
        };
        let token = Some(other.credentials.token.clone());
        self.questioned_token.clone_from(&token);
        self.sign_in_again(token);
    }
}

/// Reports once the server answers.
fn wait_for(api: &Api, job: &Reporter<()>) {
    let mut delay = FIRST_RETRY;
    loop {
        std::thread::sleep(delay);
        if job.stop.is_stopped() || api.locate().is_ok() {
            job.report(());
            return;
        }
        delay = LONGEST_RETRY.min(delay * 2);
    }
}
