use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use starhop_protocol::accounts::Done;
use starhop_protocol::people::{ChallengeRequest, MadeGame, SeekRequest};
use utoipa_axum::router::OpenApiRouter;

use super::service::Pairing;
use crate::error::Answer;
use crate::http::{Activity, Allowance, Body};
use crate::players::Caller;

pub(crate) fn routes(pairing: Arc<Pairing>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(utoipa_axum::routes!(seek, give_up_seek))
        .routes(utoipa_axum::routes!(play_computer))
        .routes(utoipa_axum::routes!(challenge))
        .with_state(pairing)
}

/// Joins a pool, for as long as the caller keeps asking for their news. The game comes as its `summons`.
#[utoipa::path(
    post, path = "/api/me/seek",
    request_body = SeekRequest,
    security(("token" = [])),
    responses((status = 200, body = Done)),
)]
async fn seek(
    State(pairing): State<Arc<Pairing>>,
    allowance: Allowance,
    Caller(person): Caller,
    Body(request): Body<SeekRequest>,
) -> Answer<Json<Done>> {
    allowance.spend(Activity::Creation)?;
    pairing.seek(person, request).await?;
    Ok(Json(Done {}))
}

/// Leaves the pool.
#[utoipa::path(
    delete, path = "/api/me/seek",
    security(("token" = [])),
    responses((status = 200, body = Done)),
)]
async fn give_up_seek(State(pairing): State<Arc<Pairing>>, Caller(person): Caller) -> Json<Done> {
    pairing.give_up(&person.id);
    Json(Done {})
}

/// Leaves the pool for the same game against computers of the caller's strength.
#[utoipa::path(
    post, path = "/api/me/seek/computer",
    security(("token" = [])),
    responses((status = 200, body = MadeGame)),
)]
async fn play_computer(
    State(pairing): State<Arc<Pairing>>,
    allowance: Allowance,
    Caller(person): Caller,
) -> Answer<Json<MadeGame>> {
    allowance.spend(Activity::Thinking)?;
    let id = pairing.play_computer(person).await?.into();
    Ok(Json(MadeGame { id }))
}

/// Makes a game with a seat kept for one player. They take it with `join`, or call the game off with `leave`.
#[utoipa::path(
    post, path = "/api/challenges",
    request_body = ChallengeRequest,
    security(("token" = [])),
    responses((status = 200, body = MadeGame)),
)]
async fn challenge(
    State(pairing): State<Arc<Pairing>>,
    allowance: Allowance,
    Caller(person): Caller,
    Body(request): Body<ChallengeRequest>,
) -> Answer<Json<MadeGame>> {
    allowance.spend(Activity::Creation)?;
    let id = pairing.challenge(&person, request).await?.into();
    Ok(Json(MadeGame { id }))
}
