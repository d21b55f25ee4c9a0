use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Instant;

use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use starhop_career::GameKind;
use starhop_protocol::people::GameRequest;
use starhop_protocol::{GameCommand, MoveRequest, SeatRating};
use starhop_words::text;
use tokio::sync::Mutex;

use super::change::Change;
use super::feed::Feed;
use super::hosted::Hosted;
use super::room::Room;
use super::rooms::Rooms;
use super::setup;
use super::state::Origin;
use super::store::GameStore;
use crate::config::Config;
use crate::error::{Answer, ApiError};
use crate::http::{Activity, Allowance};
use crate::ids::{GameId, PlayerId};
use crate::limits::{OPEN_GAMES, OPEN_GAMES_A_PLAYER};
use crate::players::{Person, Players, SecretHash};
use crate::shutdown::Shutdown;
use crate::storage::Database;
use crate::uninterrupted::to_the_end;

/// Players share this many locks, so that there need not be one for each.
const CREATION_LOCKS: usize = 64;

/// What players can do with games, whether they ask by a route or on a socket.
pub(crate) struct Games {
    rooms: Arc<Rooms>,
    feed: Feed,
    pub(crate) players: Arc<Players>,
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

    pub(crate) fn needs_key(&self) -> bool {
        self.create_key.is_some()
    }

    pub(crate) fn check_key(&self, given: Option<&str>) -> Answer<()> {
        if self.needs_key() && self.create_key != given.map(key_hash) {
            return Err(ApiError::forbidden("key_needed", text!("api-needs-key")));
        }
        Ok(())
    }

    /// A request that is sent again with its `creation_key` gets the same game.
    pub(super) async fn create(
        self: &Arc<Games>,
        host: &Person,
        request: &GameRequest,
        creation_key: Option<String>,
    ) -> Answer<Arc<Room>> {
        self.check_key(request.game.key.as_deref())?;
        let mut hosted = setup::requested(&request.game, host, self.rooms.now())?;
        hosted.state.creation_key = creation_key;
        if request.rated {
            host.check_may_be_rated()?;
            hosted.make_rated()?;
        }
        self.add(hosted).await
    }

    pub(super) async fn add(self: &Arc<Games>, mut hosted: Hosted) -> Answer<Arc<Room>> {
        hosted.state.ratings = self.ratings_at(&hosted).await?;
        let games = self.clone();
        to_the_end(async move { games.count_and_add(hosted).await }).await
    }

    pub(super) async fn ratings_at(&self, hosted: &Hosted) -> Answer<Vec<(PlayerId, SeatRating)>> {
        if !hosted.state.is_rated {
            return Ok(Vec::new());
        }
        let kind = GameKind::of(hosted.game().rules());
        self.rooms.store().ratings_of(hosted.people(), kind).await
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
        let is_own_choice = hosted.state.origin != Origin::Pool;
        if self.limits_each_player && is_own_choice && open.own >= OPEN_GAMES_A_PLAYER {
            let reason = text!("api-too-many-games", count = open.own);
            return Err(ApiError::too_many(reason));
        }
        let rules = *hosted.game().rules();
        let room = self.rooms.add(hosted).await?;
        tracing::debug!(%rules, "a game was created");
        Ok(room)
    }

    pub(super) async fn join(&self, room: &Arc<Room>, who: Person) -> Answer<()> {
        self.seat(room, who, |change, who| change.join(who)).await
    }

    /// For a change by which someone may come to the table.
    async fn seat(
        &self,
        room: &Arc<Room>,
        who: Person,
        edit: impl FnOnce(&mut Change<'_>, &Person) -> Answer<()> + Send + 'static,
    ) -> Answer<()> {
        let hosted = room.hosted().await;
        let mut people = hosted.people();
        let host = hosted.host().clone();
        let rated_kind = hosted
            .state
            .is_rated
            .then(|| GameKind::of(hosted.game().rules()));
        drop(hosted);

        let mut ratings = Vec::new();
        if !people.contains(&who.id) {
            people.push(host);
            self.players.check_welcome(who.id.clone(), people).await?;
            if let Some(kind) = rated_kind {
                ratings = self
                    .rooms
                    .store()
                    .ratings_of(vec![who.id.clone()], kind)
                    .await?;
            }
        }
        let seating = room.change(move |change| {
            edit(change, &who)?;
            let people = change.hosted.people();
            let known = &mut change.hosted.state.ratings;
            known.splice(..0, ratings);
            known.retain(|(player, _)| people.contains(player));
            Ok(())
        });
        seating.await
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
            GameCommand::Sit { .. } => {
                return self
                    .seat(room, who, |change, who| change.command(who, command))
                    .await;
            }
            _ => {}
        }
        room.change(move |change| change.command(&who, command))
            .await?;
        self.unlink_if_called_off(room).await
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
