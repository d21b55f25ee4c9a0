use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Request};
use axum::http::StatusCode;
use serde::de::DeserializeOwned;
use starhop_words::text;
use tokio::time::timeout;

use crate::error::{Answer, ApiError};
use crate::limits::{BODY_BYTES, SLOW_CLIENT};

/// A JSON body, whatever its content type claims. A route with a higher limit names it in `BYTES`.
pub(crate) struct Body<T, const BYTES: usize = BODY_BYTES>(pub(crate) T);

impl<T: DeserializeOwned, S: Send + Sync, const BYTES: usize> FromRequest<S> for Body<T, BYTES> {
    type Rejection = ApiError;

    async fn from_request(mut request: Request, state: &S) -> Answer<Self> {
        DefaultBodyLimit::max(BYTES).apply(&mut request);
        match timeout(SLOW_CLIENT, Bytes::from_request(request, state)).await {
            Ok(Ok(bytes)) => read_json(&bytes).map(Body),
            Ok(Err(rejection)) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                let reason = text!("api-body-too-large", bytes = BYTES);
                Err(ApiError::new(rejection.status(), "too_large", reason))
            }
            _ => Err(ApiError::new(
                StatusCode::REQUEST_TIMEOUT,
                "incomplete",
                text!("api-body-incomplete"),
            )),
        }
    }
}

pub(crate) fn read_json<T: DeserializeOwned>(bytes: &[u8]) -> Answer<T> {
    serde_json::from_slice(bytes).map_err(|error| {
        let reason = text!("api-unreadable-json", cause = error.to_string());
        ApiError::new(StatusCode::BAD_REQUEST, "bad_json", reason)
    })
}
