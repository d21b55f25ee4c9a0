//! The live connection. It always sends the whole game, so a client that missed something needs
//! nothing else.

use std::pin::pin;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::response::Response;
use starhop_protocol::{ClientMessage, ServerFrame};
use starhop_words::text;
use tokio::time::{Instant, interval_at, timeout};

use super::room::Room;
use super::service::{Games, spend_on};
use super::view::{frame, game_frame};
use super::visit::Visit;
use crate::error::{Answer, ApiError};
use crate::http::{Activity, Allowance, SocketPermit, read_json};
use crate::ids::GameId;
use crate::limits::{FRAME_BYTES, HEARTBEAT, SLOW_CLIENT};
use crate::players::{Caller, Person};

/// A client that answers none of this many heartbeats has gone.
const MISSED_HEARTBEATS: u32 = 3;
const READ_BUFFER_BYTES: usize = 512;

/// A WebSocket of `ServerFrame` and `ClientMessage` text frames.
#[utoipa::path(
    get, path = "/api/games/{id}/ws",
    params(("id" = String, Path)),
    responses((status = 101)),
)]
pub(super) async fn connect(
    State(games): State<Arc<Games>>,
    allowance: Allowance,
    caller: Option<Caller>,
    Path(id): Path<GameId>,
    upgrade: WebSocketUpgrade,
) -> Answer<Response> {
    let room = games.rooms().get(&id).await?;
    let mut connection = Connection {
        games,
        room,
        permit: allowance.open_socket()?,
        person: caller.map(|Caller(person)| person),
        visit: None,
    };
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_frame_size(FRAME_BYTES)
        .max_message_size(FRAME_BYTES);
    Ok(upgrade.on_upgrade(|mut socket| async move {
        // Either way the connection is over.
        let _ = connection.run(&mut socket).await;
    }))
}

/// The client has gone, or is too slow to keep.
struct Gone;

/// What a frame from the client calls for.
enum Reply {
    Nothing,
    Frame(Message),
    /// The game as it now stands.
    Game,
    /// The end of the connection.
    TooMany,
}

struct Connection {
    games: Arc<Games>,
    room: Arc<Room>,
    permit: SocketPermit,
    /// `None` until the client says who it is.
    person: Option<Person>,
    visit: Option<Visit>,
}

impl Connection {
    async fn run(&mut self, socket: &mut WebSocket) -> Result<(), Gone> {
        self.enter().await;
        let mut news = self.room.news();
        let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        let mut missed = 0;
        let shutdown = self.games.shutdown.clone();
        let mut stopping = pin!(shutdown.begun());

        send(socket, self.whole_game().await).await?;
        while missed < MISSED_HEARTBEATS {
            let outgoing = tokio::select! {
                _ = news.changed() => Message::Text(news.borrow_and_update().frame.clone()),
                incoming = socket.recv() => {
                    missed = 0;
                    let Some(Ok(incoming)) = incoming else {
                        return Err(Gone);
                    };
                    match self.receive(incoming).await {
                        Reply::Nothing => continue,
                        Reply::Frame(reply) => reply,
                        Reply::Game if news.has_changed().unwrap_or(false) => continue,
                        // A repeat changes nothing, but its sender is waiting to hear.
                        Reply::Game => self.whole_game().await,
                        Reply::TooMany => return send(socket, too_many_frames()).await,
                    }
                }
                _ = heartbeat.tick() => {
                    missed += 1;
                    send(socket, Message::Ping(Bytes::new())).await?;
                    message(&ServerFrame::Heartbeat)
                }
                () = &mut stopping => break,
            };
            send(socket, outgoing).await?;
        }
        send(socket, Message::Close(None)).await
    }

    /// Begins a visit as whoever the client now is, which ends any earlier one.
    async fn enter(&mut self) {
        let player = self.person.as_ref().map(|person| person.id.clone());
        self.visit = Some(Visit::begin(&self.room, player).await);
    }

    async fn whole_game(&self) -> Message {
        Message::Text(game_frame(self.room.view().await))
    }

    fn person(&self) -> Answer<&Person> {
        self.person.as_ref().ok_or_else(ApiError::unauthorized)
    }

    async fn receive(&mut self, incoming: Message) -> Reply {
        let Message::Text(text) = incoming else {
            return self.idle(Reply::Nothing);
        };
        let request = read_json(text.as_bytes());
        if matches!(request, Ok(ClientMessage::Ping)) {
            return self.idle(Reply::Frame(message(&ServerFrame::Heartbeat)));
        }
        if let Err(refusal) = self.permit.allowance().spend(Activity::Request) {
            return self.idle(refused(&refusal));
        }
        let outcome = match request {
            Ok(request) => self.handle(request).await,
            Err(unreadable) => Err(unreadable),
        };
        match outcome {
            Ok(()) => Reply::Game,
            Err(refusal) => refused(&refusal),
        }
    }

    /// The reply to a frame for which no work is done, unless there have been too many of those.
    fn idle(&self, reply: Reply) -> Reply {
        if self.permit.allows_idle_frame() {
            reply
        } else {
            Reply::TooMany
        }
    }

    /// What is rare is boxed, since every socket's task would otherwise have room for it.
    async fn handle(&mut self, request: ClientMessage) -> Answer<()> {
        match request {
            ClientMessage::Hello { token } => Box::pin(self.hello(token)).await,
            ClientMessage::Move(request) => {
                let player = self.person()?.id.clone();
                self.games.play(&self.room, player, request).await
            }
            ClientMessage::Command { command } => {
                spend_on(&command, self.permit.allowance())?;
                let person = self.person()?.clone();
                Box::pin(self.games.command(&self.room, person, command)).await
            }
            _ => Err(ApiError::invalid(text!("api-unknown-message"))),
        }
    }

    async fn hello(&mut self, token: String) -> Answer<()> {
        let person = self.games.players.identify(&token.into()).await?;
        self.person = Some(person);
        self.enter().await;
        Ok(())
    }
}

fn message(content: &ServerFrame) -> Message {
    Message::Text(frame(content))
}

fn refused(refusal: &ApiError) -> Reply {
    Reply::Frame(message(&ServerFrame::Error(refusal.failure())))
}

fn too_many_frames() -> Message {
    Message::Close(Some(CloseFrame {
        code: close_code::POLICY,
        reason: "too_many".into(),
    }))
}

async fn send(socket: &mut WebSocket, message: Message) -> Result<(), Gone> {
    match timeout(SLOW_CLIENT, socket.send(message)).await {
        Ok(Ok(())) => Ok(()),
        _ => Err(Gone),
    }
}
