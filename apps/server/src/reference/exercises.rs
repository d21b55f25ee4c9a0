use axum::Json;
use axum::extract::{Path, Query};
use serde::Deserialize;
use starhop_ai::coach::{Exercise, Topic, guide};
use starhop_protocol::{Attempt, AttemptRequest, ExerciseInfo, Exercises, Labelled};
use starhop_rules::{Action, Game, Notation};
use starhop_words::text;
use utoipa::IntoParams;

use crate::board::{board, hole_names};
use crate::error::{Answer, ApiError};
use crate::http::Body;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Day {
    /// The player's own date, as `2026-12-25`. Without it, the server's.
    date: Option<String>,
}

/// The guide, the lessons and the puzzles.
#[utoipa::path(
    get, path = "/api/exercises",
    params(Day),
    responses((status = 200, body = Exercises)),
)]
pub(super) async fn exercises(Query(day): Query<Day>) -> Answer<Json<Exercises>> {
    let date = day.date.unwrap_or_else(starhop_store::today);
    let Some(daily) = Exercise::daily(&date) else {
        return Err(ApiError::invalid(text!("api-unreadable-date")));
    };
    Ok(Json(Exercises {
        lessons: Exercise::lessons().iter().map(exercise_info).collect(),
        puzzles: Exercise::puzzles().iter().map(exercise_info).collect(),
        daily: daily.id.clone(),
        guide: guide().iter().map(topic_info).collect(),
    }))
}

fn exercise_info(exercise: &Exercise) -> ExerciseInfo {
    ExerciseInfo {
        id: exercise.id.clone(),
        title: exercise.label().to_string(),
        grade: exercise.grade,
    }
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
    let mut game = Game::from_position(exercise.start);
    for written in &request.moves {
        play(&mut game, written)?;
    }
    let feedback = exercise.assess(&game);
    let answer = exercise.answer.iter();
    let answer = answer.map(|path| Notation::from(path.as_slice()).to_string());
    Ok(Json(Attempt {
        title: exercise.label().to_string(),
        text: exercise.task().to_string(),
        rules: game.rules().to_string(),
        board: board(&game),
        goals: hole_names(exercise.goals().iter()),
        verdict: feedback.verdict().name().to_owned(),
        feedback: feedback.text().to_string(),
        answer: answer.collect(),
    }))
}

fn play(game: &mut Game, written: &str) -> Answer<()> {
    let notation = written
        .parse::<Notation>()
        .map_err(|unreadable| ApiError::illegal(unreadable.text()))?;
    game.play(Action::Move(notation))
        .map_err(|illegal| ApiError::illegal(illegal.text()))
}
