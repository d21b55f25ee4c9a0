use std::fmt::Display;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use starhop_protocol::Failure;
use starhop_rules::Illegal;
use starhop_store::StoreError;
use starhop_table::Refusal;

pub(crate) type Answer<T> = Result<T, ApiError>;

/// A refusal, with the status and the code that programs see.
#[derive(Clone, Debug)]
pub(crate) struct ApiError {
    status: StatusCode,
    pub(crate) failure: Failure,
}

impl ApiError {
    pub(crate) fn new(status: StatusCode, code: &str, message: impl Display) -> ApiError {
        let message =
            starhop_table::printable(&message.to_string().chars().take(400).collect::<String>());
        ApiError {
            status,
            failure: Failure {
                error: code.to_owned(),
                message,
            },
        }
    }

    pub(crate) fn unauthorized() -> ApiError {
        ApiError::new(
            StatusCode::UNAUTHORIZED,
            "unauthorized",
            "this needs the token of a player on this server",
        )
    }

    pub(crate) fn forbidden(code: &str, message: impl Display) -> ApiError {
        ApiError::new(StatusCode::FORBIDDEN, code, message)
    }

    pub(crate) fn not_found(what: &str) -> ApiError {
        ApiError::new(
            StatusCode::NOT_FOUND,
            "not_found",
            format!("there is no such {what}"),
        )
    }

    pub(crate) fn conflict(code: &str, message: impl Display) -> ApiError {
        ApiError::new(StatusCode::CONFLICT, code, message)
    }

    pub(crate) fn invalid(message: impl Display) -> ApiError {
        ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "invalid", message)
    }

    pub(crate) fn illegal(message: impl Display) -> ApiError {
        ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "illegal_move", message)
    }

    pub(crate) fn too_many(message: impl Display) -> ApiError {
        ApiError::new(StatusCode::TOO_MANY_REQUESTS, "too_many", message)
    }

    pub(crate) fn unavailable(message: impl Display) -> ApiError {
        ApiError::new(StatusCode::SERVICE_UNAVAILABLE, "unavailable", message)
    }

    pub(crate) fn stopping() -> ApiError {
        ApiError::unavailable("the server is stopping; try again shortly")
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> ApiError {
        match refusal {
            Refusal::NotYourTurn | Refusal::Illegal(Illegal::NotPlaying(_)) => {
                ApiError::forbidden("not_your_turn", refusal)
            }
            Refusal::Illegal(Illegal::GameOver) => ApiError::conflict("game_over", refusal),
            Refusal::Illegal(reason) => ApiError::illegal(reason),
            _ => ApiError::conflict("refused", refusal),
        }
    }
}

impl From<StoreError> for ApiError {
    /// The log gets the path; players get only the cause.
    fn from(error: StoreError) -> ApiError {
        tracing::error!(%error, "the database failed");
        let cause = if let StoreError::File { reason, .. } = &error {
            reason
        } else {
            "its database is damaged"
        };
        ApiError::unavailable(format!(
            "the server cannot use its storage, so nothing was changed: {cause}"
        ))
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (self.status, Json(self.failure)).into_response()
    }
}
