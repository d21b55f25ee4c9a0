//! Tells subscribers of every game's events, in the order in which they were committed.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::sync::broadcast::{self, error::RecvError};

use super::event::{Announcement, Event, EventNumber};
use super::store::{announcements_after, newest_event};
use crate::error::Answer;
use crate::storage::Database;

/// A subscriber that falls further behind than this catches up from the table.
const KEPT_IN_MEMORY: usize = 2_048;
const RETRY: Duration = Duration::from_secs(2);

pub(crate) struct Feed {
    database: Database,
    live: broadcast::Sender<Announcement>,
}

impl Feed {
    pub(super) fn new(database: Database) -> Feed {
        Feed {
            database,
            live: broadcast::Sender::new(KEPT_IN_MEMORY),
        }
    }

    /// For whoever commits events.
    pub(super) fn announcer(&self) -> broadcast::Sender<Announcement> {
        self.live.clone()
    }

    /// The number after which only what is still to happen comes.
    pub(crate) async fn newest(&self) -> Answer<EventNumber> {
        self.database.read(newest_event).await
    }

    /// Every event after this one, whether it is in the table already or still to happen.
    pub(crate) fn subscribe(&self, after: EventNumber) -> Subscription {
        Subscription {
            database: self.database.clone(),
            live: self.live.subscribe(),
            last_heard: after,
            backlog: VecDeque::new(),
            is_behind: true,
        }
    }
}

/// One subscriber's place in the feed. It hears each event once, except that it may miss a turn
/// that is already over.
pub(crate) struct Subscription {
    database: Database,
    live: broadcast::Receiver<Announcement>,
    last_heard: EventNumber,
    backlog: VecDeque<Announcement>,
    /// Whether the table may hold events that `live` will not bring.
    is_behind: bool,
}

impl Subscription {
    /// Waits for the next event. Nothing is lost if the wait is cancelled.
    pub(crate) async fn next(&mut self) -> Event {
        loop {
            while let Some(announcement) = self.backlog.pop_front() {
                // What was read from the table may arrive live as well.
                if announcement.number > self.last_heard {
                    self.last_heard = announcement.number;
                    return announcement.event;
                }
            }
            if self.is_behind {
                self.catch_up().await;
            } else {
                self.listen().await;
            }
        }
    }

    async fn catch_up(&mut self) {
        let last_heard = self.last_heard;
        let reading = self
            .database
            .read(move |db| announcements_after(db, last_heard));
        match reading.await {
            Ok(missed) => {
                self.is_behind = !missed.is_empty();
                self.backlog.extend(missed);
            }
            Err(_) => tokio::time::sleep(RETRY).await,
        }
    }

    async fn listen(&mut self) {
        match self.live.recv().await {
            Ok(announcement) => self.backlog.push_back(announcement),
            Err(RecvError::Lagged(_)) => self.is_behind = true,
            Err(RecvError::Closed) => std::future::pending().await,
        }
    }
}

#[cfg(test)]
mod tests {
    use starhop_protocol::NewGame;
    use starhop_table::Time;
    use tempfile::TempDir;

    use super::*;
    use crate::games::event::EventKind;
    use crate::games::setup;
    use crate::games::store::GameStore;
    use crate::ids::{GameId, PlayerId};
    use crate::players::Person;

    struct Fixture {
        feed: Feed,
        store: GameStore,
        _folder: TempDir,
    }

    impl Fixture {
        fn new(kept_in_memory: usize) -> Fixture {
            let folder = tempfile::tempdir().unwrap();
            let database = Database::open(folder.path(), &Time::frozen()).unwrap();
            let feed = Feed {
                database: database.clone(),
                live: broadcast::Sender::new(kept_in_memory),
            };
            Fixture {
                store: GameStore::new(database, feed.announcer()),
                feed,
                _folder: folder,
            }
        }

        async fn add_solitaire(&self) -> GameId {
            let host = Person::guest(PlayerId::random(), "Ada".to_owned());
            let request = NewGame {
                seats: vec!["me".to_owned()],
                ..NewGame::default()
            };
            let hosted = setup::requested(&request, &host, 0).unwrap();
            self.store.save(None, &hosted, None).await.unwrap();
            hosted.id
        }

        /// A subscription that has read the table, and so hears what comes next live.
        async fn listening(&self) -> Subscription {
            let mut subscription = self.feed.subscribe(self.feed.newest().await.unwrap());
            subscription.catch_up().await;
            assert!(!subscription.is_behind);
            subscription
        }
    }

    async fn hear_creation(subscription: &mut Subscription, game: &GameId) -> Vec<Event> {
        let mut events = Vec::new();
        for kind in [EventKind::Created, EventKind::Started, EventKind::Turn] {
            let event = subscription.next().await;
            assert_eq!(event.kind, kind);
            assert_eq!(event.game, *game);
            events.push(event);
        }
        events
    }

    #[tokio::test]
    async fn events_read_from_a_number_on_are_those_that_were_announced() {
        let fixture = Fixture::new(KEPT_IN_MEMORY);
        fixture.add_solitaire().await;
        let after_first = fixture.feed.newest().await.unwrap();
        let mut live = fixture.listening().await;
        let second = fixture.add_solitaire().await;

        let announced = hear_creation(&mut live, &second).await;
        let mut late = fixture.feed.subscribe(after_first);
        assert_eq!(hear_creation(&mut late, &second).await, announced);
    }

    #[tokio::test]
    async fn a_subscriber_that_falls_behind_hears_everything_once_and_in_order() {
        let fixture = Fixture::new(2);
        let mut slow = fixture.listening().await;
        for _ in 0..2 {
            let mut games = Vec::new();
            for _ in 0..4 {
                games.push(fixture.add_solitaire().await);
            }
            for game in &games {
                hear_creation(&mut slow, game).await;
            }
        }
    }
}
