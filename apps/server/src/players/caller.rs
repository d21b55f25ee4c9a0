use std::sync::Arc;

use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};

use super::person::Person;
use super::service::Players;
use super::token::{SecretHash, Token};
use crate::error::{Answer, ApiError};

/// The player whose token the request carries, unless they are banned. The routes of any subject that holds the
/// [`Players`] can ask for it.
pub(crate) struct Caller(pub(crate) Person);

/// The same with the token's hash, and even if they are banned.
pub(crate) struct Bearer {
    pub(crate) person: Person,
    pub(crate) device: SecretHash,
}

impl<S: AsRef<Players> + Send + Sync> FromRequestParts<Arc<S>> for Bearer {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, subject: &Arc<S>) -> Answer<Bearer> {
        identify(&parts.headers, S::as_ref(subject)).await
    }
}

impl<S: AsRef<Players> + Send + Sync> FromRequestParts<Arc<S>> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, subject: &Arc<S>) -> Answer<Caller> {
        let bearer = identify(&parts.headers, S::as_ref(subject)).await?;
        bearer.person.unless_banned().map(Caller)
    }
}

/// Watching needs no token, so one that is not valid only makes the caller a spectator.
impl<S: AsRef<Players> + Send + Sync> OptionalFromRequestParts<Arc<S>> for Bearer {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, subject: &Arc<S>) -> Answer<Option<Bearer>> {
        identify_if_known(&parts.headers, S::as_ref(subject)).await
    }
}

impl<S: AsRef<Players> + Send + Sync> OptionalFromRequestParts<Arc<S>> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, subject: &Arc<S>) -> Answer<Option<Caller>> {
        let bearer = identify_if_known(&parts.headers, S::as_ref(subject)).await?;
        Ok(bearer
            .and_then(|bearer| bearer.person.unless_banned().ok())
            .map(Caller))
    }
}

async fn identify(headers: &HeaderMap, players: &Players) -> Answer<Bearer> {
    let device = bearer_token(headers)
        .ok_or_else(ApiError::unauthorized)?
        .hash();
    let person = players.identify(device).await?;
    Ok(Bearer { person, device })
}

async fn identify_if_known(headers: &HeaderMap, players: &Players) -> Answer<Option<Bearer>> {
    match identify(headers, players).await {
        Ok(bearer) => Ok(Some(bearer)),
        // As a spectator, a player would silently miss their partners' lines.
        Err(error) if error.is_servers_fault() => Err(error),
        Err(_) => Ok(None),
    }
}

fn bearer_token(headers: &HeaderMap) -> Option<Token> {
    let authorization = headers.get(header::AUTHORIZATION)?.to_str().ok()?;
    let (scheme, token) = authorization.split_once(' ')?;
    if !scheme.eq_ignore_ascii_case("bearer") {
        return None;
    }
    Some(token.trim().to_owned().into())
}
