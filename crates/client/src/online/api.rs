//! Blocking calls to a server's HTTP routes.

use std::fmt;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use starhop_protocol::{Credentials, Failure, NewPlayer, Profile};
use ureq::http::Response;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body};

pub(super) const CONNECT_TIMEOUT: Duration = Duration::from_secs(8);
/// Longer than the server's long poll.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(35);

#[derive(Clone, Debug)]
pub(super) enum Trouble {
    /// The server answered, and the answer was no.
    Refused(Failure),
    /// The request may or may not have arrived.
    Unreachable(String),
}

impl Trouble {
    pub(super) fn is(&self, code: &str) -> bool {
        matches!(self, Trouble::Refused(failure) if failure.error == code)
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Trouble::Refused(failure) => f.write_str(&failure.message),
            Trouble::Unreachable(reason) => write!(f, "cannot reach the server: {reason}"),
        }
    }
}

#[derive(Clone)]
pub(super) struct Api {
    pub(super) server: String,
    pub(super) me: Option<Credentials>,
    agent: Agent,
}

fn read<T: DeserializeOwned>(answer: Result<Response<Body>, ureq::Error>) -> Result<T, Trouble> {
    let mut response = answer.map_err(|error| Trouble::Unreachable(error.to_string()))?;
    let status = response.status();
    let strange =
        |_| Trouble::Unreachable(format!("its answer ({status}) is not a Starhop server's"));
    if status.is_success() {
        response.body_mut().read_json().map_err(strange)
    } else {
        Err(Trouble::Refused(
            response.body_mut().read_json().map_err(strange)?,
        ))
    }
}

impl Api {
    pub(super) fn new(server: &str, me: Option<Credentials>) -> Api {
        // The WebSocket library panics on wss:// without a process-wide provider. An error means that one is set.
        let _ = rustls::crypto::aws_lc_rs::default_provider().install_default();
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .build();
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .tls_config(tls);
        let agent = config
            .timeout_connect(Some(CONNECT_TIMEOUT))
            .timeout_global(Some(ANSWER_TIMEOUT))
            .build()
            .into();
        Api {
            server: server.to_owned(),
            me,
            agent,
        }
    }

    /// A game's invitation.
    pub(super) fn link(&self, id: &str) -> String {
        starhop_table::printable(&format!("{}g/{id}", self.server))
    }

    fn signed<B>(&self, request: ureq::RequestBuilder<B>) -> ureq::RequestBuilder<B> {
        self.me.iter().fold(request, |request, me| {
            request.header("Authorization", format!("Bearer {}", me.token))
        })
    }

    pub(super) fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Trouble> {
        read(
            self.signed(self.agent.get(format!("{}api/{path}", self.server)))
                .call(),
        )
    }

    pub(super) fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        body: &impl Serialize,
    ) -> Result<T, Trouble> {
        read(
            self.signed(self.agent.post(format!("{}api/{path}", self.server)))
                .send_json(body),
        )
    }

    /// Makes sure of an identity: the known one if the server still has it, or else a new one.
    pub(super) fn sign_in(&mut self, name: Option<&str>) -> Result<(), Trouble> {
        let named = NewPlayer {
            name: name.unwrap_or("Guest").to_owned(),
        };
        match self.get::<Profile>("me") {
            Ok(profile) if name.is_some_and(|name| name != profile.name) => {
                read::<Profile>(
                    self.signed(self.agent.put(format!("{}api/me", self.server)))
                        .send_json(&named),
                )?;
            }
            Err(trouble) if trouble.is("unauthorized") => {
                self.me = Some(self.post("players", &named)?)
            }
            known => drop(known?),
        }
        Ok(())
    }
}
