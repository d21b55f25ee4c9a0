//! HTTP requests to one server, which follow it to its secure address.
//!
//! Redirects are followed here, because the library would drop the token and the method.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use starhop_words::{Language, Text, text};
use ureq::http::{Method, Request, Response, header};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, AsSendBody, Body};

use super::redirect::moved_server;

/// Without a name of its own, a server would take this for an app of the first release.
const USER_AGENT: &str = concat!("starhop/", env!("CARGO_PKG_VERSION"));
const CONNECT_TIMEOUT: Duration = Duration::from_secs(8);
const REDIRECTS: [u16; 4] = [301, 302, 307, 308];
const MOST_REDIRECTS: usize = 4;

/// One request.
pub(super) struct Call<'a> {
    pub(super) method: Method,
    /// What follows `api/`.
    pub(super) path: &'a str,
    pub(super) token: Option<&'a str>,
    pub(super) json: Option<Vec<u8>>,
    /// By this the server knows a request that had to be sent twice.
    pub(super) key: Option<&'a str>,
    pub(super) patience: Duration,
}

/// Clones share their connections, and what they have learnt of the server's address.
#[derive(Clone)]
pub(super) struct Transport {
    given_address: String,
    /// Where the server last answered from.
    found_address: Arc<Mutex<Option<String>>>,
    agent: Agent,
}

impl Transport {
    pub(super) fn new(address: &str) -> Transport {
        // The WebSocket library panics on wss:// without a process-wide provider. An error means
        // that one is set.
        let _ = rustls::crypto::aws_lc_rs::default_provider().install_default();
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .build();
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(None)
            .user_agent(USER_AGENT)
            .tls_config(tls)
            .timeout_connect(Some(CONNECT_TIMEOUT))
            .build();
        Transport {
            given_address: address.to_owned(),
            found_address: Arc::default(),
            agent: config.into(),
        }
    }

    /// Where the server is, as far as is known. It ends in a slash.
    pub(super) fn address(&self) -> String {
        let found = self.found_address.lock().clone();
        found.unwrap_or_else(|| self.given_address.clone())
    }

    /// Whether a token would travel in clear to a server that may prefer `https`.
    pub(super) fn may_yet_be_upgraded(&self) -> bool {
        self.given_address.starts_with("http:") && self.found_address.lock().is_none()
    }

    /// The answer, whatever its status, or why there is none.
    pub(super) fn send(&self, call: &Call<'_>) -> Result<Response<Body>, Text> {
        let route = format!("api/{}", call.path);
        let mut address = self.address();
        for _ in 0..=MOST_REDIRECTS {
            let url = format!("{address}{route}");
            let answer = match &call.json {
                Some(json) => self.send_to(&url, call, json),
                None => self.send_to(&url, call, ()),
            };
            let response = answer.map_err(|error| why_unanswered(&error))?;
            let Some(location) = redirected_to(&response) else {
                *self.found_address.lock() = Some(address);
                return Ok(response);
            };
            address = moved_server(&address, &route, location)?;
        }
        Err(text!("connection-redirect-loop"))
    }

    fn send_to(
        &self,
        url: &str,
        call: &Call<'_>,
        body: impl AsSendBody,
    ) -> Result<Response<Body>, ureq::Error> {
        let mut request = Request::builder()
            .method(&call.method)
            .uri(url)
            .header(header::ACCEPT_LANGUAGE, Language::spoken().code());
        if let Some(token) = call.token {
            request = request.header(header::AUTHORIZATION, format!("Bearer {token}"));
        }
        if call.json.is_some() {
            request = request.header(header::CONTENT_TYPE, "application/json");
        }
        if let Some(key) = call.key {
            request = request.header("Idempotency-Key", key);
        }
        let request = self.agent.configure_request(request.body(body)?);
        self.agent
            .run(request.timeout_global(Some(call.patience)).build())
    }
}

fn redirected_to(response: &Response<Body>) -> Option<&str> {
    if !REDIRECTS.contains(&response.status().as_u16()) {
        return None;
    }
    response.headers().get(header::LOCATION)?.to_str().ok()
}

pub(super) fn why_unanswered(error: &ureq::Error) -> Text {
    match error {
        ureq::Error::Timeout(_) => text!("connection-silent"),
        ureq::Error::Io(cause) => cause.to_string().into(),
        _ => error.to_string().into(),
    }
}
