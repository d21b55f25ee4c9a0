use axum::Json;
use axum::extract::{Path, Query};
use starhop_ai::coach::{Exercise, Topic, guide};
use starhop_protocol::{Attempt, AttemptRequest, Exercises, Labelled};
use starhop_words::text;

use crate::attempts::{Day, exercise_info, judge};
use crate::error::{Answer, ApiError};
use crate::http::Body;

/// The guide, the lessons and the puzzles.
#[utoipa::path(
    get, path = "/api/exercises",
    params(Day),
    responses((status = 200, body = Exercises)),
)]
pub(super) async fn exercises(Query(day): Query<Day>) -> Answer<Json<Exercises>> {
    let Some(daily) = Exercise::daily(&day.date()) else {
        return Err(ApiError::invalid(text!("api-unreadable-date")));
    };
    Ok(Json(Exercises {
        lessons: Exercise::lessons().iter().map(exercise_info).collect(),
        puzzles: Exercise::puzzles().iter().map(exercise_info).collect(),
        daily: daily.id.clone(),
        guide: guide().iter().map(topic_info).collect(),
    }))
}

fn topic_info(topic: &Topic) -> Labelled {
    let lesson_id = topic.lesson().map(|lesson| lesson.id.clone());
    Labelled {
        value: lesson_id.unwrap_or_default(),
        label: topic.heading().to_string(),
        description: Some(topic.text().to_string()),
    }
}

/// Judges an attempt at a lesson or puzzle. The server keeps nothing of it.
#[utoipa::path(
    post, path = "/api/exercises/{id}",
    params(("id" = String, Path)),
    request_body = AttemptRequest,
    responses((status = 200, body = Attempt)),
)]
pub(super) async fn attempt(
    Path(id): Path<String>,
    Body(request): Body<AttemptRequest>,
) -> Answer<Json<Attempt>> {
    let Some(exercise) = Exercise::find(&id) else {
        return Err(ApiError::not_found(text!("api-no-such-exercise")));
    };
    judge(exercise, &request.moves).map(Json)
}
