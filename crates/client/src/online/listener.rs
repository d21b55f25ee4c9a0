//! Hears a game's changes for as long as it is on screen, reconnecting by itself.

use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use starhop_protocol::{Chat, ClientMessage, OnlineGame, ServerMessage};
use tungstenite::Message;
use url::Url;

use super::api::{Api, CONNECT_TIMEOUT};
use crate::job::{Job, Reporter, Waker};

/// More than two of the server's heartbeats.
const SILENCE: Duration = Duration::from_secs(45);
const FIRST_WAIT: Duration = Duration::from_millis(100);
const LONGEST_WAIT: Duration = Duration::from_secs(3);

pub(super) enum Heard {
    Game(Box<OnlineGame>),
    Chat(Chat),
    Lost(String),
}

pub(super) struct Listener {
    pub(super) job: Job<Heard>,
    socket: Arc<Mutex<Option<TcpStream>>>,
}

struct Ear<'a> {
    api: Api,
    id: String,
    job: &'a Reporter<Heard>,
    socket: Arc<Mutex<Option<TcpStream>>>,
    chat_count: u64,
    /// The last sequence heard, unless the connection has been lost since.
    sequence: Option<u64>,
}

impl Listener {
    pub(super) fn start(api: &Api, id: &str, waker: &Waker) -> Listener {
        let (api, id, socket) = (api.clone(), id.to_owned(), Arc::<Mutex<_>>::default());
        let shared = Arc::clone(&socket);
        Listener {
            job: Job::spawn(waker, |job| {
                Ear {
                    api,
                    id,
                    job,
                    socket: shared,
                    chat_count: 0,
                    sequence: None,
                }
                .run()
            }),
            socket,
        }
    }
}

impl Drop for Listener {
    /// Closing the socket ends the thread's wait, and tells the other players at once.
    fn drop(&mut self) {
        let _ = self
            .socket
            .lock()
            .take()
            .map(|socket| socket.shutdown(Shutdown::Both));
    }
}

impl Ear<'_> {
    fn run(&mut self) {
        let mut wait = FIRST_WAIT;
        while !self.job.stop.is_stopped() {
            self.listen();
            std::thread::sleep(wait);
            if self.job.stop.is_stopped() {
                return;
            }
            // If this works while sockets do not, something between blocks them, and the game goes on by long polls.
            let after = self
                .sequence
                .map(|sequence| format!("?after={sequence}"))
                .unwrap_or_default();
            wait = match self.api.get(&format!("games/{}{after}", self.id)) {
                Ok(game) => {
                    self.heard(game);
                    FIRST_WAIT
                }
                Err(trouble) => {
                    self.sequence = None;
                    self.job.report(Heard::Lost(trouble.to_string()));
                    (wait * 2).min(LONGEST_WAIT)
                }
            };
        }
    }

    fn heard(&mut self, game: Box<OnlineGame>) {
        let chat_count = game.chat_count;
        self.sequence = Some(game.sequence);
        self.job.report(Heard::Game(game));
        if chat_count != self.chat_count
            && let Ok(chat) = self.api.get(&format!("games/{}/chat", self.id))
        {
            self.chat_count = chat_count;
            self.job.report(Heard::Chat(chat));
        }
    }

    /// Returns when the socket fails, for whatever reason.
    fn listen(&mut self) -> Option<()> {
        let url = Url::parse(&format!(
            "{}api/games/{}/ws",
            self.api.server.replacen("http", "ws", 1),
            self.id
        ))
        .ok()?;
        let stream = url
            .socket_addrs(|| None)
            .ok()?
            .iter()
            .find_map(|address| TcpStream::connect_timeout(address, CONNECT_TIMEOUT).ok())?;
        stream.set_read_timeout(Some(CONNECT_TIMEOUT)).ok()?;
        let handle = stream.try_clone().ok()?;
        let (mut socket, _) = tungstenite::client_tls(url.as_str(), stream).ok()?;
        handle.set_read_timeout(Some(SILENCE)).ok()?;
        *self.socket.lock() = Some(handle);
        if let Some(me) = &self.api.me {
            socket
                .send(Message::text(
                    serde_json::to_string(&ClientMessage::Hello {
                        token: me.token.clone(),
                    })
                    .ok()?,
                ))
                .ok()?;
        }
        while !self.job.stop.is_stopped()
            && let Ok(message) = socket.read()
        {
            if let Ok(ServerMessage::Game { game }) = serde_json::from_slice(&message.into_data()) {
                self.heard(game);
            }
        }
        self.sequence = None;
        self.socket.lock().take().map(drop)
    }
}
