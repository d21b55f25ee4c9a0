use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use starhop_format::Record;
use starhop_protocol::Credentials;
use starhop_protocol::portal::{PortalPage, PortalRequest, PortalSequel, PortalTarget};
use starhop_store::save_file;
use starhop_table::{Millis, printable};
use starhop_words::{Text, say, text};

use super::form::OpenForm;
use crate::client::Client;
use crate::job::Job;
use crate::keyring;
use crate::net::{Api, Trouble};

/// No word in a path is as long.
const SHORTEST_ID: usize = 16;
const LIVE_REFRESH: Millis = 3_000;
const PROJECTOR_REFRESH: Millis = 1_000;
/// In the data folder. The server has no say in what is written where.
const DOWNLOAD: &str = "my-server-data.json";

type Asking<T> = Job<Result<T, Trouble>>;

/// Where a press leads, if not to another of these pages.
#[doc(hidden)]
pub enum PortalExit {
    /// The link of a game to open, without taking a seat in it.
    Game(String),
    /// A game for the study board.
    Study(Box<Record>),
    SignedOut,
}

/// What a file is fetched for.
enum Errand {
    Study,
    /// Under this name.
    Save(String),
}

/// Recovery codes, which stay on show until they are put away.
#[doc(hidden)]
pub struct ShownCodes {
    pub words: String,
    pub codes: Vec<String>,
}

/// The pages of the server used last. Call [`Portal::poll`] when woken.
#[doc(hidden)]
pub struct Portal {
    client: Client,
    path: String,
    earlier: Vec<String>,
    page: Option<PortalPage>,
    loading: Option<Asking<Value>>,
    /// The time and the news when the page was last asked for.
    asked_at: (Millis, Option<u64>),
    sending: Option<(PortalSequel, Asking<Value>)>,
    fetching: Option<(Errand, Asking<Vec<u8>>)>,
    pub form: Option<OpenForm>,
    pub codes: Option<ShownCodes>,
    message: Option<String>,
    /// Why the last request failed, and why the page could not be fetched.
    refusal: Option<String>,
    outage: Option<String>,
}

impl Portal {
    pub fn new(client: &Client, path: &str) -> Portal {
        let mut portal = Portal {
            client: client.clone(),
            path: path.to_owned(),
            earlier: Vec::new(),
            page: None,
            loading: None,
            asked_at: (0, None),
            sending: None,
            fetching: None,
            form: None,
            codes: None,
            message: None,
            refusal: None,
            outage: None,
        };
        portal.load();
        portal
    }

    /// The pages that a lobby leads to: each one's path and name.
    pub fn doors() -> [(&'static str, String); 6] {
        [
            ("play", say!("portal-play-title")),
            ("players", say!("portal-players")),
            ("leaderboard", say!("portal-leaderboard")),
            ("tournaments", say!("portal-tournaments")),
            ("archive", say!("portal-archive")),
            ("account", say!("portal-account")),
        ]
    }

    /// The path of the page about the people in a game.
    pub fn table_path(link: &str) -> String {
        format!("table/{}", link.rsplit('/').next().unwrap_or_default())
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    /// Whether it is on show for a whole room, and should stay there.
    pub fn is_projected(&self) -> bool {
        self.page.as_ref().is_some_and(|page| page.is_projected)
    }

    /// What a section's invitation adds its path to.
    pub fn link_base(&self) -> String {
        printable(&format!(
            "{}#/",
            self.client
                .server()
                .map(|api| api.server)
                .unwrap_or_default()
        ))
    }

    /// `None` until it has come.
    pub fn page(&self) -> Option<&PortalPage> {
        self.page.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.sending.is_some()
            || self.fetching.is_some()
            || (self.page.is_none() && self.loading.is_some())
    }

    pub fn message(&self) -> Option<&str> {
        self.message.as_deref()
    }

    pub fn problem(&self) -> Option<&str> {
        self.refusal.as_deref().or(self.outage.as_deref())
    }

    pub fn press(&mut self, target: PortalTarget) -> Option<PortalExit> {
        if self.sending.is_some() {
            return None;
        }
        self.message = None;
        self.refusal = None;
        match target {
            PortalTarget::Page { path } => self.go_to(path),
            PortalTarget::Game { id } => {
                return Some(PortalExit::Game(self.client.server()?.link(&id)));
            }
            PortalTarget::Request { mut request } => match request.form.take() {
                Some(form) => self.form = Some(OpenForm::new(form, *request)),
                None => self.send(*request),
            },
            PortalTarget::Study { game } => {
                self.fetch(format!("games/{game}/record"), Errand::Study)
            }
            PortalTarget::File { path } => match file_name(&path) {
                Some(name) => self.fetch(path, Errand::Save(name)),
                None => self.refuse(text!("portal-needs-update")),
            },
            PortalTarget::Unknown => self.refuse(text!("portal-needs-update")),
        }
        None
    }

    /// The form stays open until the server has accepted it.
    pub fn submit(&mut self) {
        if let Some(form) = self.form.as_ref().filter(|_| self.sending.is_none()) {
            self.refusal = None;
            match form.filled_in() {
                Ok(request) => self.send(request),
                Err(reason) => self.refuse(reason),
            }
        }
    }

    /// Closes the codes or the form, or else goes to the page before. Returns whether there was any of those.
    pub fn go_back(&mut self) -> bool {
        self.message = None;
        self.refusal = None;
        // An answer that is on its way may be the only copy of a token.
        if self.sending.is_some() || self.codes.take().is_some() || self.form.take().is_some() {
            return true;
        }
        let Some(path) = self.earlier.pop() else {
            return false;
        };
        self.show(path);
        true
    }

    /// Going from tab to tab, or among a page's choices, leaves nothing to come back to.
    fn go_to(&mut self, path: String) {
        let is_tab = !path.contains('/');
        if is_tab {
            self.earlier.clear();
        } else if subject_of(&path) != subject_of(&self.path) {
            self.earlier.push(self.path.clone());
        }
        self.show(path);
    }

    fn show(&mut self, path: String) {
        if subject_of(&path) != subject_of(&self.path) {
            self.page = None;
        }
        self.path = path;
        self.load();
    }

    pub fn load(&mut self) {
        self.asked_at = (self.client.now(), self.news_sequence());
        let path = format!("portal/{}", self.path);
        self.loading = self.ask(move |api| api.get(&path));
    }

    fn news_sequence(&self) -> Option<u64> {
        Some(self.client.inbox().news()?.sequence)
    }

    fn send(&mut self, request: PortalRequest) {
        let PortalRequest {
            method,
            path,
            body,
            sequel,
            ..
        } = request;
        let job = self.ask(move |api| api.request(&method, &path, &body));
        self.sending = job.map(|job| (sequel, job));
    }

    fn fetch(&mut self, path: String, errand: Errand) {
        self.fetching = self
            .ask(move |api| api.file(&path))
            .map(|job| (errand, job));
    }

    fn ask<T: Send + 'static>(
        &mut self,
        call: impl FnOnce(&Api) -> Result<T, Trouble> + Send + 'static,
    ) -> Option<Asking<T>> {
        let Some(api) = self.client.server() else {
            self.refuse(text!("portal-no-server"));
            return None;
        };
        Some(Job::spawn(self.client.waker(), move |job| {
            job.report(call(&api))
        }))
    }

    fn refuse(&mut self, reason: Text) {
        self.refusal = Some(in_words(reason));
    }

    pub fn poll(&mut self) -> Option<PortalExit> {
        if let Some(answer) = self.loading.as_ref().and_then(Job::take) {
            self.loading = None;
            self.take_page(answer);
        }
        let is_due = self
            .next_change()
            .is_some_and(|wait| wait.is_zero() || self.asked_at.1 != self.news_sequence());
        if is_due {
            self.load();
        }
        self.take_file().or_else(|| self.take_answer())
    }

    fn take_file(&mut self) -> Option<PortalExit> {
        let answer = self.fetching.as_ref()?.1.take()?;
        match (answer, self.fetching.take()?.0) {
            (Ok(bytes), Errand::Save(name)) => self.save(&name, &bytes),
            (Ok(bytes), Errand::Study) => match Record::all_from_bytes(&bytes) {
                Ok(mut records) => {
                    return records.pop().map(|record| PortalExit::Study(record.into()));
                }
                Err(error) => self.refuse(error.to_string().into()),
            },
            (Err(trouble), _) => self.refuse(trouble.text()),
        }
        None
    }

    fn take_answer(&mut self) -> Option<PortalExit> {
        let answer = self.sending.as_ref()?.1.take()?;
        let (sequel, _) = self.sending.take()?;
        match answer {
            Ok(answer) => {
                self.form = None;
                let exit = self.carry_out(sequel, answer);
                if exit.is_none() {
                    self.load();
                }
                exit
            }
            Err(trouble) => {
                self.refuse(trouble.text());
                None
            }
        }
    }

    /// How long until the page is fetched again.
    pub fn next_change(&self) -> Option<Duration> {
        let is_live = self.page.as_ref().is_some_and(|page| page.is_live);
        let interval = if self.is_projected() {
            PROJECTOR_REFRESH
        } else {
            LIVE_REFRESH
        };
        let wait = (self.asked_at.0 + interval).saturating_sub(self.client.now());
        (is_live && self.loading.is_none()).then_some(Duration::from_millis(wait))
    }

    fn take_page(&mut self, answer: Result<Value, Trouble>) {
        self.outage = None;
        match answer.map(|page| PortalPage::deserialize(made_printable(page))) {
            Ok(Ok(page)) => self.page = Some(page),
            Ok(Err(_)) => self.outage = Some(in_words(text!("portal-needs-update"))),
            Err(trouble) if trouble.has_code("not_found") && !self.path.contains('/') => {
                self.outage = Some(in_words(text!("portal-old-server")));
            }
            Err(trouble) => self.outage = Some(in_words(trouble.text())),
        }
    }

    fn carry_out(&mut self, sequel: PortalSequel, answer: Value) -> Option<PortalExit> {
        let id = printable(answer["id"].as_str().unwrap_or_default());
        match sequel {
            PortalSequel::Reload => {}
            PortalSequel::Tell { words } => self.message = Some(words),
            PortalSequel::Open { path } => self.go_to(path + &id),
            PortalSequel::Game => {
                self.client.inbox().is_awaiting = false;
                return self.press(PortalTarget::Game { id });
            }
            PortalSequel::Await { path } => {
                self.client.inbox().is_awaiting = true;
                self.go_to(path);
            }
            PortalSequel::SignIn { words } => {
                self.become_player(Credentials::deserialize(answer).ok()?)?;
                self.message = Some(words);
            }
            PortalSequel::SignOut => {
                self.client.set_server(None);
                return Some(PortalExit::SignedOut);
            }
            PortalSequel::Codes { words } => {
                let codes = Vec::deserialize(&made_printable(answer)["recovery_codes"]).ok()?;
                self.codes = Some(ShownCodes { words, codes });
            }
            PortalSequel::Download { .. } => {
                self.save(DOWNLOAD, format!("{answer:#}\n").as_bytes())
            }
        }
        None
    }

    fn become_player(&mut self, me: Credentials) -> Option<()> {
        let mut api = self.client.server()?;
        let former = Vec::from_iter(api.me.replace(me.clone()));
        if let Err(error) = keyring::save(&self.client, &api.server, &me, &former) {
            self.refuse(text!(
                "lobby-identity-not-saved",
                reason = error.to_string()
            ));
        }
        self.client.set_server(Some(api));
        Some(())
    }

    fn save(&mut self, name: &str, bytes: &[u8]) {
        let path = self.client.folder().join(name);
        match save_file(&path, bytes) {
            Ok(()) => {
                self.message = Some(say!("portal-downloaded", file = path.display().to_string()))
            }
            Err(error) => self.refuse(error.to_string().into()),
        }
    }
}

/// The name under which a tournament's file is saved. `None` for any other file.
fn file_name(path: &str) -> Option<String> {
    let (id, file) = path.strip_prefix("tournaments/")?.split_once('/')?;
    let id: String = id
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .take(8)
        .collect();
    ["games.hop", "standings.csv"]
        .contains(&file)
        .then(|| format!("tournament-{id}-{file}"))
}

/// What a page is about, without the choices that follow: a tab, or one player or table.
fn subject_of(path: &str) -> Vec<&str> {
    let has_id = |part: &&str| part.len() >= SHORTEST_ID;
    let mut parts = path.split('/');
    parts
        .next()
        .into_iter()
        .chain(parts.filter(has_id))
        .collect()
}

fn in_words(reason: Text) -> String {
    printable(&reason.sentence().to_string())
}

/// A server's words must not reach a terminal as commands.
fn made_printable(value: Value) -> Value {
    match value {
        Value::String(words) => printable(&words).into(),
        Value::Array(items) => items.into_iter().map(made_printable).collect(),
        Value::Object(fields) => fields
            .into_iter()
            .map(|(name, field)| (name, made_printable(field)))
            .collect(),
        other => other,
    }
}
