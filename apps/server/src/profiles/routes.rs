use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, Query, State};
use serde::Deserialize;
use starhop_protocol::accounts::Done;
use starhop_protocol::people::{Leaderboard, People, PlayerProfile, RelationChange};
use starhop_protocol::{NewPlayer, Profile};
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;

use super::service::Profiles;
use crate::error::Answer;
use crate::http::Body;
use crate::ids::PlayerId;
use crate::players::Caller;

pub(crate) fn routes(profiles: Arc<Profiles>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(utoipa_axum::routes!(profile))
        .routes(utoipa_axum::routes!(people))
        .routes(utoipa_axum::routes!(find_player))
        .routes(utoipa_axum::routes!(leaderboard))
        .routes(utoipa_axum::routes!(relate))
        .with_state(profiles)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct WhichKind {
    /// Without it, `race`.
    kind: Option<String>,
}

/// A player's ratings and rated games. With a token, also the caller's score against them.
#[utoipa::path(
    get, path = "/api/players/{id}",
    params(("id" = String, Path)),
    responses((status = 200, body = PlayerProfile)),
)]
async fn profile(
    State(profiles): State<Arc<Profiles>>,
    caller: Option<Caller>,
    Path(id): Path<PlayerId>,
) -> Answer<Json<PlayerProfile>> {
    let person = profiles.players.find(id).await?;
    let reader = caller.map(|Caller(person)| person.id);
    profiles.profile(person, reader).await.map(Json)
}

/// Who is online. With a token, also whom the caller follows or blocks.
#[utoipa::path(
    get, path = "/api/people",
    responses((status = 200, body = People)),
)]
async fn people(
    State(profiles): State<Arc<Profiles>>,
    caller: Option<Caller>,
) -> Answer<Json<People>> {
    profiles
        .people(caller.map(|Caller(person)| person.id))
        .await
        .map(Json)
}

/// The player who has a username.
#[utoipa::path(
    post, path = "/api/people/find",
    request_body = NewPlayer,
    responses((status = 200, body = Profile)),
)]
async fn find_player(
    State(profiles): State<Arc<Profiles>>,
    Body(wanted): Body<NewPlayer>,
) -> Answer<Json<Profile>> {
    Ok(Json(profiles.named(wanted.name).await?.into()))
}

/// The hundred best at a kind of game.
#[utoipa::path(
    get, path = "/api/leaderboard",
    params(WhichKind),
    responses((status = 200, body = Leaderboard)),
)]
async fn leaderboard(
    State(profiles): State<Arc<Profiles>>,
    Query(which): Query<WhichKind>,
) -> Answer<Json<Leaderboard>> {
    profiles.leaderboard(which.kind.as_deref()).await.map(Json)
}

/// Follows or blocks a player, or neither.
#[utoipa::path(
    put, path = "/api/me/relations/{id}",
    params(("id" = String, Path)),
    request_body = RelationChange,
    security(("token" = [])),
    responses((status = 200, body = Done)),
)]
async fn relate(
    State(profiles): State<Arc<Profiles>>,
    Caller(person): Caller,
    Path(id): Path<PlayerId>,
    Body(change): Body<RelationChange>,
) -> Answer<Json<Done>> {
    profiles.relate(person.id, id, change.relation).await?;
    Ok(Json(Done {}))
}
