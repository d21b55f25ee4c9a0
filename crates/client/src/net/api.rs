//! Blocking calls to a server's HTTP routes.

use std::time::Duration;

use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;
use starhop_protocol::people::GameRequest;
use starhop_protocol::{Credentials, Failure, PublishedGame};
use starhop_table::printable;
use starhop_words::{Text, text};
use ureq::Body;
use ureq::http::{Method, Response};

use super::transport::{Call, Transport, why_unanswered};

/// Longer than the server's long poll.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(35);
/// Room for a download of all of one player's games.
const LARGEST_ANSWER: u64 = 128 << 20;

/// Why a call did not do what was asked.
#[derive(Clone, Debug)]
pub(crate) enum Trouble {
    /// The server answered, and the answer was no.
    Refused(Failure),
    /// The request may or may not have arrived.
    Unreachable(Text),
}

impl Trouble {
    /// Whether the server refused with this error code.
    pub(crate) fn has_code(&self, code: &str) -> bool {
        matches!(self, Trouble::Refused(failure) if failure.error == code)
    }

    pub(crate) fn is_unreachable(&self) -> bool {
        matches!(self, Trouble::Unreachable(_))
    }

    /// Whether the same request may succeed in a moment.
    pub(crate) fn may_pass(&self) -> bool {
        self.is_unreachable() || self.has_code("unavailable")
    }

    pub(crate) fn text(&self) -> Text {
        match self {
            Trouble::Refused(failure) => Text::from(&failure.message),
            Trouble::Unreachable(reason) => {
                text!("connection-unreachable", reason = reason.clone())
            }
        }
    }
}

/// One server, and who I am there.
#[derive(Clone)]
pub(crate) struct Api {
    /// Ends in a slash.
    pub(crate) server: String,
    pub(crate) me: Option<Credentials>,
    transport: Transport,
    /// How long to wait for an answer.
    patience: Duration,
}

impl Api {
    pub(crate) fn new(server: &str, me: Option<Credentials>) -> Api {
        Api {
            server: server.to_owned(),
            me,
            transport: Transport::new(server),
            patience: ANSWER_TIMEOUT,
        }
    }

    /// The same, but giving up on an answer after this long.
    pub(super) fn within(&self, patience: Duration) -> Api {
        Api {
            patience,
            ..self.clone()
        }
    }

    /// Where the server last answered from, which a redirect may have changed.
    pub(super) fn address(&self) -> String {
        self.transport.address()
    }

    /// Asks the server where it is, without saying who I am.
    pub(crate) fn locate(&self) -> Result<String, Trouble> {
        let anonymous = Call {
            token: None,
            ..self.call(Method::GET, "server")
        };
        let answer = self.transport.send(&anonymous);
        read::<IgnoredAny>(answer.map_err(Trouble::Unreachable)?)?;
        Ok(self.address())
    }

    /// My public id, once I have one.
    pub(crate) fn my_id(&self) -> Option<&str> {
        self.me.as_ref().map(|me| me.id.as_str())
    }

    /// A game's invitation.
    pub(crate) fn link(&self, id: &str) -> String {
        printable(&format!("{}g/{id}", self.server))
    }

    fn call<'a>(&'a self, method: Method, path: &'a str) -> Call<'a> {
        Call {
            method,
            path,
            token: self.me.as_ref().map(|me| me.token.as_str()),
            json: None,
            key: None,
            patience: self.patience,
        }
    }

    fn call_with<'a>(&'a self, method: Method, path: &'a str, body: &impl Serialize) -> Call<'a> {
        Call {
            // The protocol's types always make JSON.
            json: Some(serde_json::to_vec(body).unwrap_or_default()),
            ..self.call(method, path)
        }
    }

    fn send<T: DeserializeOwned>(&self, call: &Call<'_>) -> Result<T, Trouble> {
        read(self.exchange(call)?)
    }

    fn exchange(&self, call: &Call<'_>) -> Result<Response<Body>, Trouble> {
        if call.token.is_some() && self.transport.may_yet_be_upgraded() {
            self.locate()?;
        }
        self.transport.send(call).map_err(Trouble::Unreachable)
    }

    /// For an answer that is not JSON.
    pub(crate) fn file(&self, path: &str) -> Result<Vec<u8>, Trouble> {
        let mut response = self.exchange(&self.call(Method::GET, path))?;
        if !response.status().is_success() {
            return Err(Trouble::Refused(read_json(&mut response)?));
        }
        read_bytes(&mut response)
    }

    pub(crate) fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Trouble> {
        self.send(&self.call(Method::GET, path))
    }

    pub(crate) fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        body: &impl Serialize,
    ) -> Result<T, Trouble> {
        self.send(&self.call_with(Method::POST, path, body))
    }

    pub(crate) fn put<T: DeserializeOwned>(
        &self,
        path: &str,
        body: &impl Serialize,
    ) -> Result<T, Trouble> {
        self.send(&self.call_with(Method::PUT, path, body))
    }

    /// For a request that a server's page has named.
    pub(crate) fn request(&self, method: &str, path: &str, body: &Value) -> Result<Value, Trouble> {
        match method.parse().unwrap_or_default() {
            Method::GET => self.get(path),
            method => self.send(&self.call_with(method, path, body)),
        }
    }

    /// Makes a game. A request whose answer is lost is sent once more, under the same key.
    pub(crate) fn create(&self, request: &GameRequest) -> Result<PublishedGame, Trouble> {
        let key = format!("{:032x}", rand::random::<u128>());
        let call = Call {
            key: Some(&key),
            ..self.call_with(Method::POST, "games", request)
        };
        match self.send(&call) {
            Err(Trouble::Unreachable(_)) => self.send(&call),
            answer => answer,
        }
    }

    pub(crate) fn game(&self, id: &str) -> Result<PublishedGame, Trouble> {
        self.get(&format!("games/{id}"))
    }
}

fn read<T: DeserializeOwned>(mut response: Response<Body>) -> Result<T, Trouble> {
    if response.status().is_success() {
        read_json(&mut response)
    } else {
        Err(Trouble::Refused(read_json(&mut response)?))
    }
}

fn read_bytes(response: &mut Response<Body>) -> Result<Vec<u8>, Trouble> {
    let body = response
        .body_mut()
        .with_config()
        .limit(LARGEST_ANSWER)
        .read_to_vec();
    body.map_err(|error| Trouble::Unreachable(why_unanswered(&error)))
}

fn read_json<T: DeserializeOwned>(response: &mut Response<Body>) -> Result<T, Trouble> {
    let status = response.status();
    let body = read_bytes(response)?;
    serde_json::from_slice(&body).map_err(|_| {
        let reason = text!("connection-strange-answer", status = status.to_string());
        Trouble::Unreachable(reason)
    })
}
