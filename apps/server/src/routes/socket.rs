//! The live connection. It always sends the whole game, so a client that missed something needs nothing else.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::ws::{Message, WebSocket};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::response::Response;
use starhop_protocol::{ClientMessage, Profile, ServerFrame};
use tokio::time::{Instant, interval_at, timeout};

use super::Shared;
use super::extract::{Address, Caller, read_json};
use super::games::allow_command;
use crate::app::App;
use crate::error::{Answer, ApiError};
use crate::limits::{Activity, FRAME_BYTES, HEARTBEAT, SLOW_CLIENT};
use crate::room::{Room, Visit, frame};

/// A client that answers none of this many heartbeats has gone.
const MISSED_HEARTBEATS: u32 = 3;
const READ_BUFFER_BYTES: usize = 512;

struct Connection {
    app: Arc<App>,
    room: Arc<Room>,
    address: IpAddr,
    player: Option<Profile>,
    visit: Option<Visit>,
}

/// A WebSocket of `ServerFrame` and `ClientMessage` text frames.
#[utoipa::path(get, path = "/api/games/{id}/ws", params(("id" = String, Path)), responses((status = 101)))]
pub(super) async fn connect(
    State(app): Shared,
    Address(address): Address,
    caller: Option<Caller>,
    Path(id): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Answer<Response> {
    let room = app.room(&id).await?;
    app.limits.open_socket(address)?;
    let connection = Connection {
        app,
        room,
        address,
        player: caller.map(|caller| caller.player),
        visit: None,
    };
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0);
    Ok(upgrade
        .max_frame_size(FRAME_BYTES)
        .max_message_size(FRAME_BYTES)
        .on_upgrade(async |socket| {
            connection.run(socket).await;
        }))
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(SLOW_CLIENT, socket.send(message)).await.ok()?.ok()
}

impl Connection {
    async fn enter(&mut self) {
        self.visit = Some(
            Visit::begin(
                &self.app,
                &self.room,
                self.player.as_ref().map(|player| player.id.clone()),
            )
            .await,
        );
    }

    async fn current(&self) -> Message {
        Message::Text(frame(&ServerFrame::Game {
            game: Box::new(self.app.view(&self.room).await),
        }))
    }

    async fn run(mut self, mut socket: WebSocket) -> Option<()> {
        self.enter().await;
        let (mut news, app) = (self.room.news.subscribe(), self.app.clone());
        let (mut heartbeat, mut missed) = (interval_at(Instant::now() + HEARTBEAT, HEARTBEAT), 0);
        let mut closed = std::pin::pin!(app.closed());
        send(&mut socket, self.current().await).await?;
        while missed < MISSED_HEARTBEATS {
            let outgoing = tokio::select! {
                _ = news.changed() => Message::Text(news.borrow_and_update().frame.clone()),
                incoming = socket.recv() => {
                    missed = 0;
                    let Message::Text(text) = incoming?.ok()? else { continue };
                    match self.handle(&text).await {
                        Err(refusal) => Message::Text(frame(&ServerFrame::Error(refusal.failure))),
                        Ok(()) if news.has_changed().ok()? => continue,
                        // A repeat changes nothing, but its sender is waiting to hear.
                        Ok(()) => self.current().await,
                    }
                }
                _ = heartbeat.tick() => {
                    missed += 1;
                    send(&mut socket, Message::Ping(Default::default())).await?;
                    Message::Text(frame(&ServerFrame::Heartbeat))
                }
                () = &mut closed => break,
            };
            send(&mut socket, outgoing).await?;
        }
        send(&mut socket, Message::Close(None)).await
    }

    async fn handle(&mut self, text: &str) -> Answer<()> {
        self.app.limits.allow(Activity::Request, self.address)?;
        let player = self.player.clone().ok_or_else(ApiError::unauthorized);
        match read_json(text.as_bytes())? {
            ClientMessage::Hello { token } => {
                self.player = Some(self.app.player(&token).await?);
                self.enter().await;
                Ok(())
            }
            ClientMessage::Move(request) => self.app.play(&self.room, player?, request).await,
            ClientMessage::Command { command } => {
                allow_command(&self.app, &command, self.address)?;
                // Boxed because it is large and rare, and every socket's task would otherwise have room for it.
                Box::pin(self.app.command(&self.room, player?, command)).await
            }
            _ => Err(ApiError::invalid("this server does not know that message")),
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.app.limits.close_socket(self.address);
    }
}
