use std::sync::Arc;

use starhop_career::{Filter, filter_choices};
use starhop_format::Scoresheet;
use starhop_protocol::PublishedListings;
use tokio::sync::watch;

use super::listed::ListedGame;
use super::queries::ListStore;
use crate::error::Answer;
use crate::games::{Event, EventKind, Subscription};
use crate::http::{AppAge, Waiting};
use crate::ids::PlayerId;
use crate::limits::{OWN_GAMES_FILTERED, OWN_GAMES_LISTED};
use crate::players::Players;
use crate::sequence::Sequence;
use crate::shutdown::Shutdown;
use crate::storage::Database;

/// The lists, and the number that tells a client when the public one has changed.
pub(crate) struct Lobby {
    pub(super) store: ListStore,
    players: Arc<Players>,
    shutdown: Shutdown,
    sequence: Sequence,
    latest: watch::Sender<u64>,
}

impl Lobby {
    pub(crate) fn new(database: Database, players: Arc<Players>, shutdown: Shutdown) -> Lobby {
        let sequence = database.sequence();
        Lobby {
            store: ListStore(database),
            players,
            shutdown,
            latest: watch::Sender::new(sequence.next()),
            sequence,
        }
    }

    /// Keeps telling those who wait of each change. Never returns.
    pub(crate) async fn follow(&self, mut events: Subscription) {
        loop {
            if changes_lobby(&events.next().await) {
                self.latest.send_replace(self.sequence.next());
            }
        }
    }

    pub(super) async fn wait_for_news(&self, waiting: &Waiting) {
        let news = self.latest.subscribe();
        waiting
            .for_news(news, |&sequence| sequence, &self.shutdown)
            .await;
    }

    pub(super) async fn public_games(
        &self,
        filter: &Filter,
        app: AppAge,
    ) -> Answer<PublishedListings> {
        self.listings(self.store.public_games(), None, filter, app)
            .await
    }

    pub(super) async fn games_of(
        &self,
        player: PlayerId,
        filter: &Filter,
        app: AppAge,
    ) -> Answer<PublishedListings> {
        let most = if filter.keeps_all() {
            OWN_GAMES_LISTED
        } else {
            OWN_GAMES_FILTERED
        };
        let games = self.store.games_of(player.clone(), most);
        self.listings(games, Some(&player), filter, app).await
    }

    /// The sequence is read before the games, so that it never claims news that they lack.
    async fn listings(
        &self,
        games: impl Future<Output = Answer<Vec<ListedGame>>>,
        reader: Option<&PlayerId>,
        filter: &Filter,
        app: AppAge,
    ) -> Answer<PublishedListings> {
        let sequence = *self.latest.borrow();
        let games = games.await?;
        let sheets: Vec<Scoresheet> = games.iter().map(ListedGame::scoresheet).collect();
        let seen = games
            .iter()
            .zip(&sheets)
            .map(|(game, sheet)| (game, game.seen_by(reader, sheet)));
        let choices = filter_choices(seen.clone().map(|(_, listed)| listed));
        let listings = seen
            .filter(|&(_, listed)| filter.keeps(listed))
            .filter_map(|(game, _)| game.listing_for(app))
            .take(OWN_GAMES_LISTED as usize);
        Ok(PublishedListings::new(
            sequence,
            listings.collect(),
            choices,
        ))
    }
}

impl AsRef<Players> for Lobby {
    fn as_ref(&self) -> &Players {
        &self.players
    }
}

/// Moves are left out, or a busy server would answer every waiting client for each of them.
fn changes_lobby(event: &Event) -> bool {
    let is_news = matches!(
        event.kind,
        EventKind::Created | EventKind::Seated | EventKind::Ended
    );
    event.is_public && is_news
}
