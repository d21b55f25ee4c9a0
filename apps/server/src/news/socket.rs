//! News on a WebSocket, since a browser allows a site only six requests at once, over all of its tabs.

use axum::extract::ws::{Message, WebSocket};
use starhop_protocol::people::{NewsRequest, PlayerNews};
use tokio::time::timeout;

use super::service::News;
use crate::error::Answer;
use crate::http::{Activity, SocketPermit, read_json};
use crate::ids::GameId;
use crate::limits::SLOW_CLIENT;
use crate::players::Token;

/// Answers each request once. One that comes while another waits takes its place. A refusal ends the socket.
pub(super) async fn serve(news: &News, permit: &SocketPermit, mut socket: WebSocket) -> Option<()> {
    let mut incoming = timeout(SLOW_CLIENT, socket.recv()).await.ok()?;
    loop {
        let Message::Text(request) = incoming?.ok()? else {
            return None;
        };
        let answered = tokio::select! {
            biased;
            answered = answer(news, permit, request.as_bytes()) => answered,
            next = socket.recv() => {
                incoming = next;
                continue;
            }
        };
        let json = match &answered {
            Ok(news) => serde_json::to_string(news),
            Err(refusal) => serde_json::to_string(&refusal.failure()),
        };
        timeout(SLOW_CLIENT, socket.send(Message::text(json.ok()?)))
            .await
            .ok()?
            .ok()?;
        answered.ok()?;
        incoming = tokio::select! {
            next = timeout(SLOW_CLIENT, socket.recv()) => next.ok()?,
            () = news.shutdown.begun() => return None,
        };
    }
}

async fn answer(news: &News, permit: &SocketPermit, request: &[u8]) -> Answer<PlayerNews> {
    permit.allowance().spend(Activity::Request)?;
    let request: NewsRequest = read_json(request)?;
    let token = Token::from(request.token).hash();
    news.next(token, request.after, request.watching.map(GameId::from))
        .await
}
