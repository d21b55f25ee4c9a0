//! Pairs of WebSocket players who play prepared games at a steady pace.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use futures_util::{SinkExt, StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};
use starhop_ai::{Computer, Limits};
use starhop_rules::{Action, Game, Level, Preset, Rules};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

const SCRIPTS: u64 = 40;
/// The games begin up to this many moves in, so that their sizes are those of a server in its stride.
const HEAD_START: usize = 60;
const CONNECTING_AT_ONCE: usize = 64;
const PATIENCE: Duration = Duration::from_secs(60);
/// The default is too large for so many sockets.
const READ_BUFFER_BYTES: usize = 4_096;
/// Time to start every game's task before the first move is due.
const LEAD_IN: Duration = Duration::from_millis(100);

/// The moves of a whole game.
pub(super) type Script = Vec<String>;

fn script(seed: u64) -> Result<Script> {
    let mut game = Game::new(Rules::new(Preset::Tournament));
    let mut moves = Vec::new();
    while let Some(chosen) = Computer::new(Level::Easy).choose(&game, seed, &Limits::default()) {
        game.play(Action::Move((&chosen).into()))?;
        moves.push(chosen.to_string());
    }
    Ok(moves)
}

pub(super) fn scripts() -> Result<Vec<Script>> {
    (0..SCRIPTS).map(script).collect()
}

/// A game on the server whose players have taken their seats, but not yet connected.
pub(super) struct Booking {
    pub(super) id: String,
    pub(super) tokens: [String; 2],
}

struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    async fn open(address: &str, game: &str, token: &str) -> Result<Socket> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let url = format!("ws://{address}/api/games/{game}/ws");
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
        let (connection, _) = client_async_with_config(url, stream, Some(config)).await?;
        let mut socket = Socket(connection);
        socket
            .send(json!({ "type": "hello", "token": token }))
            .await?;
        Ok(socket)
    }

    async fn send(&mut self, frame: Value) -> Result<()> {
        self.0.send(Message::text(frame.to_string())).await?;
        Ok(())
    }

    /// Frames are searched and not parsed, to leave the processor to the server.
    async fn wait_for(&mut self, wanted: &str) -> Result<()> {
        loop {
            let message = timeout(PATIENCE, self.0.next())
                .await?
                .context("the server closed a socket")??;
            let text = message.to_text()?;
            if text.contains(wanted) {
                return Ok(());
            }
            let is_refusal = text.starts_with(r#"{"type":"error""#);
            ensure!(!is_refusal, "the server refused: {text}");
        }
    }
}

/// The two players of a game, and how far through their script they are.
pub(super) struct Pair {
    sockets: [Socket; 2],
    script: Script,
    revision: usize,
}

impl Pair {
    async fn connect(address: &str, booking: &Booking, script: &Script) -> Result<Pair> {
        let [host, guest] = &booking.tokens;
        Ok(Pair {
            sockets: [
                Socket::open(address, &booking.id, host).await?,
                Socket::open(address, &booking.id, guest).await?,
            ],
            script: script.clone(),
            revision: 0,
        })
    }

    /// Makes the next move. Returns once both players have it, with the time at which the opponent did.
    async fn play_move(&mut self) -> Result<Instant> {
        let mover = self.revision % 2;
        let notation = &self.script[self.revision];
        let request = json!({ "type": "move", "revision": self.revision, "move": notation });
        self.sockets[mover].send(request).await?;
        self.revision += 1;
        let wanted = format!(r#""revision":{},"#, self.revision);
        self.sockets[1 - mover].wait_for(&wanted).await?;
        let heard = Instant::now();
        self.sockets[mover].wait_for(&wanted).await?;
        Ok(heard)
    }

    /// Moves once every `gap` until the time or the script ends, and returns each move's delay.
    async fn keep_pace(
        &mut self,
        first: Instant,
        gap: Duration,
        end: Instant,
    ) -> Result<Vec<Duration>> {
        let mut delays = Vec::new();
        let mut due = first;
        while self.revision < self.script.len() && due.max(Instant::now()) < end {
            sleep_until(due).await;
            delays.push(self.play_move().await? - due);
            due += gap;
        }
        Ok(delays)
    }
}

/// Opens every game's sockets, and plays each game some way in.
pub(super) async fn connect(
    address: &str,
    bookings: &[Booking],
    scripts: &[Script],
) -> Result<Vec<Pair>> {
    let begin = async |(number, booking): (usize, &Booking)| {
        let mut pair = Pair::connect(address, booking, &scripts[number % scripts.len()]).await?;
        // The stride spreads neighbouring games over the whole head start.
        for _ in 0..number * 7 % HEAD_START {
            pair.play_move().await?;
        }
        anyhow::Ok((number, pair))
    };
    let mut numbered: Vec<(usize, Pair)> = stream::iter(bookings.iter().enumerate())
        .map(begin)
        .buffer_unordered(CONNECTING_AT_ONCE)
        .try_collect()
        .await?;
    numbered.sort_by_key(|&(number, _)| number);
    Ok(numbered.into_iter().map(|(_, pair)| pair).collect())
}

/// The moves that were made under load.
pub(super) struct Traffic {
    /// For each move, the time from when it was due until the opponent had it. Shortest first.
    delays: Vec<Duration>,
    took: Duration,
}

impl Traffic {
    pub(super) fn moves_a_second(&self) -> f64 {
        self.delays.len() as f64 / self.took.as_secs_f64()
    }

    /// The delay that this share of the moves stayed within.
    pub(super) fn delay_within(&self, share: f64) -> Duration {
        let index = (self.delays.len() as f64 * share) as usize;
        let delay = self.delays.get(index).or(self.delays.last());
        delay.copied().unwrap_or_default()
    }
}

/// Each game moves once every `gap`, with the games spread evenly over it.
pub(super) async fn play(pairs: Vec<Pair>, gap: Duration, length: Duration) -> Result<Traffic> {
    let began = Instant::now() + LEAD_IN;
    let count = pairs.len() as u32;
    let mut tasks = Vec::new();
    for (number, mut pair) in (0..count).zip(pairs) {
        let first = began + gap * number / count;
        tasks.push(tokio::spawn(async move {
            let delays = pair.keep_pace(first, gap, began + length).await;
            // Handing the pair back keeps its sockets open until every game is done.
            (delays, pair)
        }));
    }
    let games = try_join_all(tasks).await?;
    let took = began.elapsed();
    let mut delays = Vec::new();
    for (game_delays, _pair) in games {
        delays.extend(game_delays?);
    }
    delays.sort_unstable();
    Ok(Traffic { delays, took })
}
