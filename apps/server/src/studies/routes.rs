use std::path::Path as FileName;
use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::IntoResponse;
use starhop_ai::coach::Analyst;
use starhop_picture::Kind;
use starhop_protocol::study::{
    AnalysisInfo, AnalysisRequest, NewStudy, PublishedStudy, RecordGames, StudyChange,
    StudyListings, StudySpot,
};
use starhop_words::text;
use utoipa_axum::router::OpenApiRouter;

use super::making::games_in;
use super::pictures::draw;
use super::service::{Studies, spot_of};
use crate::error::{Answer, ApiError};
use crate::http::{Activity, Allowance, Body};
use crate::ids::StudyId;
use crate::limits::STUDY_BODY_BYTES;
use crate::players::Caller;

pub(crate) fn routes(studies: Arc<Studies>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(utoipa_axum::routes!(create_study))
        .routes(utoipa_axum::routes!(record_games))
        .routes(utoipa_axum::routes!(my_studies))
        .routes(utoipa_axum::routes!(study, delete_study))
        .routes(utoipa_axum::routes!(change_study))
        .routes(utoipa_axum::routes!(study_place))
        .routes(utoipa_axum::routes!(study_file))
        .routes(utoipa_axum::routes!(analyse))
        .with_state(studies)
}

/// Makes a study. If the caller has one of the same already, gives that. 403 for a game that people are playing.
#[utoipa::path(
    post, path = "/api/studies",
    request_body = NewStudy,
    security(("token" = [])),
    responses((status = 200, body = PublishedStudy)),
)]
async fn create_study(
    State(studies): State<Arc<Studies>>,
    allowance: Allowance,
    Caller(person): Caller,
    Body(request): Body<NewStudy, STUDY_BODY_BYTES>,
) -> Answer<Json<PublishedStudy>> {
    allowance.spend(Activity::Creation)?;
    studies.create(person.id, request).await.map(Json)
}

/// The games in `record`, so that one can be chosen.
#[utoipa::path(
    post, path = "/api/records",
    request_body = NewStudy,
    responses((status = 200, body = RecordGames)),
)]
async fn record_games(
    State(studies): State<Arc<Studies>>,
    allowance: Allowance,
    Body(request): Body<NewStudy, STUDY_BODY_BYTES>,
) -> Answer<Json<RecordGames>> {
    allowance.spend(Activity::Thinking)?;
    let reading = studies.at_desk(move || {
        let games = games_in(&request.record.unwrap_or_default())?;
        Ok(games
            .iter()
            .map(|game| game.heading().to_string())
            .collect())
    });
    Ok(Json(RecordGames {
        headings: reading.await?,
    }))
}

/// The caller's studies.
#[utoipa::path(
    get, path = "/api/me/studies",
    security(("token" = [])),
    responses((status = 200, body = StudyListings)),
)]
async fn my_studies(
    State(studies): State<Arc<Studies>>,
    Caller(person): Caller,
) -> Answer<Json<StudyListings>> {
    let studies = studies.store.list(person.id).await?;
    Ok(Json(StudyListings { studies }))
}

/// A study, at its start.
#[utoipa::path(
    get, path = "/api/studies/{id}",
    params(("id" = String, Path)),
    responses((status = 200, body = PublishedStudy)),
)]
async fn study(
    State(studies): State<Arc<Studies>>,
    caller: Option<Caller>,
    Path(id): Path<StudyId>,
) -> Answer<Json<PublishedStudy>> {
    let reader = caller.map(|Caller(person)| person.id);
    studies.published(id, reader).await.map(Json)
}

/// Deletes one of the caller's studies, and lists the rest.
#[utoipa::path(
    delete, path = "/api/studies/{id}",
    params(("id" = String, Path)),
    security(("token" = [])),
    responses((status = 200, body = StudyListings)),
)]
async fn delete_study(
    State(studies): State<Arc<Studies>>,
    Caller(person): Caller,
    Path(id): Path<StudyId>,
) -> Answer<Json<StudyListings>> {
    studies.delete(id, &person.id).await?;
    my_studies(State(studies), Caller(person)).await
}

/// Changes one of the caller's studies.
#[utoipa::path(
    post, path = "/api/studies/{id}/changes",
    params(("id" = String, Path)),
    request_body = StudyChange,
    security(("token" = [])),
    responses((status = 200, body = PublishedStudy)),
)]
async fn change_study(
    State(studies): State<Arc<Studies>>,
    Caller(person): Caller,
    Path(id): Path<StudyId>,
    Body(change): Body<StudyChange, STUDY_BODY_BYTES>,
) -> Answer<Json<PublishedStudy>> {
    studies.change(id, &person.id, change).await.map(Json)
}

/// A study at one of its places. 409 if it has no such place any more.
#[utoipa::path(
    get, path = "/api/studies/{id}/places/{place}",
    params(("id" = String, Path), ("place" = String, Path)),
    responses((status = 200, body = StudySpot)),
)]
async fn study_place(
    State(studies): State<Arc<Studies>>,
    Path((id, place)): Path<(StudyId, String)>,
) -> Answer<Json<StudySpot>> {
    let study = studies.open(id, place).await?;
    Ok(Json(spot_of(&study)))
}

/// A file to download, by the ending of its name: the place as `.png` or `.svg`, the main line as `.gif`, or all as `.hop`.
#[utoipa::path(
    get, path = "/api/studies/{id}/places/{place}/{file}",
    params(("id" = String, Path), ("place" = String, Path), ("file" = String, Path)),
    responses((status = 200, body = String, content_type = "application/octet-stream")),
)]
async fn study_file(
    State(studies): State<Arc<Studies>>,
    allowance: Allowance,
    Path((id, place, file)): Path<(StudyId, String, String)>,
) -> Answer<impl IntoResponse> {
    let study = studies.open(id.clone(), place).await?;
    let (extension, bytes) = match Kind::of(FileName::new(&file)) {
        Some(kind) => {
            allowance.spend(Activity::Creation)?;
            (kind.extension(), draw(&studies.pool, study, kind).await?)
        }
        None if file.ends_with(".hop") => ("hop", study.record().to_text(0).into_bytes()),
        None => return Err(ApiError::not_found(text!("api-no-such-file"))),
    };
    let kind = mime_guess::from_ext(extension).first_or_text_plain();
    let disposition = format!("attachment; filename=\"starhop-{id:.8}.{extension}\"");
    Ok((
        [
            (header::CONTENT_TYPE, kind.to_string()),
            (header::CONTENT_DISPOSITION, disposition),
        ],
        bytes,
    ))
}

/// Thinks about a place for up to a second, out of the caller's share. Asking again goes deeper. 403 for a position of
/// a game that the caller is playing against people.
#[utoipa::path(
    post, path = "/api/studies/{id}/analysis",
    params(("id" = String, Path)),
    request_body = AnalysisRequest,
    security(("token" = [])),
    responses((status = 200, body = AnalysisInfo)),
)]
async fn analyse(
    State(studies): State<Arc<Studies>>,
    allowance: Allowance,
    Caller(person): Caller,
    Path(id): Path<StudyId>,
    Body(request): Body<AnalysisRequest>,
) -> Answer<Json<AnalysisInfo>> {
    if !(1..=Analyst::MOST_LINES).contains(&request.lines) {
        return Err(ApiError::invalid(text!(
            "api-bad-lines",
            most = Analyst::MOST_LINES
        )));
    }
    allowance.spend(Activity::Thinking)?;
    let study = studies.open(id, request.place).await?;
    studies.check_analysis(study.game(), &person.id).await?;
    let thinking = studies.analyses.deepen(
        &studies.pool,
        person.id,
        study.game().clone(),
        request.lines,
    );
    thinking.await.map(Json)
}
