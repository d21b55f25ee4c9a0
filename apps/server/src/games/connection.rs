//! One socket's life: its client's frames, one at a time, and the updates of the games that it follows.

use std::pin::pin;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use starhop_protocol::{ClientFrame, ClientMessage, ServerFrame};
use starhop_words::text;
use tokio::time::{Instant, interval_at, timeout};

use super::following::Following;
use super::service::{Games, spend_on};
use super::updates::Style;
use super::view::frame;
use crate::error::{Answer, ApiError};
use crate::http::{Activity, SocketPermit, read_json};
use crate::ids::GameId;
use crate::limits::{HEARTBEAT, SLOW_CLIENT};
use crate::players::{Bearer, Person, SecretHash, Token};

/// A client that answers none of this many heartbeats has gone.
const MISSED_HEARTBEATS: u32 = 3;

/// The client has gone, or is too slow to keep.
pub(super) struct Gone;

/// What a frame from the client calls for, besides any game that it makes due.
enum Reply {
    Nothing,
    Frame(Message),
    /// The end of the connection.
    TooMany,
}

pub(super) struct Connection {
    games: Arc<Games>,
    permit: SocketPermit,
    /// `None` until the client says who it is. It is checked at each use, since it may be ended meanwhile.
    token: Option<SecretHash>,
    /// The game that the socket was opened for, which a frame is about unless it names another.
    own_game: Option<GameId>,
    following: Following,
}

impl Connection {
    pub(super) fn new(
        games: Arc<Games>,
        permit: SocketPermit,
        bearer: Option<Bearer>,
        style: Style,
        own_game: Option<GameId>,
    ) -> Connection {
        Connection {
            games,
            permit,
            token: bearer.map(|bearer| bearer.device),
            own_game,
            following: Following::new(style),
        }
    }

    pub(super) async fn run(&mut self, socket: &mut WebSocket) -> Result<(), Gone> {
        if let Some(id) = self.own_game.clone() {
            Box::pin(self.follow(id)).await.map_err(|_| Gone)?;
        }
        let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        let mut missed = 0;
        let shutdown = self.games.shutdown.clone();
        let mut stopping = pin!(shutdown.begun());

        while missed < MISSED_HEARTBEATS {
            // Before the next request, so that answers come in the order of what they answer.
            self.send_what_is_due(socket).await?;
            tokio::select! {
                () = self.following.wait() => {}
                incoming = socket.recv() => {
                    missed = 0;
                    let Some(Ok(incoming)) = incoming else {
                        return Err(Gone);
                    };
                    match self.receive(incoming).await {
                        Reply::Nothing => {}
                        Reply::Frame(reply) => send(socket, reply).await?,
                        Reply::TooMany => return send(socket, too_many_frames()).await,
                    }
                }
                _ = heartbeat.tick() => {
                    if self.is_shut_out().await {
                        break;
                    }
                    missed += 1;
                    send(socket, Message::Ping(Bytes::new())).await?;
                    send(socket, message(&ServerFrame::Heartbeat)).await?;
                }
                () = &mut stopping => break,
            }
        }
        send(socket, Message::Close(None)).await
    }

    /// At most a frame for each game, so that busy games never keep the client from being heard.
    async fn send_what_is_due(&mut self, socket: &mut WebSocket) -> Result<(), Gone> {
        for index in 0..self.following.count() {
            if let Some(frame) = self.following.due_frame(index).await {
                send(socket, Message::Text(frame)).await?;
            }
        }
        Ok(())
    }

    async fn person(&self) -> Answer<Person> {
        let token = self.token.ok_or_else(ApiError::unauthorized)?;
        self.games.players.admit(token).await
    }

    /// Whether its device has been signed out, or its player banned. They must not go on showing as connected.
    async fn is_shut_out(&self) -> bool {
        self.token.is_some()
            && self
                .person()
                .await
                .is_err_and(|refusal| !refusal.is_servers_fault())
    }

    async fn receive(&mut self, incoming: Message) -> Reply {
        let Message::Text(text) = incoming else {
            return self.idle(Reply::Nothing);
        };
        let (request, game_id) = match read_json::<ClientFrame>(text.as_bytes()) {
            Ok(frame) => (Ok(frame.message), frame.game_id),
            Err(unreadable) => (Err(unreadable), game_named_in(&text)),
        };
        if matches!(request, Ok(ClientMessage::Ping)) {
            return self.idle(Reply::Frame(message(&ServerFrame::Heartbeat)));
        }
        if let Err(refusal) = self.permit.allowance().spend(Activity::Request) {
            return self.idle(refused(game_id, &refusal));
        }
        let outcome = match request {
            Ok(request) => self.handle(request, game_id.as_deref()).await,
            Err(unreadable) => Err(unreadable),
        };
        match outcome {
            Ok(()) => Reply::Nothing,
            Err(refusal) => refused(game_id, &refusal),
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
    async fn handle(&mut self, request: ClientMessage, named: Option<&str>) -> Answer<()> {
        if let ClientMessage::Hello { token } = request {
            return Box::pin(self.hello(token)).await;
        }
        let id = self.game_meant(named)?;
        match request {
            ClientMessage::Follow => Box::pin(self.follow(id)).await,
            ClientMessage::Unfollow => {
                self.following.remove(&id);
                Ok(())
            }
            ClientMessage::Move(request) => {
                let player = self.person().await?.id;
                let room = self.following.room(&id)?;
                self.games.play(&room, player, request).await?;
                self.following.owe(&id)
            }
            ClientMessage::Command { command } => {
                spend_on(&command, self.permit.allowance())?;
                let person = self.person().await?;
                let room = self.following.room(&id)?;
                Box::pin(self.games.command(&room, person, command)).await?;
                self.following.owe(&id)
            }
            _ => Err(ApiError::invalid(text!("api-unknown-message"))),
        }
    }

    fn game_meant(&self, named: Option<&str>) -> Answer<GameId> {
        let named = named.map(|id| GameId::from(id.to_owned()));
        let meant = named.or_else(|| self.own_game.clone());
        meant.ok_or_else(|| ApiError::invalid(text!("api-needs-game-id")))
    }

    async fn follow(&mut self, id: GameId) -> Answer<()> {
        let room = self.games.rooms().get(&id).await?;
        let player = self.person().await.ok().map(|person| person.id);
        self.following.add(id, room, player).await
    }

    async fn hello(&mut self, token: String) -> Answer<()> {
        // It enters every followed game anew, so it costs a request for each.
        for _ in 1..self.following.count() {
            self.permit.allowance().spend(Activity::Request)?;
        }
        let token = Token::from(token).hash();
        let person = self.games.players.admit(token).await?;
        self.following.visit_as(&person.id).await;
        self.token = Some(token);
        Ok(())
    }
}

/// The `game_id` of a frame that is otherwise unreadable.
fn game_named_in(frame: &str) -> Option<String> {
    let fields: serde_json::Value = serde_json::from_str(frame).ok()?;
    Some(fields["game_id"].as_str()?.to_owned())
}

fn message(content: &ServerFrame) -> Message {
    Message::Text(frame(content))
}

fn refused(game_id: Option<String>, refusal: &ApiError) -> Reply {
    Reply::Frame(message(&ServerFrame::refusal(game_id, refusal.failure())))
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
