use std::net::IpAddr;
use std::time::Duration;

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::header;
use axum::response::IntoResponse;
use starhop_protocol::{Board, Chat, GameCommand, MoveRequest, NewGame, PublishedGame};

use super::Shared;
use super::extract::{Address, Body, Caller};
use super::lists::Waiting;
use crate::app::App;
use crate::database::token_hash;
use crate::error::{Answer, ApiError};
use crate::hosted::Hosted;
use crate::limits::Activity;
use crate::room::Visit;

/// A player who polls counts as connected for this long after each answer, which covers the gap to the next.
const BETWEEN_POLLS: Duration = Duration::from_secs(5);

type Shown = Answer<Json<PublishedGame>>;

/// Makes a game. Play may begin at once; clocks wait until every seat is taken.
#[utoipa::path(post, path = "/api/games", security(("token" = [])), request_body = NewGame,
    responses((status = 200, body = PublishedGame)))]
pub(super) async fn create_game(
    State(app): Shared,
    Address(address): Address,
    caller: Caller,
    Body(request): Body<NewGame>,
) -> Shown {
    app.limits.allow(Activity::Creation, address)?;
    // Comparing hashes takes a time that says nothing about the key.
    let hashed = |key: &Option<String>| key.as_deref().map(|key| token_hash(key.trim()));
    if app.config.create_key.is_some() && hashed(&app.config.create_key) != hashed(&request.key) {
        return Err(ApiError::forbidden(
            "key_needed",
            "this server needs its key to create a game",
        ));
    }
    let room = app
        .add_game(Hosted::create(&request, &caller.player)?)
        .await?;
    Ok(Json(app.view(&room).await))
}

/// A game. Its id is enough to watch it.
#[utoipa::path(get, path = "/api/games/{id}", params(("id" = String, Path), Waiting), responses((status = 200, body = PublishedGame)))]
pub(super) async fn game(
    State(app): Shared,
    Path(id): Path<String>,
    caller: Option<Caller>,
    Query(waiting): Query<Waiting>,
) -> Shown {
    let room = app.room(&id).await?;
    let visit = match caller.filter(|_| waiting.after.is_some()) {
        Some(caller) => Some(Visit::begin(&app, &room, Some(caller.player.id)).await),
        None => None,
    };
    waiting
        .for_news(&app, &room.news, |news| news.sequence)
        .await;
    if let Some(visit) = visit {
        tokio::spawn(async move { drop((tokio::time::sleep(BETWEEN_POLLS).await, visit)) });
    }
    Ok(Json(app.view(&room).await))
}

/// Takes the first free seat. 409 if there is none; a player who is already seated stays where they are.
#[utoipa::path(post, path = "/api/games/{id}/join", params(("id" = String, Path)), security(("token" = [])),
    responses((status = 200, body = PublishedGame)))]
pub(super) async fn join(State(app): Shared, caller: Caller, Path(id): Path<String>) -> Shown {
    let room = app.room(&id).await?;
    app.join(&room, caller.player).await?;
    Ok(Json(app.view(&room).await))
}

/// Plays a move, and answers once it is on disk. Sending an accepted request again plays nothing twice.
///
/// 403 if it is not the caller's turn or game, 409 for a stale revision, 422 for an illegal move.
#[utoipa::path(post, path = "/api/games/{id}/moves", params(("id" = String, Path)), security(("token" = [])),
    request_body = MoveRequest, responses((status = 200, body = PublishedGame)))]
pub(super) async fn play(
    State(app): Shared,
    caller: Caller,
    Path(id): Path<String>,
    Body(request): Body<MoveRequest>,
) -> Shown {
    let room = app.room(&id).await?;
    app.play(&room, caller.player, request).await?;
    Ok(Json(app.view(&room).await))
}

pub(super) fn allow_command(app: &App, command: &GameCommand, address: IpAddr) -> Answer<()> {
    match command {
        GameCommand::Chat { .. } => app.limits.allow(Activity::Chat, address),
        GameCommand::Rematch => app.limits.allow(Activity::Creation, address),
        _ => Ok(()),
    }
}

/// Resigns, offers, chats, asks for a rematch or seats a computer.
#[utoipa::path(post, path = "/api/games/{id}/commands", params(("id" = String, Path)), security(("token" = [])),
    request_body = GameCommand, responses((status = 200, body = PublishedGame)))]
pub(super) async fn command(
    State(app): Shared,
    Address(address): Address,
    caller: Caller,
    Path(id): Path<String>,
    Body(command): Body<GameCommand>,
) -> Shown {
    allow_command(&app, &command, address)?;
    let room = app.room(&id).await?;
    app.command(&room, caller.player, command).await?;
    Ok(Json(app.view(&room).await))
}

/// The last 200 chat lines. Anyone who can watch the game can read them.
#[utoipa::path(get, path = "/api/games/{id}/chat", params(("id" = String, Path)), responses((status = 200, body = Chat)))]
pub(super) async fn chat(State(app): Shared, Path(id): Path<String>) -> Answer<Json<Chat>> {
    Ok(Json(Chat {
        lines: app.database.chat(&app.room(&id).await?.id).await?,
    }))
}

/// The game as a `.hop` file.
#[utoipa::path(get, path = "/api/games/{id}/record", params(("id" = String, Path)),
    responses((status = 200, body = String, content_type = "text/plain")))]
pub(super) async fn record(
    State(app): Shared,
    Path(id): Path<String>,
) -> Answer<impl IntoResponse> {
    let room = app.room(&id).await?;
    let text = room.game.lock().await.record.to_text(app.now());
    Ok((
        [(
            header::CONTENT_DISPOSITION,
            format!("attachment; filename=\"starhop-{:.8}.hop\"", room.id),
        )],
        text,
    ))
}

/// The board after some number of the game's moves.
#[utoipa::path(get, path = "/api/games/{id}/positions/{moves}", params(("id" = String, Path), ("moves" = usize, Path)),
    responses((status = 200, body = Board)))]
pub(super) async fn position(
    State(app): Shared,
    Path((id, moves)): Path<(String, usize)>,
) -> Answer<Json<Board>> {
    let room = app.room(&id).await?;
    let hosted = room.game.lock().await;
    let board = (moves <= hosted.game().entries().len())
        .then(|| crate::view::board(&hosted.game().rewound(moves)));
    board
        .map(Json)
        .ok_or_else(|| ApiError::not_found("position in this game"))
}
