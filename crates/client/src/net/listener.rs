//! Hears a game's changes for as long as it is on screen, reconnecting by itself.

use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use starhop_protocol::{Chat, ClientMessage, OnlineGame, ServerMessage};
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Message, WebSocket};
use url::Url;

use super::api::{Api, CONNECT_TIMEOUT, Trouble};
use crate::job::{Job, Reporter, Waker};

/// More than two of the server's heartbeats.
const LONGEST_SILENCE: Duration = Duration::from_secs(45);
const FIRST_WAIT: Duration = Duration::from_millis(100);
const LONGEST_WAIT: Duration = Duration::from_secs(3);

type Socket = WebSocket<MaybeTlsStream<TcpStream>>;
/// The stream under the open socket, if there is one, by which another thread can close it.
type SharedStream = Arc<Mutex<Option<TcpStream>>>;

pub(super) enum Update {
    Game(Box<OnlineGame>),
    Chat(Chat),
    Lost(Trouble),
}

pub(super) struct Listener {
    updates: Job<Update>,
    stream: SharedStream,
}

impl Listener {
    pub(super) fn start(api: &Api, game_id: &str, waker: &Waker) -> Listener {
        let api = api.clone();
        let game_id = game_id.to_owned();
        let stream = SharedStream::default();
        let threads_stream = Arc::clone(&stream);
        let updates = Job::spawn(waker, |job| {
            let mut thread = ListeningThread {
                api,
                game_id,
                job,
                stream: threads_stream,
                chat_count: 0,
                sequence: None,
            };
            thread.run();
        });
        Listener { updates, stream }
    }

    pub(super) fn take(&self) -> Option<Update> {
        self.updates.take()
    }
}

impl Drop for Listener {
    /// Closing the socket ends the thread's wait, and tells the other players at once.
    fn drop(&mut self) {
        if let Some(stream) = self.stream.lock().take() {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }
}

/// The state of a [`Listener`]'s thread.
struct ListeningThread<'a> {
    api: Api,
    game_id: String,
    job: &'a Reporter<Update>,
    stream: SharedStream,
    /// The number of the newest chat line fetched.
    chat_count: u64,
    /// The last sequence heard, unless the connection has been lost since.
    sequence: Option<u64>,
}

impl ListeningThread<'_> {
    fn run(&mut self) {
        let mut wait = FIRST_WAIT;
        while !self.job.stop.is_stopped() {
            if let Some(socket) = self.open_socket() {
                self.read_until_closed(socket);
            }
            std::thread::sleep(wait);
            if self.job.stop.is_stopped() {
                return;
            }
            // If this works while sockets do not, something between blocks them, and the game
            // goes on by long polls.
            match self.long_poll() {
                Ok(game) => {
                    self.pass_on(game);
                    wait = FIRST_WAIT;
                }
                Err(trouble) => {
                    self.sequence = None;
                    self.job.report(Update::Lost(trouble));
                    wait = (wait * 2).min(LONGEST_WAIT);
                }
            }
        }
    }

    /// The game once it has changed, or at once if a change may have been missed.
    fn long_poll(&self) -> Result<Box<OnlineGame>, Trouble> {
        let mut path = format!("games/{}", self.game_id);
        if let Some(sequence) = self.sequence {
            path += &format!("?after={sequence}");
        }
        self.api.get(&path)
    }

    /// Reports a game, and then its chat if that has grown.
    fn pass_on(&mut self, game: Box<OnlineGame>) {
        let chat_count = game.chat_count;
        self.sequence = Some(game.sequence);
        self.job.report(Update::Game(game));
        if chat_count != self.chat_count
            && let Ok(chat) = self.api.get(&format!("games/{}/chat", self.game_id))
        {
            self.chat_count = chat_count;
            self.job.report(Update::Chat(chat));
        }
    }

    /// Connects and says who I am. Why that failed is of no interest: a long poll comes next.
    fn open_socket(&self) -> Option<Socket> {
        let server = self.api.server.replacen("http", "ws", 1);
        let url = Url::parse(&format!("{server}api/games/{}/ws", self.game_id)).ok()?;
        let addresses = url.socket_addrs(|| None).ok()?;
        let stream = addresses
            .iter()
            .find_map(|address| TcpStream::connect_timeout(address, CONNECT_TIMEOUT).ok())?;
        stream.set_read_timeout(Some(CONNECT_TIMEOUT)).ok()?;
        let handle = stream.try_clone().ok()?;
        let (mut socket, _) = tungstenite::client_tls(url.as_str(), stream).ok()?;
        handle.set_read_timeout(Some(LONGEST_SILENCE)).ok()?;
        *self.stream.lock() = Some(handle);
        if let Some(me) = &self.api.me {
            let hello = ClientMessage::Hello {
                token: me.token.clone(),
            };
            let json = serde_json::to_string(&hello).ok()?;
            socket.send(Message::text(json)).ok()?;
        }
        Some(socket)
    }

    fn read_until_closed(&mut self, mut socket: Socket) {
        while !self.job.stop.is_stopped()
            && let Ok(message) = socket.read()
        {
            if let Ok(ServerMessage::Game { game }) = serde_json::from_slice(&message.into_data()) {
                self.pass_on(game);
            }
        }
        self.sequence = None;
        *self.stream.lock() = None;
    }
}
