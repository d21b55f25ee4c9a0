//! What every request passes through.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::{ConnectInfo, DefaultBodyLimit, Request, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use starhop_words::text;

use super::allowance::Allowance;
use super::language::in_wanted_language;
use super::rate_limits::{Activity, RateLimits};
use crate::error::ApiError;
use crate::limits::BODY_BYTES;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
                      img-src 'self' data:; connect-src 'self'; base-uri 'self'; \
                      manifest-src 'self'; worker-src 'self'; \
                      form-action 'none'; frame-ancestors 'none'";

const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::CACHE_CONTROL, "no-cache"),
];

const CHALLENGE: HeaderValue = HeaderValue::from_static(r#"Bearer realm="Starhop""#);

/// Limits rates and bodies, gives the framework's own refusals our shape, and sets the security
/// headers.
pub(crate) fn guarded(router: Router, limits: Arc<RateLimits>) -> Router {
    router
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .layer(from_fn_with_state(limits, guard))
        .layer(from_fn(in_wanted_language))
}

async fn guard(
    State(limits): State<Arc<RateLimits>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let address = limits.counted_address(peer.ip(), request.headers());
    let activity = if request.uri().path().starts_with("/assets/") {
        Activity::PageFile
    } else {
        Activity::Request
    };
    let mut response = match limits.begin_request(activity, address) {
        Ok(_in_hand) => {
            let allowance = Allowance { limits, address };
            request.extensions_mut().insert(allowance);
            next.run(request).await
        }
        Err(refusal) => refusal.into_response(),
    };
    if is_refusal_by_framework(&response) {
        response = in_our_shape(response).await.into_response();
    }
    if response.status() == StatusCode::UNAUTHORIZED {
        let headers = response.headers_mut();
        headers.insert(header::WWW_AUTHENTICATE, CHALLENGE);
    }
    for (name, value) in HEADERS {
        let value = HeaderValue::from_static(value);
        response.headers_mut().insert(name, value);
    }
    response
}

/// Ours are JSON or a page.
fn is_refusal_by_framework(response: &Response) -> bool {
    let content_type = response.headers().get(header::CONTENT_TYPE);
    let is_ours = content_type.is_some_and(|kind| {
        kind == "application/json" || kind.as_bytes().starts_with(b"text/html")
    });
    response.status().is_client_error() && !is_ours
}

async fn in_our_shape(refusal: Response) -> ApiError {
    let status = refusal.status();
    let status_name = status.canonical_reason().unwrap_or("refused");
    let status_name = status_name.to_lowercase();
    let code = status_name.replace(' ', "_");
    let body = axum::body::to_bytes(refusal.into_body(), BODY_BYTES).await;
    let body = body.unwrap_or_default();
    if !body.is_empty() {
        let explanation = String::from_utf8_lossy(&body).into_owned();
        return ApiError::new(status, code, explanation.into());
    }
    let reason = match status {
        StatusCode::METHOD_NOT_ALLOWED => text!("api-wrong-method"),
        _ => status_name.into(),
    };
    ApiError::new(status, code, reason)
}
