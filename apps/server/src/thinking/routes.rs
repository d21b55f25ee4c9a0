use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use starhop_ai::coach::{Review, TurningPoint};
use starhop_protocol::{HintInfo, ReviewInfo, ReviewProgress, TurningPointInfo};
use utoipa_axum::router::OpenApiRouter;

use super::coach::Coach;
use crate::error::Answer;
use crate::http::Allowance;
use crate::ids::GameId;
use crate::players::Caller;

pub(crate) fn routes(coach: Arc<Coach>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(utoipa_axum::routes!(hint))
        .routes(utoipa_axum::routes!(review))
        .with_state(coach)
}

/// The best move and a reason, for the person to move. 403 in a game that has, or waits for, other people.
#[utoipa::path(
    post, path = "/api/games/{id}/hint",
    params(("id" = String, Path)),
    security(("token" = [])),
    responses((status = 200, body = HintInfo)),
)]
async fn hint(
    State(coach): State<Arc<Coach>>,
    allowance: Allowance,
    Caller(person): Caller,
    Path(id): Path<GameId>,
) -> Answer<Json<HintInfo>> {
    let hint = coach.hint(&id, &person.id, &allowance).await?;
    Ok(Json(HintInfo {
        notation: hint.best.to_string(),
        reason: hint.why().text().to_string(),
    }))
}

/// Works a little more on the review of a finished game.
#[utoipa::path(
    post, path = "/api/games/{id}/review",
    params(("id" = String, Path)),
    security(("token" = [])),
    responses((status = 200, body = ReviewProgress)),
)]
async fn review(
    State(coach): State<Arc<Coach>>,
    allowance: Allowance,
    _: Caller,
    Path(id): Path<GameId>,
) -> Answer<Json<ReviewProgress>> {
    let progress = coach.review(id, &allowance).await?;
    Ok(Json(ReviewProgress {
        done: progress.done,
        total: progress.total,
        review: progress.review.map(review_info),
    }))
}

fn review_info(review: Review) -> ReviewInfo {
    let turning_points = review.turning_points.iter().map(turning_point_info);
    ReviewInfo {
        unit: review.unit.to_owned(),
        turning_points: turning_points.collect(),
        leads: review.leads,
    }
}

fn turning_point_info(point: &TurningPoint) -> TurningPointInfo {
    // A mistake's name is what it is in JSON.
    let kind = serde_json::to_value(point.kind).unwrap_or_default();
    TurningPointInfo {
        index: point.index,
        seat: point.seat.number(),
        played: point.played.to_string(),
        better: point.better.to_string(),
        loss: point.loss,
        kind: kind.as_str().unwrap_or_default().to_owned(),
        reason: point.why().text().to_string(),
    }
}
