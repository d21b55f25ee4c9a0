//! Where a push may go. A subscription comes from a player, so the server must not call wherever it says.

use axum::http::Uri;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use p256::PublicKey;
use starhop_protocol::accounts::PushSubscriptionInfo;
use starhop_words::text;
use web_push_native::{Auth, WebPushBuilder};

use crate::error::{Answer, ApiError};

/// Chrome's and Chromium's, Firefox's, Safari's and Edge's. One that begins with a dot stands for any host under it.
const SERVICES: [&str; 5] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
];
const LONGEST_ADDRESS: usize = 2_000;

pub(super) struct Destination {
    /// The push service's scheme and host.
    pub(super) origin: String,
    pub(super) page: String,
    pub(super) sealer: WebPushBuilder,
}

impl Destination {
    /// `mock` is the origin of one more service, for tests.
    pub(super) fn of(
        subscription: &PushSubscriptionInfo,
        mock: Option<&str>,
    ) -> Answer<Destination> {
        let unknown = || ApiError::invalid(text!("api-push-unknown-service"));
        if subscription.endpoint.len().max(subscription.page.len()) > LONGEST_ADDRESS {
            return Err(unknown());
        }
        let endpoint: Uri = subscription.endpoint.parse().map_err(|_| unknown())?;
        let (scheme, authority) = endpoint
            .scheme_str()
            .zip(endpoint.authority())
            .ok_or_else(unknown)?;
        let origin = format!("{scheme}://{authority}");
        let is_known = scheme == "https" && is_service(authority.as_str());
        if !is_known && mock != Some(&origin) {
            return Err(unknown());
        }
        let (public, auth) =
            keys_of(subscription).ok_or_else(|| ApiError::invalid(text!("api-push-bad-keys")))?;
        Ok(Destination {
            origin,
            page: subscription.page.clone(),
            sealer: WebPushBuilder::new(endpoint, public, auth),
        })
    }
}

/// With a user or a port in it, it is none.
fn is_service(authority: &str) -> bool {
    let is_plain = authority
        .chars()
        .all(|letter| letter.is_ascii_alphanumeric() || ".-".contains(letter));
    let is_under = |service: &str| service.starts_with('.') && authority.ends_with(service);
    is_plain
        && SERVICES
            .into_iter()
            .any(|service| authority == service || is_under(service))
}

fn keys_of(subscription: &PushSubscriptionInfo) -> Option<(PublicKey, Auth)> {
    let bytes_of = |text: &str| URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).ok();
    let public = PublicKey::from_sec1_bytes(&bytes_of(&subscription.keys.p256dh)?).ok()?;
    let auth: [u8; 16] = bytes_of(&subscription.keys.auth)?.try_into().ok()?;
    Some((public, auth.into()))
}

#[cfg(test)]
mod tests {
    use super::is_service;

    #[test]
    fn only_the_browsers_own_services_are_known() {
        for known in [
            "fcm.googleapis.com",
            "web.push.apple.com",
            "wns2-am3p.notify.windows.com",
        ] {
            assert!(is_service(known), "{known}");
        }
        for other in [
            "localhost",
            "fcm.googleapis.com.example.test",
            "xfcm.googleapis.com",
            "fcm.googleapis.com:8443",
            "fcm.googleapis.com@example.test",
            "example.test@web.push.apple.com",
            "notpush.apple.com",
        ] {
            assert!(!is_service(other), "{other}");
        }
    }
}
