use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use starhop_protocol::people::GameRequest;
use starhop_protocol::{Board, GameCommand, MoveRequest, PublishedChat, PublishedGame, ServerInfo};
use starhop_words::text;
use utoipa_axum::router::OpenApiRouter;

use super::service::{Games, spend_on};
use super::socket;
use super::updates::Style;
use super::visit::Visit;
use crate::board::board;
use crate::error::{Answer, ApiError};
use crate::http::{Activity, Allowance, AppAge, Body, Waiting};
use crate::ids::GameId;
use crate::players::Caller;

/// A player who polls counts as connected for this long after each answer, which covers the gap to
/// the next.
const BETWEEN_POLLS: Duration = Duration::from_secs(5);
const LONGEST_IDEMPOTENCY_KEY: usize = 100;

pub(crate) fn routes(games: Arc<Games>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(utoipa_axum::routes!(server))
        .routes(utoipa_axum::routes!(create_game))
        .routes(utoipa_axum::routes!(game))
        .routes(utoipa_axum::routes!(join))
        .routes(utoipa_axum::routes!(play))
        .routes(utoipa_axum::routes!(command))
        .routes(utoipa_axum::routes!(chat))
        .routes(utoipa_axum::routes!(record))
        .routes(utoipa_axum::routes!(position))
        .routes(utoipa_axum::routes!(socket::connect))
        .routes(utoipa_axum::routes!(socket::connect_to_any))
        .with_state(games)
}

/// What a new game on this server can be.
#[utoipa::path(get, path = "/api/server", responses((status = 200, body = ServerInfo)))]
async fn server(State(games): State<Arc<Games>>) -> Json<ServerInfo> {
    Json(ServerInfo::new(games.needs_key()))
}

/// Makes a game. Play may begin at once; clocks wait until every seat is taken.
#[utoipa::path(
    post, path = "/api/games",
    params((
        "Idempotency-Key" = Option<String>, Header,
        description = "Any text of the caller's. While the game is unfinished, the same key gets the same game.",
    )),
    security(("token" = [])),
    request_body = GameRequest,
    responses((status = 200, body = PublishedGame)),
)]
async fn create_game(
    State(games): State<Arc<Games>>,
    allowance: Allowance,
    Caller(host): Caller,
    headers: HeaderMap,
    Body(request): Body<GameRequest>,
) -> Answer<Json<PublishedGame>> {
    allowance.spend(Activity::Creation)?;
    let key = idempotency_key(&headers)?;
    let room = games.create(&host, &request, key).await?;
    Ok(Json(room.view().await))
}

fn idempotency_key(headers: &HeaderMap) -> Answer<Option<String>> {
    let Some(value) = headers.get("idempotency-key") else {
        return Ok(None);
    };
    match value.to_str() {
        Ok("") => Ok(None),
        Ok(key) if key.len() <= LONGEST_IDEMPOTENCY_KEY => Ok(Some(key.to_owned())),
        _ => {
            let reason = text!("api-bad-idempotency-key", most = LONGEST_IDEMPOTENCY_KEY);
            Err(ApiError::invalid(reason))
        }
    }
}

/// A game. Its id is enough to watch it.
#[utoipa::path(
    get, path = "/api/games/{id}",
    params(("id" = String, Path), Waiting),
    responses((status = 200, body = PublishedGame)),
)]
async fn game(
    State(games): State<Arc<Games>>,
    Path(id): Path<GameId>,
    caller: Option<Caller>,
    app: AppAge,
    Query(waiting): Query<Waiting>,
) -> Answer<Json<PublishedGame>> {
    let room = games.rooms().get(&id).await?;
    // An old app asks for a game before it joins, so it never takes a seat that it cannot play.
    if !app.can_play(room.hosted().await.game().rules()) {
        return Err(ApiError::conflict(
            "update_needed",
            text!("api-update-needed"),
        ));
    }
    let mut visit = None;
    if let Some(Caller(person)) = caller
        && waiting.is_long_poll()
    {
        visit = Some(Visit::begin(&room, Some(person.id)).await);
    }
    // Only its sequence is read, and this style costs least.
    let updates = room.subscribe(Style::Changes).await;
    waiting
        .for_news(updates, |update| update.sequence, &games.shutdown)
        .await;
    if let Some(visit) = visit {
        visit.end_after(BETWEEN_POLLS);
    }
    Ok(Json(room.view().await))
}

/// Takes the seat that is kept for the caller, or else the first free one. 409 if there is none; a player who is already seated stays where they are.
#[utoipa::path(
    post, path = "/api/games/{id}/join",
    params(("id" = String, Path)),
    security(("token" = [])),
    responses((status = 200, body = PublishedGame)),
)]
async fn join(
    State(games): State<Arc<Games>>,
    Caller(person): Caller,
    Path(id): Path<GameId>,
) -> Answer<Json<PublishedGame>> {
    let room = games.rooms().get(&id).await?;
    games.join(&room, person).await?;
    Ok(Json(room.view().await))
}

/// Plays a move, and answers once it is on disk. Sending an accepted request again plays nothing twice.
///
/// 403 if it is not the caller's turn or game, 409 for a stale revision, 422 for an illegal move.
#[utoipa::path(
    post, path = "/api/games/{id}/moves",
    params(("id" = String, Path)),
    security(("token" = [])),
    request_body = MoveRequest,
    responses((status = 200, body = PublishedGame)),
)]
async fn play(
    State(games): State<Arc<Games>>,
    Caller(person): Caller,
    Path(id): Path<GameId>,
    Body(request): Body<MoveRequest>,
) -> Answer<Json<PublishedGame>> {
    let room = games.rooms().get(&id).await?;
    games.play(&room, person.id, request).await?;
    Ok(Json(room.view().await))
}

/// Resigns, offers, chats, asks for a rematch, or changes who is seated.
#[utoipa::path(
    post, path = "/api/games/{id}/commands",
    params(("id" = String, Path)),
    security(("token" = [])),
    request_body = GameCommand,
    responses((status = 200, body = PublishedGame)),
)]
async fn command(
    State(games): State<Arc<Games>>,
    allowance: Allowance,
    Caller(person): Caller,
    Path(id): Path<GameId>,
    Body(command): Body<GameCommand>,
) -> Answer<Json<PublishedGame>> {
    spend_on(&command, &allowance)?;
    let room = games.rooms().get(&id).await?;
    games.command(&room, person, command).await?;
    Ok(Json(room.view().await))
}

/// The last 200 chat lines. Anyone who can watch the game can read them, except those between
/// partners, which need the token of one of them.
#[utoipa::path(
    get, path = "/api/games/{id}/chat",
    params(("id" = String, Path)),
    responses((status = 200, body = PublishedChat)),
)]
async fn chat(
    State(games): State<Arc<Games>>,
    Path(id): Path<GameId>,
    caller: Option<Caller>,
) -> Answer<Json<PublishedChat>> {
    // A game that does not exist is refused, where it would otherwise have an empty chat.
    games.rooms().get(&id).await?;
    let reader = caller.map(|Caller(person)| person.id);
    let lines = games.rooms().store().chat(id, reader).await?;
    Ok(Json(PublishedChat::new(lines)))
}

/// The game as a `.hop` file.
#[utoipa::path(
    get, path = "/api/games/{id}/record",
    params(("id" = String, Path)),
    responses((status = 200, body = String, content_type = "text/plain")),
)]
async fn record(
    State(games): State<Arc<Games>>,
    Path(id): Path<GameId>,
) -> Answer<impl IntoResponse> {
    let room = games.rooms().get(&id).await?;
    let disposition = format!("attachment; filename=\"starhop-{id:.8}.hop\"");
    let headers = [(header::CONTENT_DISPOSITION, disposition)];
    Ok((headers, room.record_text().await))
}

/// The board after some number of the game's moves.
#[utoipa::path(
    get, path = "/api/games/{id}/positions/{moves}",
    params(("id" = String, Path), ("moves" = usize, Path)),
    responses((status = 200, body = Board)),
)]
async fn position(
    State(games): State<Arc<Games>>,
    Path((id, moves)): Path<(GameId, usize)>,
) -> Answer<Json<Board>> {
    let room = games.rooms().get(&id).await?;
    let hosted = room.hosted().await;
    if moves > hosted.game().entries().len() {
        return Err(ApiError::not_found(text!("api-no-such-position")));
    }
    Ok(Json(board(&hosted.game().rewound(moves))))
}
