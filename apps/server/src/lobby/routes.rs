use std::sync::Arc;

use axum::Json;
use axum::extract::{Query, State};
use serde::Deserialize;
use starhop_career::Filter;
use starhop_protocol::PublishedListings;
use starhop_protocol::archive::{Archive, ArchiveSearch};
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;

use super::service::Lobby;
use crate::error::{Answer, ApiError};
use crate::http::{AppAge, Waiting};
use crate::players::Caller;

pub(crate) fn routes(lists: Arc<Lobby>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(utoipa_axum::routes!(lobby))
        .routes(utoipa_axum::routes!(my_games))
        .routes(utoipa_axum::routes!(archive))
        .with_state(lists)
}

/// Each keeps only the games that fit it. A list's `filters` has the values that would keep some.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Narrowing {
    /// `won`, `drawn`, `lost` or `unfinished`.
    result: Option<String>,
    /// `computer`, `person`, a level or a name. `name:` before a name keeps it from being taken for one of those.
    opponent: Option<String>,
    /// Rules text. A game fits if it has that preset and those options.
    rules: Option<String>,
}

impl Narrowing {
    fn filter(&self) -> Answer<Filter> {
        let words = [&self.result, &self.opponent, &self.rules];
        Filter::read(words.map(|word| word.as_deref().unwrap_or_default()))
            .map_err(ApiError::invalid)
    }
}

/// Public games that are not over, begun in the last 30 days. Those with a free seat come first.
#[utoipa::path(
    get, path = "/api/lobby",
    params(Waiting, Narrowing),
    responses((status = 200, body = PublishedListings)),
)]
async fn lobby(
    State(lists): State<Arc<Lobby>>,
    app: AppAge,
    Query(waiting): Query<Waiting>,
    Query(narrowing): Query<Narrowing>,
) -> Answer<Json<PublishedListings>> {
    let filter = narrowing.filter()?;
    lists.wait_for_news(&waiting).await;
    lists.public_games(&filter, app).await.map(Json)
}

/// The caller's games.
#[utoipa::path(
    get, path = "/api/me/games",
    params(Narrowing),
    security(("token" = [])),
    responses((status = 200, body = PublishedListings)),
)]
async fn my_games(
    State(lists): State<Arc<Lobby>>,
    Caller(person): Caller,
    app: AppAge,
    Query(narrowing): Query<Narrowing>,
) -> Answer<Json<PublishedListings>> {
    let filter = narrowing.filter()?;
    lists.games_of(person.id, &filter, app).await.map(Json)
}

/// Searches the public games that are over, 50 at a time.
#[utoipa::path(
    get, path = "/api/archive",
    params(ArchiveSearch),
    responses((status = 200, body = Archive)),
)]
async fn archive(
    State(lobby): State<Arc<Lobby>>,
    Query(search): Query<ArchiveSearch>,
) -> Answer<Json<Archive>> {
    lobby.search(&search).await.map(Json)
}
