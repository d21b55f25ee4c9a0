//! Refusals. They are put into words only as they leave the server.

use std::borrow::Cow;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use starhop_protocol::Failure;
use starhop_rules::Illegal;
use starhop_store::StoreError;
use starhop_table::{Refusal, printable};
use starhop_words::{Language, Text, text};

/// In characters. A message may quote what the caller sent.
const LONGEST_MESSAGE: usize = 400;

pub(crate) type Answer<T> = Result<T, ApiError>;

/// A refusal, with the status and the code that programs see.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ApiError {
    status: StatusCode,
    code: Cow<'static, str>,
    /// Boxed so that every `Answer`, and every task that waits for one, stays small.
    reason: Box<Text>,
}

impl ApiError {
    pub(crate) fn new(
        status: StatusCode,
        code: impl Into<Cow<'static, str>>,
        reason: Text,
    ) -> ApiError {
        ApiError {
            status,
            code: code.into(),
            reason: Box::new(reason),
        }
    }

    pub(crate) fn unauthorized() -> ApiError {
        let reason = text!("api-needs-token");
        ApiError::new(StatusCode::UNAUTHORIZED, "unauthorized", reason)
    }

    pub(crate) fn forbidden(code: &'static str, reason: Text) -> ApiError {
        ApiError::new(StatusCode::FORBIDDEN, code, reason)
    }

    pub(crate) fn not_found(reason: Text) -> ApiError {
        ApiError::new(StatusCode::NOT_FOUND, "not_found", reason)
    }

    pub(crate) fn conflict(code: &'static str, reason: Text) -> ApiError {
        ApiError::new(StatusCode::CONFLICT, code, reason)
    }

    pub(crate) fn invalid(reason: Text) -> ApiError {
        ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "invalid", reason)
    }

    pub(crate) fn illegal(reason: Text) -> ApiError {
        ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "illegal_move", reason)
    }

    pub(crate) fn too_many(reason: Text) -> ApiError {
        ApiError::new(StatusCode::TOO_MANY_REQUESTS, "too_many", reason)
    }

    pub(crate) fn unavailable(reason: Text) -> ApiError {
        ApiError::new(StatusCode::SERVICE_UNAVAILABLE, "unavailable", reason)
    }

    pub(crate) fn stopping() -> ApiError {
        ApiError::unavailable(text!("api-stopping"))
    }

    pub(crate) fn no_such_player() -> ApiError {
        ApiError::not_found(text!("api-no-such-player"))
    }

    pub(crate) fn is_servers_fault(&self) -> bool {
        self.status.is_server_error()
    }

    /// Whether something stored cannot be read, which trying again will not mend.
    pub(crate) fn is_damage(&self) -> bool {
        *self.reason == text!("api-storage-damaged")
    }

    pub(crate) fn is_not_found(&self) -> bool {
        self.status == StatusCode::NOT_FOUND
    }

    /// The refusal in words, as it is sent.
    pub(crate) fn failure(&self) -> Failure {
        let words = self.reason.to_string();
        let message: String = words.chars().take(LONGEST_MESSAGE).collect();
        Failure {
            error: self.code.to_string(),
            message: printable(&message),
        }
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> ApiError {
        let reason = refusal.text();
        match refusal {
            Refusal::NotYourTurn | Refusal::Illegal(Illegal::NotPlaying(_)) => {
                ApiError::forbidden("not_your_turn", reason)
            }
            Refusal::Illegal(Illegal::GameOver) => ApiError::conflict("game_over", reason),
            Refusal::Illegal(_) => ApiError::illegal(reason),
            Refusal::NoHints => ApiError::forbidden("no_hints", reason),
            Refusal::NotHost => ApiError::forbidden("not_host", reason),
            Refusal::SeatTaken | Refusal::NotFree => ApiError::conflict("seat_taken", reason),
            Refusal::NotSeated => ApiError::forbidden("not_seated", reason),
            Refusal::NotOver => ApiError::conflict("not_over", reason),
            Refusal::Full => ApiError::conflict("full", reason),
            Refusal::StaleOffer => ApiError::conflict("stale_offer", reason),
            Refusal::NotYoursToCancel | Refusal::NotYoursToArrange => {
                ApiError::forbidden("not_host", reason)
            }
            Refusal::CalledOff => ApiError::conflict("game_over", reason),
            _ => ApiError::conflict("refused", reason),
        }
    }
}

impl From<StoreError> for ApiError {
    /// The log gets the path; players get only the cause.
    fn from(error: StoreError) -> ApiError {
        Language::ENGLISH.speak(|| tracing::error!(%error, "the database failed"));
        ApiError::unavailable(match error {
            StoreError::File { reason, .. } => text!("api-storage-failed", cause = reason),
            _ => text!("api-storage-damaged"),
        })
    }
}

impl From<ApiError> for anyhow::Error {
    fn from(error: ApiError) -> anyhow::Error {
        anyhow::Error::msg(error.reason)
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (self.status, Json(self.failure())).into_response()
    }
}
