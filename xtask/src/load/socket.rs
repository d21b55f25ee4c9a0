//! One player's WebSocket, with a task that tells each of their games what arrives for it.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio::net::TcpStream;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

const PATIENCE: Duration = Duration::from_secs(60);
/// The default is too large for so many sockets.
const READ_BUFFER_BYTES: usize = 4_096;

/// The latest revision of a game that has arrived, and when it first did.
#[derive(Clone, Copy)]
struct Heard {
    revision: usize,
    at: Instant,
}

/// A player's place in one game. Their socket closes when they have none left.
pub(super) struct Place {
    game_id: String,
    outgoing: mpsc::UnboundedSender<String>,
    heard: watch::Receiver<Heard>,
}

impl Place {
    pub(super) fn send_move(&self, revision: usize, notation: &str) -> Result<()> {
        let request = json!({
            "type": "move", "game_id": self.game_id, "revision": revision, "move": notation,
        });
        Ok(self.outgoing.send(request.to_string())?)
    }

    /// When a revision arrived.
    pub(super) async fn wait_for(&mut self, revision: usize) -> Result<Instant> {
        let arrival = self.heard.wait_for(|heard| heard.revision >= revision);
        let heard = timeout(PATIENCE, arrival).await?;
        Ok(heard.context("a socket has closed")?.at)
    }
}

/// Frames are searched and not parsed, to leave the processor to the server.
fn text_between<'a>(frame: &'a str, before: &str, after: char) -> Option<&'a str> {
    let (_, rest) = frame.split_once(before)?;
    Some(rest.split_once(after)?.0)
}

struct Socket {
    stream: WebSocketStream<TcpStream>,
    outgoing: mpsc::UnboundedReceiver<String>,
    /// By game id.
    games: Vec<(String, watch::Sender<Heard>)>,
}

impl Socket {
    async fn run(&mut self) -> Result<()> {
        loop {
            tokio::select! {
                request = self.outgoing.recv() => match request {
                    Some(request) => self.stream.send(Message::text(request)).await?,
                    None => return Ok(()),
                },
                message = self.stream.next() => {
                    self.take(message.context("the server closed it")??.to_text()?)?;
                }
            }
        }
    }

    fn take(&self, frame: &str) -> Result<()> {
        let kind = text_between(frame, r#"{"type":""#, '"');
        ensure!(!matches!(kind, Some("error" | "refused")), "{frame}");
        if !matches!(kind, Some("game" | "changes")) {
            return Ok(());
        }
        let id = text_between(frame, r#""id":""#, '"');
        let revision = text_between(frame, r#""revision":"#, ',').context("no revision")?;
        let revision = revision.parse()?;
        let mut games = self.games.iter();
        let (_, heard) = games
            .find(|(game_id, _)| Some(game_id.as_str()) == id)
            .context("a game that was not asked for")?;
        if revision > heard.borrow().revision {
            let at = Instant::now();
            heard.send_replace(Heard { revision, at });
        }
        Ok(())
    }
}

/// Opens a socket for some games of one player. For one game it uses the route that every release has.
pub(super) async fn open(
    address: &str,
    token: &str,
    game_ids: &[String],
    wants_changes: bool,
) -> Result<Vec<Place>> {
    let mut requests = vec![json!({ "type": "hello", "token": token })];
    let mut path = "ws".to_owned();
    if let [only] = game_ids {
        path = format!("games/{only}/ws");
    } else {
        for id in game_ids {
            requests.push(json!({ "type": "follow", "game_id": id }));
        }
    }
    let url = format!("ws://{address}/api/{path}?changes={wants_changes}");
    let connection = TcpStream::connect(address).await?;
    connection.set_nodelay(true)?;
    let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
    let (mut stream, _) = client_async_with_config(url, connection, Some(config)).await?;
    for request in requests {
        stream.send(Message::text(request.to_string())).await?;
    }

    let (sender, outgoing) = mpsc::unbounded_channel();
    let mut games = Vec::new();
    let mut places = Vec::new();
    for id in game_ids {
        let at = Instant::now();
        let (hearing, heard) = watch::channel(Heard { revision: 0, at });
        games.push((id.clone(), hearing));
        places.push(Place {
            game_id: id.clone(),
            outgoing: sender.clone(),
            heard,
        });
    }
    let mut socket = Socket {
        stream,
        outgoing,
        games,
    };
    tokio::spawn(async move {
        if let Err(error) = socket.run().await {
            eprintln!("a socket failed: {error:#}");
        }
    });
    Ok(places)
}
