//! The routes that open a WebSocket.

use std::sync::Arc;

use axum::extract::{Path, Query, State, WebSocketUpgrade};
use axum::response::Response;
use serde::Deserialize;
use utoipa::IntoParams;

use super::connection::Connection;
use super::service::Games;
use super::updates::Style;
use crate::error::Answer;
use crate::http::{Allowance, open_socket};
use crate::ids::GameId;
use crate::players::Bearer;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Wishes {
    /// After a game's first frame, leave out the moves that this socket has been sent.
    #[serde(default)]
    changes: bool,
}

impl Wishes {
    fn style(&self) -> Style {
        if self.changes {
            Style::Changes
        } else {
            Style::Whole
        }
    }
}

/// A WebSocket of `ServerFrame` and `ClientMessage` text frames.
#[utoipa::path(
    get, path = "/api/games/{id}/ws",
    params(("id" = String, Path), Wishes),
    responses((status = 101)),
)]
pub(super) async fn connect(
    State(games): State<Arc<Games>>,
    allowance: Allowance,
    bearer: Option<Bearer>,
    Path(id): Path<GameId>,
    Query(wishes): Query<Wishes>,
    upgrade: WebSocketUpgrade,
) -> Answer<Response> {
    // A game that does not exist is refused before the upgrade.
    games.rooms().get(&id).await?;
    let permit = allowance.open_socket()?;
    let connection = Connection::new(games, permit, bearer, wishes.style(), Some(id));
    Ok(open(upgrade, connection))
}

/// A WebSocket of `ServerFrame` and `ClientFrame` text frames, for whichever games the client follows.
#[utoipa::path(get, path = "/api/ws", params(Wishes), responses((status = 101)))]
pub(super) async fn connect_to_any(
    State(games): State<Arc<Games>>,
    allowance: Allowance,
    bearer: Option<Bearer>,
    Query(wishes): Query<Wishes>,
    upgrade: WebSocketUpgrade,
) -> Answer<Response> {
    let permit = allowance.open_socket()?;
    let connection = Connection::new(games, permit, bearer, wishes.style(), None);
    Ok(open(upgrade, connection))
}

fn open(upgrade: WebSocketUpgrade, mut connection: Connection) -> Response {
    open_socket(upgrade, |mut socket| async move {
        // Either way the connection is over.
        let _ = connection.run(&mut socket).await;
    })
}
