//! What `/healthz` tells a monitor.

use axum::extract::State;
use starhop_table::Time;
use starhop_words::text;
use utoipa_axum::router::OpenApiRouter;

use crate::error::{Answer, ApiError};

pub(crate) fn routes(time: Time) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(utoipa_axum::routes!(health))
        .with_state(time)
}

/// Whether the server is up. 503 while it cannot store moves.
#[utoipa::path(get, path = "/healthz", responses((status = 200)))]
async fn health(State(time): State<Time>) -> Answer<&'static str> {
    if time.is_held() {
        return Err(ApiError::unavailable(text!("server-halted")));
    }
    Ok("ok\n")
}
