//! What handlers take from a request.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{
    ConnectInfo, FromRequest, FromRequestParts, OptionalFromRequestParts, Request,
};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use serde::de::DeserializeOwned;
use starhop_protocol::Profile;

use crate::app::App;
use crate::error::{Answer, ApiError};
use crate::limits::{BODY_BYTES, SLOW_CLIENT};

/// The address that limits count against.
pub(super) struct Address(pub(super) IpAddr);

impl FromRequestParts<Arc<App>> for Address {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Answer<Address> {
        let peer = parts
            .extensions
            .get::<ConnectInfo<SocketAddr>>()
            .ok_or_else(ApiError::stopping)?;
        let headers = parts.headers.get_all("x-forwarded-for").iter().rev();
        let mut forwarded = headers.flat_map(|value| value.to_str().unwrap_or("").rsplit(','));
        // Each proxy appends the address it saw, so only what trusted ones appended can be believed.
        let mut address = peer.ip().to_canonical();
        while app.config.trusted_proxies.contains(&address)
            && let Some(Ok(earlier)) = forwarded.next().map(|text| text.trim().parse::<IpAddr>())
        {
            address = earlier.to_canonical();
        }
        Ok(Address(match address {
            // One household has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            IpAddr::V4(_) => address,
        }))
    }
}

/// The player whose token the request carries.
pub(super) struct Caller {
    pub(super) player: Profile,
    pub(super) token: String,
}

impl FromRequestParts<Arc<App>> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Answer<Caller> {
        let words = parts
            .headers
            .get(header::AUTHORIZATION)
            .and_then(|value| value.to_str().ok()?.split_once(' '));
        let (_, token) = words
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .ok_or_else(ApiError::unauthorized)?;
        Ok(Caller {
            player: app.player(token.trim()).await?,
            token: token.trim().to_owned(),
        })
    }
}

/// Watching needs no token, so one that is not valid only makes the caller a spectator.
impl OptionalFromRequestParts<Arc<App>> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Answer<Option<Caller>> {
        Ok(
            <Caller as FromRequestParts<_>>::from_request_parts(parts, app)
                .await
                .ok(),
        )
    }
}

/// A JSON body, whatever its content type claims.
pub(super) struct Body<T>(pub(super) T);

impl<T: DeserializeOwned> FromRequest<Arc<App>> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, app: &Arc<App>) -> Answer<Body<T>> {
        let bytes = match tokio::time::timeout(SLOW_CLIENT, Bytes::from_request(request, app)).await
        {
            Ok(Ok(bytes)) => bytes,
            Ok(Err(refusal)) if refusal.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                let message = format!("a body may have at most {BODY_BYTES} bytes");
                return Err(ApiError::new(refusal.status(), "too_large", message));
            }
            _ => {
                return Err(ApiError::new(
                    StatusCode::REQUEST_TIMEOUT,
                    "incomplete",
                    "the body did not arrive whole",
                ));
            }
        };
        read_json(&bytes).map(Body)
    }
}

pub(super) fn read_json<T: DeserializeOwned>(bytes: &[u8]) -> Answer<T> {
    let unreadable = |error| {
        ApiError::new(
            StatusCode::BAD_REQUEST,
            "bad_json",
            format!("unreadable JSON: {error}"),
        )
    };
    serde_json::from_slice(bytes).map_err(unreadable)
}
