use std::sync::Arc;

use axum::Json;
use axum::extract::{Query, State};
use starhop_protocol::PublishedListings;
use utoipa_axum::router::OpenApiRouter;

use super::service::Lobby;
use crate::error::Answer;
use crate::http::{AppAge, Waiting};
use crate::players::Caller;

pub(crate) fn routes(lists: Arc<Lobby>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(utoipa_axum::routes!(lobby))
        .routes(utoipa_axum::routes!(my_games))
        .with_state(lists)
}

/// Public games that are not over, begun in the last 30 days. Those with a free seat come first.
#[utoipa::path(
    get, path = "/api/lobby",
    params(Waiting),
    responses((status = 200, body = PublishedListings)),
)]
async fn lobby(
    State(lists): State<Arc<Lobby>>,
    app: AppAge,
    Query(waiting): Query<Waiting>,
) -> Answer<Json<PublishedListings>> {
    lists.wait_for_news(&waiting).await;
    lists.public_games(app).await.map(Json)
}

/// The caller's games.
#[utoipa::path(
    get, path = "/api/me/games",
    security(("token" = [])),
    responses((status = 200, body = PublishedListings)),
)]
async fn my_games(
    State(lists): State<Arc<Lobby>>,
    Caller(person): Caller,
    app: AppAge,
) -> Answer<Json<PublishedListings>> {
    lists.games_of(person.id, app).await.map(Json)
}
