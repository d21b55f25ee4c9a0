use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::routing::post;
use starhop_protocol::{Credentials, NewPlayer, Profile};
use starhop_table::Player;
use utoipa_axum::router::OpenApiRouter;

use super::caller::{Bearer, Caller};
use super::device_label::DeviceLabel;
use super::person::checked_name;
use super::recovery;
use super::service::Players;
use crate::error::Answer;
use crate::http::{Activity, Allowance, Body};

pub(crate) fn routes(players: Arc<Players>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(utoipa_axum::routes!(create_player))
        .routes(utoipa_axum::routes!(me, rename))
        .route(recovery::ROUTE, post(recovery::recover).put(recovery::keep))
        .with_state(players)
}

/// Makes a player: a name and a secret token.
#[utoipa::path(
    post, path = "/api/players",
    request_body = NewPlayer,
    responses((status = 200, body = Credentials)),
)]
async fn create_player(
    State(players): State<Arc<Players>>,
    allowance: Allowance,
    label: DeviceLabel,
    Body(request): Body<NewPlayer>,
) -> Answer<Json<Credentials>> {
    let name = checked_name(&request.name, Player::LONGEST_NAME)?;
    allowance.spend(Activity::Enrolment)?;
    let (id, token) = players.create(name, label).await?;
    Ok(Json(Credentials {
        id: id.into(),
        token: token.reveal(),
    }))
}

/// Who the token belongs to.
#[utoipa::path(
    get, path = "/api/me",
    security(("token" = [])),
    responses((status = 200, body = Profile)),
)]
async fn me(bearer: Bearer) -> Json<Profile> {
    Json(bearer.person.into())
}

/// Changes the name used in games from now on. An account keeps its username.
#[utoipa::path(
    put, path = "/api/me",
    security(("token" = [])),
    request_body = NewPlayer,
    responses((status = 200, body = Profile)),
)]
async fn rename(
    State(players): State<Arc<Players>>,
    Caller(person): Caller,
    Body(request): Body<NewPlayer>,
) -> Answer<Json<Profile>> {
    let name = checked_name(&request.name, Player::LONGEST_NAME)?;
    let renamed = players.rename(person, name).await?;
    Ok(Json(renamed.into()))
}
