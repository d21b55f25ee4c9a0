//! Recognises the apps of the first release, which cannot play the rule options added since.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;
use starhop_rules::Rules;

/// Those apps send a token and the bare name of their HTTP library. Later ones send their own name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum AppAge {
    FirstRelease,
    /// Any other program, which is trusted to know what it can play.
    Other,
}

impl AppAge {
    pub(crate) fn can_play(self, rules: &Rules) -> bool {
        self == AppAge::Other || rules.is_in_first_release()
    }
}

impl<S: Send + Sync> FromRequestParts<S> for AppAge {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<AppAge, Infallible> {
        let agent = parts.headers.get(header::USER_AGENT);
        let is_unnamed = agent.is_some_and(|agent| agent.as_bytes().starts_with(b"ureq/3."));
        let is_signed_in = parts.headers.contains_key(header::AUTHORIZATION);
        if is_unnamed && is_signed_in {
            return Ok(AppAge::FirstRelease);
        }
        Ok(AppAge::Other)
    }
}
