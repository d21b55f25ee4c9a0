use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use starhop_ai::coach::{Habit, Mistake, Performance, Review, TurningPoint};
use starhop_protocol::{
    HabitInfo, HintInfo, PerformanceInfo, PublishedHint, PublishedReview, PublishedReviewProgress,
    PublishedTurningPoint, TurningPointInfo,
};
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
    responses((status = 200, body = PublishedHint)),
)]
async fn hint(
    State(coach): State<Arc<Coach>>,
    allowance: Allowance,
    Caller(person): Caller,
    Path(id): Path<GameId>,
) -> Answer<Json<PublishedHint>> {
    let hint = coach.hint(&id, &person.id, &allowance).await?;
    let info = HintInfo {
        notation: hint.best.to_string(),
        reason: hint.why().text().to_string(),
    };
    Ok(Json(PublishedHint::new(info, hint.why().ladder())))
}

/// Works a little more on the review of a finished game.
#[utoipa::path(
    post, path = "/api/games/{id}/review",
    params(("id" = String, Path)),
    security(("token" = [])),
    responses((status = 200, body = PublishedReviewProgress)),
)]
async fn review(
    State(coach): State<Arc<Coach>>,
    allowance: Allowance,
    Caller(person): Caller,
    Path(id): Path<GameId>,
) -> Answer<Json<PublishedReviewProgress>> {
    let progress = coach.review(&id, &person.id, &allowance).await?;
    let review = progress.review.map(published_review);
    Ok(Json(PublishedReviewProgress::new(
        progress.done,
        progress.total,
        review,
    )))
}

fn published_review(review: Review) -> PublishedReview {
    let points = review.turning_points.iter().map(published_turning_point);
    let seats = review.seats.iter().map(performance_info);
    PublishedReview::new(review.unit, review.leads, points.collect(), seats.collect())
}

fn performance_info(performance: &Performance) -> PerformanceInfo {
    let mut info = PerformanceInfo::default();
    info.seat = performance.seat.number();
    info.accuracy = performance.accuracy;
    info.habit = performance.habit.as_ref().map(habit_info);
    info
}

fn habit_info(habit: &Habit) -> HabitInfo {
    let mut info = HabitInfo::default();
    info.kind = name_of(habit.kind);
    info.count = habit.count;
    info.text = habit.text().to_string();
    info.lesson.clone_from(&habit.lesson.id);
    info.lesson_title = habit.lesson.label().to_string();
    info
}

/// A mistake's name is what it is in JSON.
fn name_of(kind: Mistake) -> String {
    let name = serde_json::to_value(kind).unwrap_or_default();
    name.as_str().unwrap_or_default().to_owned()
}

fn published_turning_point(point: &TurningPoint) -> PublishedTurningPoint {
    let info = TurningPointInfo {
        index: point.index,
        seat: point.seat.number(),
        played: point.played.to_string(),
        better: point.better.to_string(),
        loss: point.loss,
        kind: name_of(point.kind),
        reason: point.why().text().to_string(),
    };
    PublishedTurningPoint::new(info, point.round, &point.ladder)
}
