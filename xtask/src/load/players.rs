//! Pairs of WebSocket players who play prepared games at a steady pace.

use std::time::Duration;

use anyhow::Result;
use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;
use tokio::time::{Instant, sleep_until};

use super::options::Options;
use super::scripts::Script;
use super::socket::{self, Place};

/// Unless told otherwise, the games begin up to this many moves in, so that their sizes are those of a server in its stride.
const HEAD_START: usize = 60;
const CONNECTING_AT_ONCE: usize = 64;
/// Time to start every game's task before the first move is due.
const LEAD_IN: Duration = Duration::from_millis(100);

/// Two players who have taken their seats in some games against each other, but not yet connected.
pub(super) struct Booking {
    pub(super) game_ids: Vec<String>,
    pub(super) tokens: [String; 2],
}

/// The two players of a game, and how far through their script they are.
pub(super) struct Pair {
    places: [Place; 2],
    script: Script,
    revision: usize,
}

impl Pair {
    /// Makes the next move. Returns once both players have it, with the time at which the opponent did.
    async fn play_move(&mut self) -> Result<Instant> {
        let mover = self.revision % 2;
        self.places[mover].send_move(self.revision, &self.script[self.revision])?;
        self.revision += 1;
        let heard = self.places[1 - mover].wait_for(self.revision).await?;
        self.places[mover].wait_for(self.revision).await?;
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

/// Opens every player's socket, and plays each game some way in.
pub(super) async fn connect(
    address: &str,
    bookings: &[Booking],
    scripts: &[Script],
    options: &Options,
) -> Result<Vec<Pair>> {
    let begin = async |(first_number, booking): (usize, &Booking)| {
        let open = |token| socket::open(address, token, &booking.game_ids, options.changes);
        let hosts_places = open(&booking.tokens[0]).await?;
        let guests_places = open(&booking.tokens[1]).await?;
        let mut pairs = Vec::new();
        for (number, places) in (first_number..).zip(hosts_places.into_iter().zip(guests_places)) {
            let mut pair = Pair {
                places: places.into(),
                script: scripts[number % scripts.len()].clone(),
                revision: 0,
            };
            // The stride spreads neighbouring games over the whole head start.
            let usual_moves = number * 7 % HEAD_START;
            for _ in 0..options.at_move.map_or(usual_moves, |moves| moves as usize) {
                pair.play_move().await?;
            }
            pairs.push(pair);
        }
        anyhow::Ok(pairs)
    };
    let first_numbers = (0..).step_by(options.games_a_socket as usize);
    let mut pairs: Vec<Pair> = stream::iter(first_numbers.zip(bookings))
        .map(begin)
        .buffer_unordered(CONNECTING_AT_ONCE)
        .try_concat()
        .await?;
    // Otherwise neighbours in the database would always move together, and share its pages.
    pairs.shuffle(&mut Pcg64Mcg::seed_from_u64(0));
    Ok(pairs)
}

/// The moves that were made under load.
pub(super) struct Traffic {
    /// For each move, the time from when it was due until the opponent had it. Shortest first.
    delays: Vec<Duration>,
    took: Duration,
}

impl Traffic {
    pub(super) fn moves(&self) -> u32 {
        self.delays.len() as u32
    }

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

/// Each game moves once every `gap`, with the games spread evenly over it. The pairs are handed back.
pub(super) async fn play(
    pairs: Vec<Pair>,
    gap: Duration,
    length: Duration,
) -> Result<(Traffic, Vec<Pair>)> {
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
    let mut pairs = Vec::new();
    for (game_delays, pair) in games {
        delays.extend(game_delays?);
        pairs.push(pair);
    }
    delays.sort_unstable();
    Ok((Traffic { delays, took }, pairs))
}
