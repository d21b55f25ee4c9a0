use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use starhop_protocol::accounts::{Done, PushKey, PushSubscriptionInfo};
use utoipa_axum::router::OpenApiRouter;

use super::service::Push;
use crate::error::Answer;
use crate::http::Body;
use crate::players::Bearer;

pub(crate) fn routes(push: Arc<Push>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(utoipa_axum::routes!(push_key))
        .routes(utoipa_axum::routes!(subscribe, unsubscribe))
        .with_state(push)
}

/// The key that a browser subscribes with.
#[utoipa::path(
    get, path = "/api/push",
    responses((status = 200, body = PushKey)),
)]
async fn push_key(State(push): State<Arc<Push>>) -> Answer<Json<PushKey>> {
    let key = push.courier().await?.public_key();
    Ok(Json(PushKey { key }))
}

/// Has each `Nudge` pushed to this device. 422 unless the address is at a browser's own push service.
#[utoipa::path(
    put, path = "/api/me/push",
    request_body = PushSubscriptionInfo,
    security(("token" = [])),
    responses((status = 200, body = Done)),
)]
async fn subscribe(
    State(push): State<Arc<Push>>,
    bearer: Bearer,
    Body(subscription): Body<PushSubscriptionInfo>,
) -> Answer<Json<Done>> {
    push.subscribe(bearer, subscription).await?;
    Ok(Json(Done {}))
}

/// Stops pushing to this device.
#[utoipa::path(
    delete, path = "/api/me/push",
    security(("token" = [])),
    responses((status = 200, body = Done)),
)]
async fn unsubscribe(State(push): State<Arc<Push>>, bearer: Bearer) -> Answer<Json<Done>> {
    push.unsubscribe(bearer.device).await?;
    Ok(Json(Done {}))
}
