use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use starhop_table::{Millis, Time};

use super::hosted::Hosted;
use super::room::{Common, Room};
use super::store::GameStore;
use crate::error::Answer;
use crate::ids::GameId;
use crate::sequence::Sequence;

/// How long a game that nobody uses stays in memory.
const IDLE: Millis = 60_000;
/// Few enough that no move waits long for the writer.
const CLEARED_AT_ONCE: usize = 200;

/// Every game, whether it is in memory or only on disk.
pub(crate) struct Rooms {
    common: Arc<Common>,
    in_memory: Mutex<HashMap<GameId, Arc<Room>>>,
    /// Held while a game is read, so that it is never in memory twice.
    loading: tokio::sync::Mutex<()>,
}

impl Rooms {
    pub(super) fn new(store: GameStore, time: Time, sequence: Sequence) -> Rooms {
        let common = Common {
            store,
            started_at: time.now(),
            time,
            sequence,
        };
        Rooms {
            common: Arc::new(common),
            in_memory: Mutex::default(),
            loading: tokio::sync::Mutex::default(),
        }
    }

    pub(super) fn store(&self) -> &GameStore {
        &self.common.store
    }

    pub(super) fn now(&self) -> Millis {
        self.common.time.now()
    }

    /// Whether the storage is failing, and time is held.
    pub(super) fn is_halted(&self) -> bool {
        self.common.time.is_held()
    }

    /// How many are in memory.
    pub(crate) fn count(&self) -> usize {
        self.in_memory.lock().len()
    }

    /// A game, read from disk if it is not in memory.
    pub(crate) async fn get(&self, id: &GameId) -> Answer<Arc<Room>> {
        if let Some(room) = self.find(id) {
            return Ok(room);
        }
        let _loading = self.loading.lock().await;
        if let Some(room) = self.find(id) {
            return Ok(room);
        }
        let hosted = self.store().load(id).await?;
        Ok(self.admit(hosted))
    }

    fn find(&self, id: &GameId) -> Option<Arc<Room>> {
        let room = self.in_memory.lock().get(id)?.clone();
        room.mark_used();
        Some(room)
    }

    /// Saves a new game and puts it in memory.
    pub(super) async fn add(&self, hosted: Hosted) -> Answer<Arc<Room>> {
        self.store().save(None, &hosted, None).await?;
        Ok(self.admit(hosted))
    }

    /// A subscriber may have loaded a new game before its maker gets here, and then that room is
    /// the one.
    fn admit(&self, hosted: Hosted) -> Arc<Room> {
        let mut rooms = self.in_memory.lock();
        let room = rooms
            .entry(hosted.id.clone())
            .or_insert_with(|| Arc::new(Room::new(hosted, self.common.clone())));
        room.clone()
    }

    pub(crate) async fn waiting_for_computer(&self) -> Answer<Vec<GameId>> {
        self.store().waiting_for_computer().await
    }

    /// Deletes the unfinished games in which nothing has happened for this long, and that nobody has open. Returns
    /// how many.
    pub(crate) async fn clear_abandoned(&self, idle_for: Millis) -> Answer<usize> {
        let before = self.now().saturating_sub(idle_for);
        let mut cleared = 0;
        loop {
            let _loading = self.loading.lock().await;
            let mut idle = self.store().idle_since(before).await?;
            idle.retain(|id| !self.in_memory.lock().contains_key(id));
            idle.truncate(CLEARED_AT_ONCE);
            if idle.is_empty() {
                return Ok(cleared);
            }
            cleared += idle.len();
            self.store().delete(idle).await?;
        }
    }

    /// Wakes each room whose alarm is due.
    pub(super) fn ring_alarms(&self) {
        let now = self.now();
        for room in self.in_memory.lock().values() {
            if room.take_alarm(now) {
                tokio::spawn(room.clone().wake());
            }
        }
    }

    /// Tells everyone in every room how its game stands.
    pub(super) fn republish(&self) {
        for room in self.in_memory.lock().values() {
            tokio::spawn(room.clone().republish());
        }
    }

    pub(super) fn forget_idle(&self) {
        let now = self.now();
        self.in_memory.lock().retain(|_, room| {
            // Anyone who is using a room holds it.
            let is_in_use = Arc::strong_count(room) > 1;
            is_in_use || room.used_at() + IDLE > now
        });
    }
}
