//! What every request shares.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::UNIX_EPOCH;

use parking_lot::Mutex;
use starhop_protocol::Profile;
use starhop_table::Millis;
use tokio::sync::watch;

use crate::Config;
use crate::database::{Database, token_hash};
use crate::error::{Answer, ApiError};
use crate::hosted::Hosted;
use crate::limits::{Limits, OPEN_GAMES, OPEN_GAMES_A_PLAYER};
use crate::metrics::Metrics;
use crate::room::Room;
use crate::thinking::Pool;

const CACHED_PLAYERS: usize = 50_000;

pub(crate) struct App {
    pub(crate) config: Config,
    pub(crate) database: Database,
    pub(crate) limits: Limits,
    pub(crate) metrics: Metrics,
    pub(crate) pool: Pool,
    pub(crate) rooms: Mutex<HashMap<String, Arc<Room>>>,
    pub(crate) lobby: watch::Sender<u64>,
    pub(crate) closing: watch::Sender<bool>,
    /// Held while a game is read, so that it is never in memory twice.
    loading: tokio::sync::Mutex<()>,
    players: Mutex<HashMap<[u8; 32], Profile>>,
    sequence: AtomicU64,
}

impl App {
    pub(crate) fn open(config: Config) -> anyhow::Result<App> {
        // Starting from the wall clock's microseconds keeps sequences growing across restarts without saving them.
        let sequence = UNIX_EPOCH.elapsed()?.as_micros() as u64;
        Ok(App {
            database: Database::open(&config.data, &config.time)?,
            limits: Limits::new(config.rate_limits),
            metrics: Metrics::new(),
            pool: Pool::new(config.thinkers),
            rooms: Mutex::default(),
            lobby: watch::Sender::new(sequence),
            closing: watch::Sender::new(false),
            loading: Default::default(),
            players: Mutex::default(),
            sequence: AtomicU64::new(sequence + 1),
            config,
        })
    }

    pub(crate) fn now(&self) -> Millis {
        self.config.time.now()
    }

    pub(crate) fn next_sequence(&self) -> u64 {
        self.sequence.fetch_add(1, Relaxed)
    }

    pub(crate) fn lobby_changed(&self) {
        self.lobby.send_replace(self.next_sequence());
    }

    /// Ready once the server is stopping.
    pub(crate) async fn closed(&self) {
        let _ = self.closing.subscribe().wait_for(|&closing| closing).await;
    }

    pub(crate) async fn player(&self, token: &str) -> Answer<Profile> {
        let hash = token_hash(token);
        if let Some(known) = self.players.lock().get(&hash) {
            return Ok(known.clone());
        }
        let player = self
            .database
            .player(hash)
            .await?
            .ok_or_else(ApiError::unauthorized)?;
        Ok(self.remember(hash, player))
    }

    pub(crate) async fn save_player(&self, token: &str, player: Profile) -> Answer<Profile> {
        self.database
            .save_player(token_hash(token), player.clone())
            .await?;
        Ok(self.remember(token_hash(token), player))
    }

    fn remember(&self, hash: [u8; 32], player: Profile) -> Profile {
        let mut players = self.players.lock();
        if players.len() >= CACHED_PLAYERS {
            players.clear();
        }
        players.insert(hash, player.clone());
        player
    }

    /// A game, read from disk if it is not in memory.
    pub(crate) async fn room(self: &Arc<App>, id: &str) -> Answer<Arc<Room>> {
        let in_memory = || {
            self.rooms
                .lock()
                .get(id)
                .cloned()
                .inspect(|room| room.used_at.store(self.now(), Relaxed))
        };
        if let Some(room) = in_memory() {
            return Ok(room);
        }
        let _loading = self.loading.lock().await;
        match in_memory() {
            Some(room) => Ok(room),
            None => Ok(self.admit(self.database.game(id).await?)),
        }
    }

    /// Puts a game in memory. The sweeper's first look at it sets its clocks and computers going.
    fn admit(&self, game: Hosted) -> Arc<Room> {
        let id = game.id.clone();
        let fresh = || Arc::new(Room::new(game, self.next_sequence(), self.now()));
        self.rooms.lock().entry(id).or_insert_with(fresh).clone()
    }

    pub(crate) async fn add_game(&self, mut game: Hosted) -> Answer<Arc<Room>> {
        let (in_all, own) = self.database.open_games(&game.state.host).await?;
        if in_all >= OPEN_GAMES {
            return Err(ApiError::too_many(
                "the server has as many unfinished games as it can hold",
            ));
        } else if own >= OPEN_GAMES_A_PLAYER && self.config.rate_limits {
            return Err(ApiError::too_many(format!(
                "you have {own} unfinished games; finish or resign some first"
            )));
        }
        game.state.moved_at = self.now();
        game.settle(self.now());
        self.database.save_game(&game, None, None).await?;
        tracing::debug!(rules = %game.game().rules(), "a game was created");
        if game.state.public {
            self.lobby_changed();
        }
        Ok(self.admit(game))
    }
}
