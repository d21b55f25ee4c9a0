use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, Query, State};
use starhop_protocol::Attempt;
use starhop_protocol::practice::{MistakePuzzles, PracticeAttempt, PracticeInfo};
use utoipa_axum::router::OpenApiRouter;

use super::service::Practices;
use crate::attempts::Day;
use crate::error::Answer;
use crate::http::{Activity, Allowance, Body};
use crate::ids::GameId;
use crate::players::Caller;

pub(crate) fn routes(practices: Arc<Practices>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(utoipa_axum::routes!(my_practice))
        .routes(utoipa_axum::routes!(practise))
        .routes(utoipa_axum::routes!(add_mistakes))
        .with_state(practices)
}

/// The caller's puzzle rating, and the puzzles that have come back to them.
#[utoipa::path(
    get, path = "/api/me/practice",
    params(Day),
    security(("token" = [])),
    responses((status = 200, body = PracticeInfo)),
)]
async fn my_practice(
    State(practices): State<Arc<Practices>>,
    Caller(person): Caller,
    Query(day): Query<Day>,
) -> Answer<Json<PracticeInfo>> {
    practices.info(person.id, day.number()?).await.map(Json)
}

/// Judges a try at a built-in puzzle or one of the caller's own, and takes note of how it ended. Repeats change nothing.
#[utoipa::path(
    post, path = "/api/me/practice/{id}",
    params(("id" = String, Path), Day),
    request_body = PracticeAttempt,
    security(("token" = [])),
    responses((status = 200, body = Attempt)),
)]
async fn practise(
    State(practices): State<Arc<Practices>>,
    Caller(person): Caller,
    Path(id): Path<String>,
    Query(day): Query<Day>,
    Body(request): Body<PracticeAttempt>,
) -> Answer<Json<Attempt>> {
    practices
        .attempt(person.id, &id, request, day.number()?)
        .await
        .map(Json)
}

/// Makes puzzles of the caller's turning points in a game. 409 until its review is finished.
#[utoipa::path(
    post, path = "/api/games/{id}/mistakes",
    params(("id" = String, Path), Day),
    security(("token" = [])),
    responses((status = 200, body = MistakePuzzles)),
)]
async fn add_mistakes(
    State(practices): State<Arc<Practices>>,
    allowance: Allowance,
    Caller(person): Caller,
    Path(id): Path<GameId>,
    Query(day): Query<Day>,
) -> Answer<Json<MistakePuzzles>> {
    allowance.spend(Activity::Thinking)?;
    let puzzles = practices
        .add_mistakes(person.id, &id, day.number()?)
        .await?;
    Ok(Json(MistakePuzzles { puzzles }))
}
