use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use starhop_career::level_info;
use starhop_protocol::{GameSummary, Levels, PlayerRecord};
use starhop_rules::Strength;
use utoipa_axum::router::OpenApiRouter;

use super::service::Careers;
use crate::error::Answer;
use crate::http::Allowance;
use crate::ids::GameId;
use crate::players::Caller;

pub(crate) fn routes(careers: Arc<Careers>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(utoipa_axum::routes!(levels))
        .routes(utoipa_axum::routes!(my_record))
        .routes(utoipa_axum::routes!(summary))
        .with_state(careers)
}

/// The computer's twenty levels.
#[utoipa::path(get, path = "/api/levels", responses((status = 200, body = Levels)))]
async fn levels() -> Json<Levels> {
    let mut ladder = Levels::default();
    ladder.levels = Strength::all().map(level_info).collect();
    Json(ladder)
}

/// The caller's rating and results on this server, and the level that would give them an even game.
#[utoipa::path(
    get, path = "/api/me/record",
    security(("token" = [])),
    responses((status = 200, body = PlayerRecord)),
)]
async fn my_record(
    State(careers): State<Arc<Careers>>,
    Caller(person): Caller,
) -> Answer<Json<PlayerRecord>> {
    careers.record_of(person).await.map(Json)
}

/// A finished game's margin. With the token of its one person, also what it did to their rating, as in a rated game it does for everyone. 409 until it is over.
#[utoipa::path(
    get, path = "/api/games/{id}/summary",
    params(("id" = String, Path)),
    responses((status = 200, body = GameSummary)),
)]
async fn summary(
    State(careers): State<Arc<Careers>>,
    allowance: Allowance,
    caller: Option<Caller>,
    Path(id): Path<GameId>,
) -> Answer<Json<GameSummary>> {
    let reader = caller.map(|Caller(person)| person.id);
    careers.summary(id, reader, &allowance).await.map(Json)
}
