use std::sync::Arc;

use axum::Json;
use axum::extract::{Query, State, WebSocketUpgrade};
use axum::response::Response;
use serde::Deserialize;
use starhop_protocol::people::PlayerNews;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;

use super::service::News;
use super::socket;
use crate::error::Answer;
use crate::http::{Allowance, open_socket};
use crate::ids::GameId;
use crate::players::Bearer;

pub(crate) fn routes(news: Arc<News>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(utoipa_axum::routes!(my_news))
        .routes(utoipa_axum::routes!(news_socket))
        .with_state(news)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Asking {
    /// Waits up to 25 seconds for a sequence other than this one.
    after: Option<u64>,
    /// The id of a game that is on screen, and so left out.
    watching: Option<String>,
}

/// The caller's unfinished games, and what waits for them. Asking shows them as online.
#[utoipa::path(
    get, path = "/api/me/news",
    params(Asking),
    security(("token" = [])),
    responses((status = 200, body = PlayerNews)),
)]
async fn my_news(
    State(news): State<Arc<News>>,
    bearer: Bearer,
    Query(asking): Query<Asking>,
) -> Answer<Json<PlayerNews>> {
    let watching = asking.watching.map(GameId::from);
    news.next(bearer.device, asking.after, watching)
        .await
        .map(Json)
}

/// A WebSocket that answers each `NewsRequest` with `PlayerNews`, or with a `Failure` and a close.
#[utoipa::path(get, path = "/api/me/news/socket", responses((status = 101)))]
async fn news_socket(
    State(news): State<Arc<News>>,
    allowance: Allowance,
    upgrade: WebSocketUpgrade,
) -> Answer<Response> {
    let permit = allowance.open_socket()?;
    Ok(open_socket(upgrade, |opened| async move {
        socket::serve(&news, &permit, opened).await;
    }))
}
