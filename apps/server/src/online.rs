//! Who is here. A player is online while a page or an app of theirs waits for their news.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use starhop_table::{Millis, Time};
use tokio::sync::Notify;

use crate::ids::{GameId, PlayerId};
use crate::players::Person;

/// Covers the gap between two requests, or two pages.
const LINGER: Millis = 5_000;
const BETWEEN_TIDYING: Duration = Duration::from_secs(5);

/// One request that waits.
struct Ear {
    bell: Arc<Notify>,
    /// The game on its screen, of which it needs no news.
    watching: Option<GameId>,
}

struct Listener {
    person: Person,
    ears: Vec<Ear>,
    seen_at: Millis,
    asked_at: Instant,
}

impl Listener {
    fn is_here(&self, now: Millis) -> bool {
        !self.ears.is_empty() || now < self.seen_at + LINGER
    }
}

pub(crate) struct Online {
    time: Time,
    listeners: Mutex<HashMap<PlayerId, Listener>>,
}

/// A player is online until this is dropped.
pub(crate) struct Listening<'a> {
    online: &'a Online,
    player: PlayerId,
    bell: Arc<Notify>,
}

impl Online {
    pub(crate) fn new(time: Time) -> Online {
        Online {
            time,
            listeners: Mutex::default(),
        }
    }

    pub(crate) fn listen(&self, person: &Person, watching: Option<GameId>) -> Listening<'_> {
        let bell = Arc::new(Notify::new());
        let mut listeners = self.listeners.lock();
        let listener = listeners.entry(person.id.clone()).or_insert(Listener {
            person: person.clone(),
            ears: Vec::new(),
            seen_at: 0,
            asked_at: Instant::now(),
        });
        listener.person = person.clone();
        listener.asked_at = Instant::now();
        listener.ears.push(Ear {
            bell: bell.clone(),
            watching,
        });
        Listening {
            online: self,
            player: person.id.clone(),
            bell,
        }
    }

    /// Has a player's requests look again, unless the news is of the game that they watch.
    pub(crate) fn ring(&self, player: &PlayerId, about: Option<&GameId>) {
        let listeners = self.listeners.lock();
        for ear in listeners
            .get(player)
            .into_iter()
            .flat_map(|listener| &listener.ears)
        {
            if about.is_none() || ear.watching.as_ref() != about {
                ear.bell.notify_one();
            }
        }
    }

    pub(crate) fn is_here(&self, player: &PlayerId) -> bool {
        let listeners = self.listeners.lock();
        listeners
            .get(player)
            .is_some_and(|listener| listener.is_here(self.time.now()))
    }

    /// Whether they have been shown what happened in a game at that moment. A sleeping phone's request may stay open,
    /// but only one that is awake asks again.
    pub(crate) fn has_heard(&self, player: &PlayerId, game: &GameId, moment: Instant) -> bool {
        let listeners = self.listeners.lock();
        listeners.get(player).is_some_and(|listener| {
            let is_watching = listener
                .ears
                .iter()
                .any(|ear| ear.watching.as_ref() == Some(game));
            is_watching || listener.asked_at > moment
        })
    }

    /// It may include some who have just gone.
    pub(crate) fn count(&self) -> usize {
        self.listeners.lock().len()
    }

    pub(crate) fn everyone(&self) -> Vec<Person> {
        let now = self.time.now();
        let listeners = self.listeners.lock();
        let here = listeners.values().filter(|listener| listener.is_here(now));
        here.map(|listener| listener.person.clone()).collect()
    }

    /// Keeps forgetting those who have gone.
    pub(crate) async fn keep_tidy(&self) {
        loop {
            tokio::time::sleep(BETWEEN_TIDYING).await;
            let now = self.time.now();
            self.listeners
                .lock()
                .retain(|_, listener| listener.is_here(now));
        }
    }
}

impl Listening<'_> {
    /// Ready if it has been rung since it last was.
    pub(crate) async fn rung(&self) {
        self.bell.notified().await;
    }
}

impl Drop for Listening<'_> {
    fn drop(&mut self) {
        if let Some(listener) = self.online.listeners.lock().get_mut(&self.player) {
            listener
                .ears
                .retain(|ear| !Arc::ptr_eq(&ear.bell, &self.bell));
            listener.seen_at = self.online.time.now();
        }
    }
}
