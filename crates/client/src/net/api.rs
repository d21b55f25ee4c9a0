//! Blocking calls to a server's HTTP routes.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use starhop_protocol::{Credentials, Failure, Listings, NewPlayer, OnlineGame, Profile};
use starhop_table::printable;
use starhop_words::{Text, say, text};
use ureq::http::Response;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body, RequestBuilder};

pub(super) const CONNECT_TIMEOUT: Duration = Duration::from_secs(8);
/// Longer than the server's long poll.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(35);

/// Why a call did not do what was asked.
#[derive(Clone, Debug)]
pub(crate) enum Trouble {
    /// The server answered, and the answer was no.
    Refused(Failure),
    /// The request may or may not have arrived.
    Unreachable(Text),
    /// Becoming another player would give up seats in unfinished games.
    WouldLoseSeats,
}

impl Trouble {
    /// Whether the server refused with this error code.
    pub(crate) fn has_code(&self, code: &str) -> bool {
        matches!(self, Trouble::Refused(failure) if failure.error == code)
    }

    pub(crate) fn is_unreachable(&self) -> bool {
        matches!(self, Trouble::Unreachable(_))
    }

    pub(crate) fn text(&self) -> Text {
        match self {
            Trouble::Refused(failure) => Text::from(&failure.message),
            Trouble::Unreachable(reason) => {
                text!("connection-unreachable", reason = reason.clone())
            }
            Trouble::WouldLoseSeats => text!("link-other-player"),
        }
    }
}

/// One server, and who I am there.
#[derive(Clone)]
pub(crate) struct Api {
    /// Ends in a slash.
    pub(crate) server: String,
    pub(crate) me: Option<Credentials>,
    agent: Agent,
}

impl Api {
    pub(crate) fn new(server: &str, me: Option<Credentials>) -> Api {
        // The WebSocket library panics on wss:// without a process-wide provider. An error means
        // that one is set.
        let _ = rustls::crypto::aws_lc_rs::default_provider().install_default();
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .build();
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .tls_config(tls)
            .timeout_connect(Some(CONNECT_TIMEOUT))
            .timeout_global(Some(ANSWER_TIMEOUT))
            .build();
        Api {
            server: server.to_owned(),
            me,
            agent: config.into(),
        }
    }

    /// My public id, once I have one.
    pub(crate) fn my_id(&self) -> Option<&str> {
        self.me.as_ref().map(|me| me.id.as_str())
    }

    /// A game's invitation.
    pub(crate) fn link(&self, id: &str) -> String {
        printable(&format!("{}g/{id}", self.server))
    }

    fn url(&self, path: &str) -> String {
        format!("{}api/{path}", self.server)
    }

    fn signed<B>(&self, request: RequestBuilder<B>) -> RequestBuilder<B> {
        match &self.me {
            Some(me) => request.header("Authorization", format!("Bearer {}", me.token)),
            None => request,
        }
    }

    pub(crate) fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Trouble> {
        read(self.signed(self.agent.get(self.url(path))).call())
    }

    pub(crate) fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        body: &impl Serialize,
    ) -> Result<T, Trouble> {
        read(self.signed(self.agent.post(self.url(path))).send_json(body))
    }

    fn put<T: DeserializeOwned>(&self, path: &str, body: &impl Serialize) -> Result<T, Trouble> {
        read(self.signed(self.agent.put(self.url(path))).send_json(body))
    }

    pub(crate) fn game(&self, id: &str) -> Result<OnlineGame, Trouble> {
        self.get(&format!("games/{id}"))
    }

    /// Makes sure of an identity: the known one if the server still has it, or else a new one.
    pub(crate) fn sign_in(&mut self, name: Option<&str>) -> Result<(), Trouble> {
        let named = NewPlayer {
            name: match name {
                Some(name) => name.to_owned(),
                None => say!("app-guest-name"),
            },
        };
        match self.get::<Profile>("me") {
            Ok(profile) => {
                if name.is_some_and(|name| name != profile.name) {
                    self.put::<Profile>("me", &named)?;
                }
            }
            Err(trouble) if trouble.has_code("unauthorized") => {
                self.me = Some(self.post("players", &named)?);
            }
            Err(trouble) => return Err(trouble),
        }
        Ok(())
    }

    /// Becomes the token's player, if the server knows it. Giving up seats in unfinished games
    /// must be confirmed.
    pub(crate) fn adopt(&mut self, token: String, is_confirmed: bool) -> Result<(), Trouble> {
        let bearer = Credentials {
            id: String::new(),
            token: token.clone(),
        };
        let profile: Profile = Api::new(&self.server, Some(bearer)).get("me")?;
        let is_someone_else = self.my_id().is_some_and(|id| id != profile.id);
        if !is_confirmed && is_someone_else && self.has_unfinished_games() {
            return Err(Trouble::WouldLoseSeats);
        }
        self.me = Some(Credentials {
            id: profile.id,
            token,
        });
        Ok(())
    }

    fn has_unfinished_games(&self) -> bool {
        self.get::<Listings>("me/games")
            .is_ok_and(|mine| mine.games.iter().any(|game| game.ended.is_none()))
    }
}

fn read<T: DeserializeOwned>(answer: Result<Response<Body>, ureq::Error>) -> Result<T, Trouble> {
    let mut response = answer.map_err(|error| Trouble::Unreachable(error.to_string().into()))?;
    if response.status().is_success() {
        read_json(&mut response)
    } else {
        Err(Trouble::Refused(read_json(&mut response)?))
    }
}

fn read_json<T: DeserializeOwned>(response: &mut Response<Body>) -> Result<T, Trouble> {
    let status = response.status();
    response.body_mut().read_json().map_err(|_| {
        let reason = text!("connection-strange-answer", status = status.to_string());
        Trouble::Unreachable(reason)
    })
}
