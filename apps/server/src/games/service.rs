use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Instant;

use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use starhop_protocol::{GameCommand, MoveRequest, NewGame};
use starhop_rules::Strength;
use starhop_words::text;
use tokio::sync::Mutex;

use super::feed::Feed;
use super::hosted::Hosted;
use super::room::Room;
use super::rooms::Rooms;
use super::setup;
use super::store::GameStore;
use crate::config::Config;
use crate::error::{Answer, ApiError};
use crate::http::{Activity, Allowance};
use crate::ids::{GameId, PlayerId};
use crate::limits::{OPEN_GAMES, OPEN_GAMES_A_PLAYER};
use crate::players::{Person, Players, SecretHash};
use crate::shutdown::Shutdown;
use crate::storage::Database;

/// Players share this many locks, so that there need not be one for each.
const CREATION_LOCKS: usize = 64;

/// What players can do with games, whether they ask by a route or on a socket.
pub(crate) struct Games {
    rooms: Arc<Rooms>,
    feed: Feed,
    pub(super) players: Arc<Players>,
    pub(super) shutdown: Shutdown,
    create_key: Option<SecretHash>,
    limits_each_player: bool,
    /// A player's new games are counted and saved one at a time.
    creating: [Mutex<()>; CREATION_LOCKS],
    hasher: RandomState,
    move_seconds: Histogram,
}

impl Games {
    pub(crate) fn new(
        config: &Config,
        database: Database,
        players: Arc<Players>,
        shutdown: Shutdown,
    ) -> Games {
        let feed = Feed::new(database.clone());
        let sequence = database.sequence();
        let store = GameStore::new(database, feed.announcer());
        let a_millisecond_to_two_seconds = exponential_buckets(0.001, 2.0, 12);
        Games {
            rooms: Arc::new(Rooms::new(store, config.time.clone(), sequence)),
            feed,
            players,
            shutdown,
            create_key: config.create_key.as_deref().map(key_hash),
            limits_each_player: config.rate_limits,
            creating: std::array::from_fn(|_| Mutex::default()),
            hasher: RandomState::new(),
            move_seconds: Histogram::new(a_millisecond_to_two_seconds),
        }
    }

    pub(crate) fn rooms(&self) -> &Arc<Rooms> {
        &self.rooms
    }

    pub(crate) fn feed(&self) -> &Feed {
        &self.feed
    }

    /// How long moves took from their arrival until they were on disk.
    pub(crate) fn move_seconds(&self) -> &Histogram {
        &self.move_seconds
    }

    pub(super) fn needs_key(&self) -> bool {
        self.create_key.is_some()
    }

    /// A request that is sent again with its `creation_key` gets the same game.
    pub(super) async fn create(
        self: &Arc<Games>,
        host: &Person,
        request: &NewGame,
        creation_key: Option<String>,
    ) -> Answer<Arc<Room>> {
        if self.needs_key() && self.create_key != request.key.as_deref().map(key_hash) {
            return Err(ApiError::forbidden("key_needed", text!("api-needs-key")));
        }
        let mut hosted = setup::requested(request, host, self.rooms.now())?;
        hosted.state.creation_key = creation_key;
        self.add(hosted).await
    }

    async fn add(self: &Arc<Games>, hosted: Hosted) -> Answer<Arc<Room>> {
        let games = self.clone();
        // In a task of its own, so that a client who hangs up does not let go of the lock early.
        let adding = tokio::spawn(async move { games.count_and_add(hosted).await });
        adding.await.map_err(|_| ApiError::stopping())?
    }

    async fn count_and_add(&self, hosted: Hosted) -> Answer<Arc<Room>> {
        let host = hosted.host().clone();
        let lock = self.hasher.hash_one(&host) as usize % CREATION_LOCKS;
        let _one_at_a_time = self.creating[lock].lock().await;
        if let Some(key) = hosted.state.creation_key.clone()
            && let Some(made) = self.rooms.store().made_with(host.clone(), key).await?
        {
            return self.rooms.get(&made).await;
        }
        let open = self.rooms.store().open_games(host).await?;
        if open.in_all >= OPEN_GAMES {
            return Err(ApiError::too_many(text!("api-server-full")));
        }
        if self.limits_each_player && open.own >= OPEN_GAMES_A_PLAYER {
            let reason = text!("api-too-many-games", count = open.own);
            return Err(ApiError::too_many(reason));
        }
        let rules = *hosted.game().rules();
        let room = self.rooms.add(hosted).await?;
        tracing::debug!(%rules, "a game was created");
        Ok(room)
    }

    pub(super) async fn join(&self, room: &Arc<Room>, who: Person) -> Answer<()> {
        room.change(move |change| change.join(&who)).await
    }

    pub(super) async fn play(
        &self,
        room: &Arc<Room>,
        who: PlayerId,
        request: MoveRequest,
    ) -> Answer<()> {
        let arrived = Instant::now();
        room.add_moves(move |change| change.play(&who, &request))
            .await?;
        self.move_seconds.observe(arrived.elapsed().as_secs_f64());
        Ok(())
    }

    pub(super) async fn command(
        self: &Arc<Games>,
        room: &Arc<Room>,
        who: Person,
        command: GameCommand,
    ) -> Answer<()> {
        match &command {
            GameCommand::Rematch => return self.rematch(room, who, None).await,
            GameCommand::NextGame { level } => {
                let strength = setup::read_level(level)?;
                return self.rematch(room, who, Some(strength)).await;
            }
            _ => {}
        }
        room.change(move |change| change.command(&who, command))
            .await?;
        self.unlink_if_called_off(room).await
    }

    /// Stops a finished game from inviting its players to a rematch that was called off.
    async fn unlink_if_called_off(&self, room: &Room) -> Answer<()> {
        let hosted = room.hosted().await;
        let follows = hosted.state.follows.clone();
        let Some(old) = follows.filter(|_| hosted.record.is_called_off()) else {
            return Ok(());
        };
        let called_off = hosted.id.clone();
        drop(hosted);
        let old = self.rooms.get(&old).await?;
        let unlinking = old.change(move |change| {
            change.hosted.state.rematch.take_if(|id| *id == called_off);
            Ok(())
        });
        unlinking.await
    }

    /// Seats the player in the rematch, making it if they are the first to ask.
    async fn rematch(
        self: &Arc<Games>,
        room: &Arc<Room>,
        who: Person,
        strength: Option<Strength>,
    ) -> Answer<()> {
        let _one_at_a_time = room.rematching.lock().await;
        let old = room.hosted().await.clone();
        old.table().check_rematch(&old.standpoint(&who.id))?;
        if strength.is_some() && old.record.lone_person().is_none() {
            return Err(ApiError::conflict(
                "refused",
                text!("api-not-against-computers"),
            ));
        }
        let next = match self.rematch_of(&old).await? {
            Some(next) => next,
            None => {
                let next = setup::rematch(&old, &who, strength, self.rooms.now());
                self.add(next).await?
            }
        };
        self.join(&next, who).await?;
        let next_id = next.hosted().await.id.clone();
        let linking = room.change(|change| {
            change.hosted.state.rematch = Some(next_id);
            Ok(())
        });
        linking.await
    }

    /// One that was called off makes way for another.
    async fn rematch_of(&self, old: &Hosted) -> Answer<Option<Arc<Room>>> {
        let Some(id) = &old.state.rematch else {
            return Ok(None);
        };
        let next = self.rooms.get(id).await?;
        let is_called_off = next.hosted().await.record.is_called_off();
        Ok((!is_called_off).then_some(next))
    }

    /// Carries players' new names into their unfinished games. Never returns.
    pub(crate) async fn follow_renames(&self) {
        loop {
            let person = self.players.next_renamed().await;
            // A failure is logged where it happens, and leaves the old name in a game.
            let games = self.rooms.store().unfinished_games_of(person.id.clone());
            for id in games.await.unwrap_or_default() {
                let _ = self.rename_in(&id, person.clone()).await;
            }
        }
    }

    async fn rename_in(&self, id: &GameId, person: Person) -> Answer<()> {
        let room = self.rooms.get(id).await?;
        let renaming = room.change(move |change| {
            change.rename(&person);
            Ok(())
        });
        renaming.await
    }
}

impl AsRef<Players> for Games {
    fn as_ref(&self) -> &Players {
        &self.players
    }
}

fn key_hash(key: &str) -> SecretHash {
    SecretHash::of(key.trim())
}

/// Counts a command against its address, if it is of a kind that is limited.
pub(super) fn spend_on(command: &GameCommand, allowance: &Allowance) -> Answer<()> {
    match command {
        GameCommand::Chat { .. } | GameCommand::PartnerChat { .. } => {
            allowance.spend(Activity::Chat)
        }
        GameCommand::Rematch | GameCommand::NextGame { .. } => allowance.spend(Activity::Creation),
        _ => Ok(()),
    }
}
