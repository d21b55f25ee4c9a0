use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use starhop_protocol::tournaments::{
    NewTournament, TournamentCommand, TournamentInfo, TournamentRequest,
};
use starhop_words::Language;
use utoipa_axum::router::OpenApiRouter;

use super::service::Tournaments;
use crate::error::{Answer, ApiError};
use crate::http::{Activity, Allowance, Body};
use crate::ids::TournamentId;
use crate::players::Caller;

pub(crate) fn routes(tournaments: Arc<Tournaments>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(utoipa_axum::routes!(create_tournament))
        .routes(utoipa_axum::routes!(tournament))
        .routes(utoipa_axum::routes!(join_tournament))
        .routes(utoipa_axum::routes!(start_tournament))
        .routes(utoipa_axum::routes!(tournament_command))
        .routes(utoipa_axum::routes!(tournament_games))
        .routes(utoipa_axum::routes!(tournament_standings))
        .with_state(tournaments)
}

/// Makes a tournament. The caller organises it, and plays only by joining.
#[utoipa::path(
    post, path = "/api/tournaments",
    security(("token" = [])),
    request_body = NewTournament,
    responses((status = 200, body = TournamentInfo)),
)]
async fn create_tournament(
    State(tournaments): State<Arc<Tournaments>>,
    allowance: Allowance,
    Caller(organiser): Caller,
    Body(request): Body<NewTournament>,
) -> Answer<Json<TournamentInfo>> {
    allowance.spend(Activity::Creation)?;
    Ok(Json(tournaments.create(organiser, &request).await?.info()))
}

/// A tournament. Every game that it names exists, with its players seated.
#[utoipa::path(
    get, path = "/api/tournaments/{id}",
    params(("id" = String, Path)),
    responses((status = 200, body = TournamentInfo)),
)]
async fn tournament(
    State(tournaments): State<Arc<Tournaments>>,
    Path(id): Path<TournamentId>,
) -> Answer<Json<TournamentInfo>> {
    Ok(Json(tournaments.latest(id).await?.info()))
}

/// Enters the caller, or brings them back. Guests may join one that is not rated.
#[utoipa::path(
    post, path = "/api/tournaments/{id}/join",
    params(("id" = String, Path)),
    security(("token" = [])),
    responses((status = 200, body = TournamentInfo)),
)]
async fn join_tournament(
    State(tournaments): State<Arc<Tournaments>>,
    Caller(person): Caller,
    Path(id): Path<TournamentId>,
) -> Answer<Json<TournamentInfo>> {
    let request = plain(TournamentCommand::Join { name: None });
    Ok(Json(tournaments.command(id, person, request).await?.info()))
}

/// For the organiser: pairs the first round, unless that has been done.
#[utoipa::path(
    post, path = "/api/tournaments/{id}/start",
    params(("id" = String, Path)),
    security(("token" = [])),
    responses((status = 200, body = TournamentInfo)),
)]
async fn start_tournament(
    State(tournaments): State<Arc<Tournaments>>,
    Caller(person): Caller,
    Path(id): Path<TournamentId>,
) -> Answer<Json<TournamentInfo>> {
    let request = plain(TournamentCommand::Start);
    Ok(Json(tournaments.command(id, person, request).await?.info()))
}

/// Sits out, withdraws, or does something as the organiser.
#[utoipa::path(
    post, path = "/api/tournaments/{id}/commands",
    params(("id" = String, Path)),
    security(("token" = [])),
    request_body = TournamentRequest,
    responses((status = 200, body = TournamentInfo)),
)]
async fn tournament_command(
    State(tournaments): State<Arc<Tournaments>>,
    Caller(person): Caller,
    Path(id): Path<TournamentId>,
    Body(request): Body<TournamentRequest>,
) -> Answer<Json<TournamentInfo>> {
    Ok(Json(tournaments.command(id, person, request).await?.info()))
}

/// The games that were played here, as one `.hop` file.
#[utoipa::path(
    get, path = "/api/tournaments/{id}/games.hop",
    params(("id" = String, Path)),
    responses((status = 200, body = String, content_type = "text/plain")),
)]
async fn tournament_games(
    State(tournaments): State<Arc<Tournaments>>,
    Path(id): Path<TournamentId>,
) -> Answer<Response> {
    let snapshot = tournaments.latest(id.clone()).await?;
    let text = tournaments.games_as_text(&snapshot).await?;
    Ok(attachment(
        &format!("tournament-{id:.8}.hop"),
        "text/plain",
        text.into(),
    ))
}

/// The standings, for a spreadsheet.
#[utoipa::path(
    get, path = "/api/tournaments/{id}/standings.csv",
    params(("id" = String, Path)),
    responses((status = 200, body = String, content_type = "text/csv")),
)]
async fn tournament_standings(
    State(tournaments): State<Arc<Tournaments>>,
    Path(id): Path<TournamentId>,
) -> Answer<Response> {
    let snapshot = tournaments.latest(id.clone()).await?;
    let csv = Language::ENGLISH.speak(|| snapshot.standings_as_csv());
    let csv = csv.map_err(|error| ApiError::unavailable(error.to_string().into()))?;
    Ok(attachment(
        &format!("tournament-{id:.8}.csv"),
        "text/csv",
        csv,
    ))
}

fn plain(command: TournamentCommand) -> TournamentRequest {
    TournamentRequest {
        command,
        nonce: None,
    }
}

fn attachment(file: &str, kind: &str, bytes: Vec<u8>) -> Response {
    let headers = [
        (header::CONTENT_TYPE, format!("{kind}; charset=utf-8")),
        (
            header::CONTENT_DISPOSITION,
            format!("attachment; filename=\"{file}\""),
        ),
    ];
    (headers, bytes).into_response()
}
