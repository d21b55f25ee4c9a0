//! Seals, signs and sends one push.

use std::time::{Duration, UNIX_EPOCH};

use axum::http::{StatusCode, header};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use p256::ecdsa::signature::Signer;
use p256::ecdsa::{Signature, SigningKey};
use serde_json::json;
use starhop_protocol::people::Nudge;
use ureq::Agent;
use ureq::tls::{RootCerts, TlsConfig};

use super::destination::Destination;

const PATIENCE: Duration = Duration::from_secs(10);
/// Push services accept up to a day.
const SIGNATURE_LASTS: Duration = Duration::from_secs(12 * 60 * 60);

#[derive(PartialEq)]
pub(super) enum Delivery {
    Taken,
    /// The browser has given the subscription up.
    Gone,
    Failed,
}

#[derive(Clone)]
pub(super) struct Courier {
    key: SigningKey,
    agent: Agent,
}

impl Courier {
    pub(super) fn new(key: SigningKey) -> Courier {
        // An error means that one is set already.
        let _ = rustls::crypto::aws_lc_rs::default_provider().install_default();
        let config = Agent::config_builder()
            .http_status_as_error(false)
            // One could lead anywhere.
            .max_redirects(0)
            .proxy(None)
            .tls_config(
                TlsConfig::builder()
                    .root_certs(RootCerts::PlatformVerifier)
                    .build(),
            )
            .timeout_global(Some(PATIENCE))
            .build();
        Courier {
            key,
            agent: config.into(),
        }
    }

    pub(super) fn public_key(&self) -> String {
        URL_SAFE_NO_PAD.encode(self.key.verifying_key().to_encoded_point(false))
    }

    /// It blocks. The log never gets the address, which is a secret.
    pub(super) fn deliver(&self, destination: &Destination, nudge: &Nudge) -> Delivery {
        match self.send(destination, nudge) {
            Some(status) if status.is_success() => Delivery::Taken,
            Some(StatusCode::NOT_FOUND | StatusCode::GONE) => Delivery::Gone,
            status => {
                tracing::warn!(
                    service = destination.origin,
                    ?status,
                    "a push was not taken"
                );
                Delivery::Failed
            }
        }
    }

    fn send(&self, destination: &Destination, nudge: &Nudge) -> Option<StatusCode> {
        let mut request = destination
            .sealer
            .build(serde_json::to_vec(nudge).ok()?)
            .ok()?;
        let headers = request.headers_mut();
        headers.insert(
            header::AUTHORIZATION,
            self.authorization(destination).parse().ok()?,
        );
        // A later push about the same game takes the place of one that still waits.
        headers.insert("topic", nudge.game.parse().ok()?);
        headers.insert("urgency", "high".parse().ok()?);
        Some(self.agent.run(request).ok()?.status())
    }

    /// As RFC 8292 has it.
    fn authorization(&self, destination: &Destination) -> String {
        let expiry = UNIX_EPOCH.elapsed().unwrap_or_default() + SIGNATURE_LASTS;
        let head = json!({ "typ": "JWT", "alg": "ES256" });
        let claims =
            json!({ "aud": destination.origin, "exp": expiry.as_secs(), "sub": destination.page });
        let signed = [head, claims]
            .map(|part| URL_SAFE_NO_PAD.encode(part.to_string()))
            .join(".");
        let signature: Signature = self.key.sign(signed.as_bytes());
        let signature = URL_SAFE_NO_PAD.encode(signature.to_bytes());
        format!("vapid t={signed}.{signature}, k={}", self.public_key())
    }
}
