//! Hears a game's changes for as long as it is on screen, reconnecting by itself.
//!
//! A line can stall without closing, so a quiet server is asked every few seconds for a sign of
//! life.

use std::io::ErrorKind;
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use parking_lot::Mutex;
use starhop_protocol::{ClientMessage, PublishedChat, PublishedGame, ServerFrame};
use starhop_words::{Language, text};
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Bytes, Message, WebSocket};
use url::Url;

use super::api::{Api, Trouble};
use crate::job::{Job, Reporter, Waker};

/// After this much silence, the server is asked for a sign of life.
const QUIET: Duration = Duration::from_secs(2);
/// After this many such spells in a row, the player is told.
const SPELLS_UNTIL_STALLED: u32 = 2;
/// After this many, the socket is given up.
const SPELLS_UNTIL_DEAD: u32 = 5;
/// How long a small request may take on a line that counts as working.
const PROMPT: Duration = Duration::from_secs(4);
/// How long a whole game may take to arrive over a poor line.
const SLOW: Duration = Duration::from_secs(12);
const FIRST_WAIT: Duration = Duration::from_millis(100);
const LONGEST_WAIT: Duration = Duration::from_secs(3);

type Socket = WebSocket<MaybeTlsStream<TcpStream>>;
/// The stream under the open socket, if there is one, by which another thread can close it.
type SharedStream = Arc<Mutex<Option<TcpStream>>>;

pub(super) enum Update {
    Game(Box<PublishedGame>),
    Chat(PublishedChat),
    /// It holds until the next game.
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
                fetched_chat_count: 0,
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
    /// The number of the newest chat line, and of the newest one fetched.
    chat_count: u64,
    fetched_chat_count: u64,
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
            let polled = match self.sequence {
                Some(sequence) => self.long_poll(sequence),
                None => self.check_line().and_then(|()| self.fetch_game()),
            };
            match polled {
                Ok(game) => {
                    self.pass_on(game);
                    wait = FIRST_WAIT;
                }
                Err(trouble) => {
                    self.report_lost(trouble);
                    wait = (wait * 2).min(LONGEST_WAIT);
                }
            }
        }
    }

    fn report_lost(&mut self, trouble: Trouble) {
        self.sequence = None;
        self.job.report(Update::Lost(trouble));
    }

    /// A refusal, too, shows that the line works.
    fn check_line(&self) -> Result<(), Trouble> {
        match self.api.within(PROMPT).locate() {
            Err(trouble) if trouble.is_unreachable() => Err(trouble),
            _ => Ok(()),
        }
    }

    fn fetch_game(&self) -> Result<PublishedGame, Trouble> {
        self.api.within(SLOW).game(&self.game_id)
    }

    /// The game once it has changed. That wait is a silent one, so the line is checked beside it.
    fn long_poll(&self, sequence: u64) -> Result<PublishedGame, Trouble> {
        let api = self.api.clone();
        let path = format!("games/{}?after={sequence}", self.game_id);
        let (sender, answer) = channel();
        std::thread::spawn(Language::carried(move || {
            // If the line has failed meanwhile, nobody waits for this.
            let _ = sender.send(api.get(&path));
        }));
        loop {
            match answer.recv_timeout(QUIET) {
                Ok(polled) => return polled,
                Err(RecvTimeoutError::Timeout) if !self.job.stop.is_stopped() => {
                    self.check_line()?;
                }
                Err(_) => return Err(silence()),
            }
        }
    }

    /// Reports a game, and then its chat if that has grown.
    fn pass_on(&mut self, copy: PublishedGame) {
        self.chat_count = copy.game.chat_count;
        self.sequence = Some(copy.game.sequence);
        self.job.report(Update::Game(Box::new(copy)));
        self.catch_up_on_chat();
    }

    fn catch_up_on_chat(&mut self) {
        if self.fetched_chat_count == self.chat_count {
            return;
        }
        let path = format!("games/{}/chat", self.game_id);
        if let Ok(chat) = self.api.within(PROMPT).get(&path) {
            self.fetched_chat_count = self.chat_count;
            self.job.report(Update::Chat(chat));
        }
    }

    /// Connects and says who I am. Why that failed is of no interest: a long poll comes next.
    fn open_socket(&self) -> Option<Socket> {
        let server = self.api.address().replacen("http", "ws", 1);
        let url = Url::parse(&format!(
            "{server}api/games/{}/ws?changes=true&lang={}",
            self.game_id,
            Language::spoken().code()
        ))
        .ok()?;
        let addresses = url.socket_addrs(|| None).ok()?;
        let stream = addresses
            .iter()
            .find_map(|address| TcpStream::connect_timeout(address, PROMPT).ok())?;
        stream.set_read_timeout(Some(PROMPT)).ok()?;
        let handle = stream.try_clone().ok()?;
        let (mut socket, _) = tungstenite::client_tls(url.as_str(), stream).ok()?;
        handle.set_read_timeout(Some(QUIET)).ok()?;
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
        let mut quiet_spells = 0;
        let mut last_copy = None;
        while !self.job.stop.is_stopped() && quiet_spells < SPELLS_UNTIL_DEAD {
            match socket.read() {
                Ok(message) => {
                    let was_stalled = quiet_spells >= SPELLS_UNTIL_STALLED;
                    quiet_spells = 0;
                    self.take_message(message, &mut last_copy);
                    if was_stalled && self.resume().is_err() {
                        break;
                    }
                }
                Err(error) if is_timeout(&error) => {
                    quiet_spells += 1;
                    if quiet_spells == SPELLS_UNTIL_STALLED {
                        self.report_lost(silence());
                    }
                    // The protocol's own ping, which a server of any version answers.
                    if socket.send(Message::Ping(Bytes::new())).is_err() {
                        break;
                    }
                }
                Err(_) => break,
            }
        }
        self.sequence = None;
        *self.stream.lock() = None;
    }

    /// `last_copy` is the game as this socket last showed it, which its changes go on from.
    fn take_message(&mut self, message: Message, last_copy: &mut Option<PublishedGame>) {
        let frame = serde_json::from_slice::<ServerFrame>(&message.into_data()).ok();
        let Some(copy) = frame.and_then(|frame| frame.into_game(last_copy.as_ref())) else {
            return self.catch_up_on_chat();
        };
        *last_copy = Some(copy.clone());
        // A frame that was held up must not turn back the clocks of a copy fetched since.
        if Some(copy.game.sequence) == self.sequence {
            return self.catch_up_on_chat();
        }
        self.pass_on(copy);
    }

    /// What was held up in a stall has old clocks, so the game is fetched as it stands.
    fn resume(&mut self) -> Result<(), Trouble> {
        let game = self.fetch_game()?;
        self.pass_on(game);
        Ok(())
    }
}

fn silence() -> Trouble {
    Trouble::Unreachable(text!("connection-silent"))
}

/// Systems differ in what they call it. A process that was stopped finds its read interrupted.
fn is_timeout(error: &tungstenite::Error) -> bool {
    let tungstenite::Error::Io(cause) = error else {
        return false;
    };
    matches!(
        cause.kind(),
        ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted
    )
}
