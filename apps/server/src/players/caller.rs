use std::sync::Arc;

use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};

use super::person::Person;
use super::service::Players;
use super::token::Token;
use crate::error::{Answer, ApiError};

/// The player whose token the request carries. The routes of any subject that holds the
/// [`Players`] can ask for it.
pub(crate) struct Caller(pub(crate) Person);

impl<S: AsRef<Players> + Send + Sync> FromRequestParts<Arc<S>> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, subject: &Arc<S>) -> Answer<Caller> {
        identify(&parts.headers, S::as_ref(subject)).await
    }
}

/// Watching needs no token, so one that is not valid only makes the caller a spectator.
impl<S: AsRef<Players> + Send + Sync> OptionalFromRequestParts<Arc<S>> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, subject: &Arc<S>) -> Answer<Option<Caller>> {
        match identify(&parts.headers, S::as_ref(subject)).await {
            Ok(caller) => Ok(Some(caller)),
            // As a spectator, a player would silently miss their partners' lines.
            Err(error) if error.is_servers_fault() => Err(error),
            Err(_) => Ok(None),
        }
    }
}

async fn identify(headers: &HeaderMap, players: &Players) -> Answer<Caller> {
    let token = bearer_token(headers).ok_or_else(ApiError::unauthorized)?;
    players.identify(&token).await.map(Caller)
}

fn bearer_token(headers: &HeaderMap) -> Option<Token> {
    let authorization = headers.get(header::AUTHORIZATION)?.to_str().ok()?;
    let (scheme, token) = authorization.split_once(' ')?;
    if !scheme.eq_ignore_ascii_case("bearer") {
        return None;
    }
    Some(token.trim().to_owned().into())
}
