//! Puts together the subjects that are about people rather than one game.

use std::sync::Arc;

use utoipa_axum::router::OpenApiRouter;

use crate::accounts::{self, Accounts};
use crate::admin::{self, Admins};
use crate::careers::Careers;
use crate::config::Config;
use crate::games::{Games, Subscription};
use crate::lobby::Lobby;
use crate::news::{self, News};
use crate::online::Online;
use crate::pairing::{self, Pairing};
use crate::portal::{self, Portal};
use crate::profiles::{self, Profiles};
use crate::push::{self, Push};
use crate::shutdown::Shutdown;
use crate::storage::Database;
use crate::tournaments::{self, Tournaments};

pub(crate) struct Society {
    online: Arc<Online>,
    news: Arc<News>,
    push: Arc<Push>,
    /// It holds the subjects that it shows.
    portal: Arc<Portal>,
}

impl Society {
    pub(crate) fn new(
        config: &Config,
        database: &Database,
        games: &Arc<Games>,
        careers: &Arc<Careers>,
        lobby: &Arc<Lobby>,
        shutdown: &Shutdown,
    ) -> anyhow::Result<Society> {
        let players = &games.players;
        let time = &config.time;
        let online = Arc::new(Online::new(time.clone()));
        let profiles = Arc::new(Profiles::new(
            database.clone(),
            players.clone(),
            online.clone(),
        ));
        let pairing = Arc::new(Pairing::new(
            database.clone(),
            games.clone(),
            careers.clone(),
            profiles.clone(),
            online.clone(),
            time.clone(),
        ));
        let news = News::new(
            database.clone(),
            players.clone(),
            pairing.clone(),
            online.clone(),
            time.clone(),
            shutdown.clone(),
        );
        let push = Push::new(config, database.clone(), players.clone(), online.clone());
        let tournaments = Arc::new(Tournaments::new(
            database.clone(),
            games.clone(),
            time.clone(),
        ));
        let portal = Portal {
            accounts: Arc::new(Accounts::new(
                config,
                database.clone(),
                games.clone(),
                tournaments.clone(),
            )?),
            admins: Arc::new(Admins::new(
                database.clone(),
                games.clone(),
                tournaments.clone(),
            )),
            games: games.clone(),
            lobby: lobby.clone(),
            pairing,
            profiles,
            tournaments,
        };
        Ok(Society {
            online,
            news: Arc::new(news),
            push: Arc::new(push),
            portal: Arc::new(portal),
        })
    }

    /// Subscribes now, and returns the endless work that no request sets off.
    pub(crate) fn background_work<F: Fn() -> Subscription>(
        &self,
        subscribe: F,
    ) -> impl Future<Output = ()> + use<'_, F> {
        let news = self.news.follow(subscribe());
        let push = self.push.follow(subscribe());
        let tournaments = self.portal.tournaments.keep_running(subscribe());
        async {
            tokio::join!(
                news,
                push,
                tournaments,
                self.online.keep_tidy(),
                self.portal.accounts.keep_erasing(),
                self.portal.pairing.keep_pairing(),
            );
        }
    }

    pub(crate) fn routes(&self) -> OpenApiRouter {
        let portal = &self.portal;
        accounts::routes(portal.accounts.clone())
            .merge(admin::routes(portal.admins.clone()))
            .merge(pairing::routes(portal.pairing.clone()))
            .merge(profiles::routes(portal.profiles.clone()))
            .merge(tournaments::routes(portal.tournaments.clone()))
            .merge(news::routes(self.news.clone()))
            .merge(push::routes(self.push.clone()))
            .merge(portal::routes(portal.clone()))
    }
}
