//! What the page asks the server to work out, since it holds no rules.

use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::{Path, Query, State};
use serde::Deserialize;
use starhop_ai::coach::{self, Exercise, GUIDE, Reviewer};
use starhop_protocol::{
    Attempt, AttemptRequest, ChoicesInfo, ChoicesRequest, ExerciseInfo, Exercises, HintInfo,
    Labelled, ReviewProgress,
};
use starhop_rules::{Action, Game, Hole, Notation, Position};
use utoipa::IntoParams;

use super::Shared;
use super::extract::{Address, Body, Caller};
use crate::error::{Answer, ApiError};
use crate::limits::Activity;
use crate::view::{board, names};

/// How long one request works on a review before others get their turn.
const REVIEW_SLICE: Duration = Duration::from_millis(250);

/// Where a picked piece, or a chain so far, can go. 422 says why a path is not allowed.
#[utoipa::path(post, path = "/api/choices", request_body = ChoicesRequest, responses((status = 200, body = ChoicesInfo)))]
pub(super) async fn choices(Body(request): Body<ChoicesRequest>) -> Answer<Json<ChoicesInfo>> {
    let rules = request.rules.parse().map_err(ApiError::invalid)?;
    let position = Position::parse(rules, &request.position).map_err(ApiError::invalid)?;
    let path = request
        .path
        .iter()
        .map(|name| name.parse())
        .collect::<Result<Vec<Hole>, _>>()
        .map_err(ApiError::invalid)?;
    if path.len() > Hole::COUNT {
        return Err(ApiError::invalid("the path has more holes than the board"));
    }
    Ok(Json(ChoicesInfo::of(
        &position.choices(&path).map_err(ApiError::illegal)?,
    )))
}

/// The best move and a reason, for the person to move. 403 in a game that has, or waits for, other people.
#[utoipa::path(post, path = "/api/games/{id}/hint", params(("id" = String, Path)), security(("token" = [])),
    responses((status = 200, body = HintInfo)))]
pub(super) async fn hint(
    State(app): Shared,
    Address(address): Address,
    caller: Caller,
    Path(id): Path<String>,
) -> Answer<Json<HintInfo>> {
    let hosted = app.room(&id).await?.game.lock().await.clone();
    let is_own_turn =
        hosted.game().turn().and_then(|seat| hosted.person_in(seat)) == Some(&caller.player.id);
    if hosted.open_seats() > 0 || hosted.people().any(|person| person != caller.player.id) {
        return Err(ApiError::forbidden(
            "no_hints",
            "there are no hints in a game against other people",
        ));
    } else if !is_own_turn {
        return Err(ApiError::forbidden("not_your_turn", "it is not your turn"));
    }
    app.limits.allow(Activity::Thinking, address)?;
    let hint = app
        .pool
        .run(move |_| coach::hint(hosted.game(), &Default::default()))
        .await?;
    hint.map(|hint| {
        Json(HintInfo {
            notation: hint.best.to_string(),
            reason: hint.reason,
        })
    })
    .ok_or_else(ApiError::stopping)
}

/// Works a little more on the review of a finished game.
#[utoipa::path(post, path = "/api/games/{id}/review", params(("id" = String, Path)), security(("token" = [])),
    responses((status = 200, body = ReviewProgress)))]
pub(super) async fn review(
    State(app): Shared,
    Address(address): Address,
    _: Caller,
    Path(id): Path<String>,
) -> Answer<Json<ReviewProgress>> {
    let room = app.room(&id).await?;
    let game = room.game.lock().await.game().clone();
    game.ending()
        .ok_or_else(|| ApiError::conflict("not_over", "a game is reviewed once it is over"))?;
    app.limits.allow(Activity::Thinking, address)?;
    let worked = app.pool.run(move |share| {
        let (mut kept, until) = (room.review.lock(), Instant::now() + share.min(REVIEW_SLICE));
        let reviewer = kept.get_or_insert_with(|| Box::new(Reviewer::new(&game)));
        let review = std::iter::from_fn(|| (Instant::now() < until).then(|| reviewer.step()))
            .flatten()
            .next();
        (reviewer.progress(), review)
    });
    let ((done, total), review) = worked.await?;
    let review = serde_json::to_value(review)
        .and_then(serde_json::from_value)
        .map_err(ApiError::unavailable)?;
    Ok(Json(ReviewProgress {
        done,
        total,
        review,
    }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Day {
    /// The player's own date, as `2026-12-25`. Without it, the server's.
    date: Option<String>,
}

/// The guide, the lessons and the puzzles.
#[utoipa::path(get, path = "/api/exercises", params(Day), responses((status = 200, body = Exercises)))]
pub(super) async fn exercises(Query(day): Query<Day>) -> Answer<Json<Exercises>> {
    let daily = Exercise::daily(&day.date.unwrap_or_else(starhop_store::today));
    let info = |exercise: &Exercise| ExerciseInfo {
        id: exercise.id.clone(),
        title: exercise.title.clone(),
        grade: exercise.grade,
    };
    let page = |page: coach::GuidePage| Labelled {
        value: page.lesson.into(),
        label: page.title.into(),
        description: Some(page.text.into()),
    };
    Ok(Json(Exercises {
        lessons: Exercise::lessons().iter().map(info).collect(),
        puzzles: Exercise::puzzles().iter().map(info).collect(),
        daily: daily
            .ok_or_else(|| ApiError::invalid("a date is written like 2026-12-25"))?
            .id
            .clone(),
        guide: GUIDE.map(page).into(),
    }))
}

/// Judges an attempt at a lesson or puzzle. The server keeps nothing of it.
#[utoipa::path(post, path = "/api/exercises/{id}", params(("id" = String, Path)), request_body = AttemptRequest,
    responses((status = 200, body = Attempt)))]
pub(super) async fn attempt(
    Path(id): Path<String>,
    Body(request): Body<AttemptRequest>,
) -> Answer<Json<Attempt>> {
    let exercise = Exercise::find(&id).ok_or_else(|| ApiError::not_found("lesson or puzzle"))?;
    let mut game = Game::from_position(exercise.start);
    for text in &request.moves {
        game.play(Action::Move(text.parse().map_err(ApiError::illegal)?))
            .map_err(ApiError::illegal)?;
    }
    let (verdict, feedback) = exercise.judge(&game);
    Ok(Json(Attempt {
        title: exercise.title.clone(),
        text: exercise.text.clone(),
        rules: game.rules().to_string(),
        board: board(&game),
        goals: names(exercise.goals().iter()),
        verdict: verdict.name().to_owned(),
        feedback,
        answer: exercise
            .answer
            .iter()
            .map(|path| Notation::from(&path[..]).to_string())
            .collect(),
    }))
}
