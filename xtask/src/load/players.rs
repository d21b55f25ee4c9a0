//! Pairs of WebSocket players who play prepared games at a steady pace.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt, TryStreamExt, stream};
use serde_json::json;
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
const AT_ONCE: usize = 64;
const PATIENCE: Duration = Duration::from_secs(60);

pub(super) struct Table {
    pub(super) id: String,
    pub(super) tokens: [String; 2],
}

pub(super) struct Pair {
    sockets: [WebSocketStream<TcpStream>; 2],
    revision: usize,
}

/// The moves of some whole games.
pub(super) fn scripts() -> Result<Vec<Vec<String>>> {
    let script = |seed| {
        let mut game = Game::new(Rules::new(Preset::Tournament));
        while let Some(chosen) = Computer::new(Level::Easy).choose(&game, seed, &Limits::default())
        {
            game.play(Action::Move((&chosen).into()))?;
        }
        Ok(game
            .entries()
            .iter()
            .map(|entry| entry.action.to_string())
            .collect())
    };
    (0..SCRIPTS).map(script).collect()
}

impl Pair {
    async fn hear(&mut self, seat: usize, wanted: &str) -> Result<()> {
        loop {
            let message = timeout(PATIENCE, self.sockets[seat].next())
                .await?
                .context("the server closed a socket")??;
            match message.to_text()? {
                text if text.contains(wanted) => return Ok(()),
                text if text.starts_with(r#"{"type":"error""#) => {
                    bail!("the server refused: {text}")
                }
                _ => {}
            }
        }
    }

    /// Makes a move. Returns once the opponent has it, with the time at which that was.
    async fn play(&mut self, notation: &str) -> Result<Instant> {
        let (mover, request) = (
            self.revision % 2,
            json!({ "type": "move", "revision": self.revision, "move": notation }),
        );
        self.sockets[mover]
            .send(Message::text(request.to_string()))
            .await?;
        self.revision += 1;
        let wanted = format!(r#""revision":{},"#, self.revision);
        self.hear(1 - mover, &wanted).await?;
        let heard = Instant::now();
        self.hear(mover, &wanted).await.map(|()| heard)
    }
}

/// Opens every table's sockets, and plays each game some way in.
pub(super) async fn connect(
    address: &str,
    tables: Vec<Table>,
    scripts: &[Vec<String>],
) -> Result<Vec<Pair>> {
    let open = async |table: &Table, seat: usize| {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let (url, config) = (
            format!("ws://{address}/api/games/{}/ws", table.id),
            WebSocketConfig::default().read_buffer_size(4_096),
        );
        let (mut socket, _) = client_async_with_config(url, stream, Some(config)).await?;
        socket
            .send(Message::text(
                json!({ "type": "hello", "token": table.tokens[seat] }).to_string(),
            ))
            .await?;
        anyhow::Ok(socket)
    };
    let seat = async |(number, table): (usize, &Table)| {
        let mut pair = Pair {
            sockets: [open(table, 0).await?, open(table, 1).await?],
            revision: 0,
        };
        for notation in &scripts[number % scripts.len()][..number * 7 % HEAD_START] {
            pair.play(notation).await?;
        }
        Ok((number, pair))
    };
    let seated: Result<Vec<_>> = stream::iter(tables.iter().enumerate())
        .map(seat)
        .buffer_unordered(AT_ONCE)
        .try_collect()
        .await;
    let mut seated = seated?;
    seated.sort_by_key(|&(number, _)| number);
    Ok(seated.into_iter().map(|(_, pair)| pair).collect())
}

/// Each game moves once every `gap`. Returns the moves a second, and each move's delay from when it was due
/// until the opponent had it.
pub(super) async fn play(
    pairs: Vec<Pair>,
    scripts: &[Vec<String>],
    gap: Duration,
    length: Duration,
) -> Result<(f64, Vec<Duration>)> {
    let (began, count) = (
        Instant::now() + Duration::from_millis(100),
        pairs.len() as u32,
    );
    let start = |(number, mut pair): (usize, Pair)| {
        let script = scripts[number % scripts.len()][pair.revision..].to_vec();
        tokio::spawn(async move {
            let times = std::iter::successors(Some(began + gap * number as u32 / count), |&due| {
                Some(due + gap)
            });
            let mut delays = Vec::new();
            for (notation, due) in script
                .iter()
                .zip(times)
                .take_while(|&(_, due)| due.max(Instant::now()) < began + length)
            {
                sleep_until(due).await;
                delays.push(pair.play(notation).await? - due);
            }
            // The sockets stay open until every game is done.
            anyhow::Ok((delays, pair))
        })
    };
    let games =
        futures_util::future::try_join_all(pairs.into_iter().enumerate().map(start)).await?;
    let took = began.elapsed().as_secs_f64();
    let delays: Vec<Duration> = games
        .into_iter()
        .collect::<Result<Vec<_>>>()?
        .into_iter()
        .flat_map(|(delays, _)| delays)
        .collect();
    Ok((delays.len() as f64 / took, delays))
}
