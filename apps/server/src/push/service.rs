use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use p256::ecdsa::SigningKey;
use parking_lot::Mutex;
use starhop_protocol::accounts::PushSubscriptionInfo;
use starhop_protocol::people::Nudge;
use starhop_table::{Millis, Time};
use starhop_words::Language;
use tokio::sync::{OnceCell, Semaphore};
use tokio::time::sleep;

use super::courier::{Courier, Delivery};
use super::destination::Destination;
use super::queries;
use crate::config::Config;
use crate::error::{Answer, ApiError};
use crate::games::Subscription;
use crate::ids::PlayerId;
use crate::news::Agenda;
use crate::online::Online;
use crate::players::{Bearer, Players, SecretHash};
use crate::storage::Database;

/// How long a page or an app has to show that it has heard.
const GRACE: Millis = 3_000;
const BETWEEN_LOOKS: Duration = Duration::from_millis(250);
const SENT_AT_ONCE: usize = 8;
/// The waits before a push that failed is tried again.
const RETRIES: [Duration; 2] = [Duration::from_secs(5), Duration::from_secs(60)];

/// A player who has a subscription.
#[derive(Default)]
struct Subscriber {
    /// The keys of the nudges that stood at the last look. Before the first, all that stand count as old.
    told: Option<HashSet<String>>,
    /// When the first thing that has not been looked at happened in one of their games.
    stirred_at: Option<Instant>,
    /// In server time.
    look_at: Option<Millis>,
}

impl Subscriber {
    fn look_by(&mut self, time: Millis) {
        self.look_at = Some(self.look_at.map_or(time, |at| at.min(time)));
    }

    fn stir(&mut self, now: Millis) {
        self.stirred_at.get_or_insert_with(Instant::now);
        self.look_by(now + GRACE);
    }
}

/// Just before a clock ran low, for the look that this has caused.
fn before_grace() -> Instant {
    let now = Instant::now();
    now.checked_sub(Duration::from_millis(GRACE) + 2 * BETWEEN_LOOKS)
        .unwrap_or(now)
}

pub(crate) struct Push {
    database: Database,
    players: Arc<Players>,
    online: Arc<Online>,
    time: Time,
    mock: Option<String>,
    courier: OnceCell<Courier>,
    sending: Semaphore,
    subscribers: Mutex<HashMap<PlayerId, Subscriber>>,
}

impl Push {
    pub(crate) fn new(
        config: &Config,
        database: Database,
        players: Arc<Players>,
        online: Arc<Online>,
    ) -> Push {
        Push {
            database,
            players,
            online,
            time: config.time.clone(),
            mock: config.mock_push_service.clone(),
            courier: OnceCell::new(),
            sending: Semaphore::new(SENT_AT_ONCE),
            subscribers: Mutex::default(),
        }
    }

    pub(super) async fn courier(&self) -> Answer<&Courier> {
        let making = async || {
            let fresh: [u8; 32] = rand::random();
            let kept = self
                .database
                .write(move |db| queries::keep_key(db, &fresh))
                .await?;
            let key =
                SigningKey::from_slice(&kept).map_err(|error| self.database.damaged(error))?;
            Ok::<_, ApiError>(Courier::new(key))
        };
        self.courier.get_or_try_init(making).await
    }

    pub(super) async fn subscribe(
        &self,
        bearer: Bearer,
        subscription: PushSubscriptionInfo,
    ) -> Answer<()> {
        let player = bearer.person.unless_banned()?.id;
        Destination::of(&subscription, self.mock.as_deref())?;
        self.database
            .write(move |db| queries::subscribe(db, bearer.device, &subscription))
            .await?;
        self.add(player).await
    }

    pub(super) async fn unsubscribe(&self, device: SecretHash) -> Answer<usize> {
        self.database
            .write(move |db| queries::unsubscribe(db, device))
            .await
    }

    async fn add(&self, player: PlayerId) -> Answer<()> {
        if !self.subscribers.lock().contains_key(&player) {
            self.subscribers
                .lock()
                .insert(player.clone(), Subscriber::default());
            self.new_nudges(&player).await?;
        }
        Ok(())
    }

    /// Never returns.
    pub(crate) async fn follow(self: &Arc<Push>, mut events: Subscription) {
        while self.add_stored().await.is_err() {
            sleep(RETRIES[0]).await;
        }
        let stirring = async {
            loop {
                let event = events.next().await;
                let mut subscribers = self.subscribers.lock();
                for player in event.people {
                    subscribers
                        .entry(player)
                        .and_modify(|subscriber| subscriber.stir(self.time.now()));
                }
            }
        };
        tokio::join!(stirring, self.keep_looking());
    }

    async fn add_stored(&self) -> Answer<()> {
        for player in self.database.read(queries::subscribers).await? {
            self.add(player).await?;
        }
        Ok(())
    }

    async fn keep_looking(self: &Arc<Push>) {
        loop {
            sleep(BETWEEN_LOOKS).await;
            let now = self.time.now();
            for (player, subscriber) in self.subscribers.lock().iter_mut() {
                if subscriber.look_at.take_if(|at| *at <= now).is_some() {
                    let stirred_at = subscriber.stirred_at.take().unwrap_or_else(before_grace);
                    tokio::spawn(self.clone().look(player.clone(), stirred_at));
                }
            }
        }
    }

    /// Those that have not stood before. It also sets the next look, for a clock that will run low.
    async fn new_nudges(&self, player: &PlayerId) -> Answer<(Agenda, Vec<Nudge>)> {
        let now = self.time.now();
        let owner = player.clone();
        let agenda = self
            .database
            .read(move |db| Agenda::read(db, &owner, now))
            .await?;
        let mut nudges = agenda.nudges();
        let mut subscribers = self.subscribers.lock();
        let subscriber = subscribers.entry(player.clone()).or_default();
        if let Some(at) = agenda.changes_at() {
            subscriber.look_by(at + GRACE);
        }
        let told = subscriber
            .told
            .replace(nudges.iter().map(|nudge| nudge.key.clone()).collect());
        nudges.retain(|nudge| told.as_ref().is_some_and(|told| !told.contains(&nudge.key)));
        Ok((agenda, nudges))
    }

    async fn look(self: Arc<Push>, player: PlayerId, stirred_at: Instant) -> Answer<()> {
        let (agenda, mut nudges) = self.new_nudges(&player).await?;
        nudges.retain(|nudge| {
            !self
                .online
                .has_heard(&player, &nudge.game.clone().into(), stirred_at)
        });
        if nudges.is_empty() {
            return Ok(());
        }
        let subscriptions = self
            .database
            .read(move |db| queries::subscriptions_of(db, &player))
            .await?;
        for subscription in subscriptions {
            let worded = Language::first_of(&subscription.language).speak(|| agenda.nudges());
            for nudge in worded
                .into_iter()
                .filter(|nudge| nudges.iter().any(|new| new.key == nudge.key))
            {
                tokio::spawn(self.clone().send(subscription.clone(), nudge));
            }
        }
        Ok(())
    }

    async fn send(self: Arc<Push>, subscription: PushSubscriptionInfo, nudge: Nudge) -> Answer<()> {
        let mut delivery = self.send_once(&subscription, &nudge).await?;
        for wait in RETRIES {
            if delivery == Delivery::Failed {
                sleep(wait).await;
                delivery = self.send_once(&subscription, &nudge).await?;
            }
        }
        if delivery == Delivery::Gone {
            self.database
                .write(move |db| queries::forget_endpoint(db, &subscription.endpoint))
                .await?;
        }
        Ok(())
    }

    async fn send_once(
        &self,
        subscription: &PushSubscriptionInfo,
        nudge: &Nudge,
    ) -> Answer<Delivery> {
        let destination = Destination::of(subscription, self.mock.as_deref())?;
        let courier = self.courier().await?.clone();
        let nudge = nudge.clone();
        let _one_of_few = self.sending.acquire().await;
        let sending = tokio::task::spawn_blocking(move || courier.deliver(&destination, &nudge));
        sending.await.map_err(|_| ApiError::stopping())
    }
}

impl AsRef<Players> for Push {
    fn as_ref(&self) -> &Players {
        &self.players
    }
}
