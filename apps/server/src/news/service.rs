use std::hash::{DefaultHasher, Hasher};
use std::sync::Arc;
use std::time::Duration;

use starhop_protocol::people::PlayerNews;
use starhop_table::Time;
use tokio::time::{Instant, sleep_until};

use super::agenda::Agenda;
use crate::error::Answer;
use crate::games::Subscription;
use crate::ids::{GameId, PlayerId};
use crate::limits::LONG_POLL;
use crate::online::Online;
use crate::pairing::Pairing;
use crate::players::{Players, SecretHash};
use crate::shutdown::Shutdown;
use crate::storage::Database;

/// The bits of a number that JavaScript holds exactly.
const EXACT_BITS: u32 = 53;

pub(crate) struct News {
    database: Database,
    players: Arc<Players>,
    pairing: Arc<Pairing>,
    online: Arc<Online>,
    time: Time,
    pub(super) shutdown: Shutdown,
}

impl News {
    pub(crate) fn new(
        database: Database,
        players: Arc<Players>,
        pairing: Arc<Pairing>,
        online: Arc<Online>,
        time: Time,
        shutdown: Shutdown,
    ) -> News {
        News {
            database,
            players,
            pairing,
            online,
            time,
            shutdown,
        }
    }

    /// Keeps telling those who wait of their games' events. Never returns.
    pub(crate) async fn follow(&self, mut events: Subscription) {
        loop {
            let event = events.next().await;
            for player in &event.people {
                self.online.ring(player, Some(&event.game));
            }
        }
    }

    /// Returns once the news is other than `after` says, or it is time to answer anyway.
    pub(super) async fn next(
        &self,
        token: SecretHash,
        after: Option<u64>,
        watching: Option<GameId>,
    ) -> Answer<PlayerNews> {
        let ends_at = Instant::now() + LONG_POLL;
        let listening = self
            .online
            .listen(&self.players.admit(token).await?, watching.clone());
        loop {
            // The device may have been signed out while it waited.
            let player = self.players.admit(token).await?.id;
            let mut agenda = self.agenda_of(player.clone()).await?;
            agenda.leave_out(watching.as_ref());
            let news = self.written(&player, &agenda);
            if after != Some(news.sequence) || Instant::now() >= ends_at {
                return Ok(news);
            }
            let change_in = agenda
                .changes_at()
                .map(|at| at.saturating_sub(self.time.now()));
            let changes_at = Instant::now() + change_in.map_or(LONG_POLL, Duration::from_millis);
            tokio::select! {
                () = listening.rung() => {}
                () = sleep_until(ends_at.min(changes_at)) => {}
                () = self.shutdown.begun() => return Ok(news),
            }
        }
    }

    async fn agenda_of(&self, player: PlayerId) -> Answer<Agenda> {
        let now = self.time.now();
        self.database
            .read(move |db| Agenda::read(db, &player, now))
            .await
    }

    /// Its sequence is a hash of the rest, and so means the same after a restart.
    fn written(&self, player: &PlayerId, agenda: &Agenda) -> PlayerNews {
        let (seek, summons) = self.pairing.standing_of(player);
        let mut news = PlayerNews {
            sequence: 0,
            games: agenda.games(),
            nudges: agenda.nudges(),
            seek,
            call: agenda.call(),
            summons: summons.map(String::from),
        };
        let mut hasher = DefaultHasher::new();
        hasher.write(&serde_json::to_vec(&news).unwrap_or_default());
        news.sequence = hasher.finish() >> (u64::BITS - EXACT_BITS);
        news
    }
}

impl AsRef<Players> for News {
    fn as_ref(&self) -> &Players {
        &self.players
    }
}
