//! Puts the subjects together. No other module knows them all.

use std::sync::Arc;

use axum::Router;
use tokio::net::TcpListener;

use crate::careers::{self, Careers};
use crate::config::Config;
use crate::games::{self, Games};
use crate::http::{self, RateLimits};
use crate::limits::SLOW_CLIENT;
use crate::lobby::{self, Lobby};
use crate::players::{self, Players};
use crate::practice::{self, Practices};
use crate::shutdown::Shutdown;
use crate::society::Society;
use crate::storage::Database;
use crate::studies::{self, Studies};
use crate::thinking::{self, Coach, Computers, Pool};
use crate::{health, metrics, page, reference};

/// An open data folder, which no other server can use meanwhile.
///
/// ```
/// use starhop_server::{Config, Server};
///
/// let folder = tempfile::tempdir()?;
/// let config = Config::new(folder.path().into());
/// let _first = Server::open(config.clone())?;
/// assert!(Server::open(config).is_err());
/// # Ok::<(), anyhow::Error>(())
/// ```
pub struct Server {
    config: Config,
    database: Database,
    shutdown: Shutdown,
    rate_limits: Arc<RateLimits>,
    players: Arc<Players>,
    games: Arc<Games>,
    lobby: Arc<Lobby>,
    pool: Arc<Pool>,
    computers: Computers,
    coach: Arc<Coach>,
    careers: Arc<Careers>,
    studies: Arc<Studies>,
    practices: Arc<Practices>,
    society: Society,
}

impl Server {
    /// Opens the folder's database, creating it or bringing it up to date as needed.
    pub fn open(config: Config) -> anyhow::Result<Server> {
        let database = Database::open(&config.data, &config.time)?;
        let shutdown = Shutdown::new();
        let rate_limits = RateLimits::new(config.rate_limits, config.trusted_proxies.clone());
        let players = Arc::new(Players::new(database.clone()));
        let games = Games::new(&config, database.clone(), players.clone(), shutdown.clone());
        let lobby = Arc::new(Lobby::new(
            database.clone(),
            players.clone(),
            shutdown.clone(),
        ));
        let pool = Arc::new(Pool::new(config.thinkers));
        let computers = Computers::new(games.rooms().clone(), pool.clone(), config.time.clone());
        let coach = Arc::new(Coach::new(
            games.rooms().clone(),
            pool.clone(),
            players.clone(),
        ));
        let studies = Studies::new(
            database.clone(),
            games.rooms().clone(),
            coach.clone(),
            pool.clone(),
            players.clone(),
        );
        let practices = Practices::new(
            database.clone(),
            games.rooms().clone(),
            coach.clone(),
            pool.clone(),
            players.clone(),
        );

        let careers = Careers::new(
            database.clone(),
            games.rooms().clone(),
            pool.clone(),
            players.clone(),
        );
        let games = Arc::new(games);
        let careers = Arc::new(careers);
        let society = Society::new(&config, &database, &games, &careers, &lobby, &shutdown)?;
        Ok(Server {
            society,
            config,
            database,
            shutdown,
            rate_limits: Arc::new(rate_limits),
            players,
            games,
            lobby,
            pool,
            computers,
            coach,
            careers,
            studies: Arc::new(studies),
            practices: Arc::new(practices),
        })
    }

    /// Serves until `shutdown` is ready, then finishes the requests in hand and lets go of the
    /// folder.
    pub async fn serve(
        self,
        listener: TcpListener,
        shutdown: impl Future<Output = ()>,
    ) -> anyhow::Result<()> {
        let background = self.background_work().await?;
        let serving = http::serve(listener, self.router(), &self.rate_limits, &self.shutdown);
        let stopping = async {
            shutdown.await;
            self.shutdown.begin();
            // A client that never finishes its request must not hold the server up.
            tokio::time::sleep(SLOW_CLIENT).await;
        };
        tokio::select! {
            () = serving => {},
            () = stopping => {},
            () = background => {},
        }
        self.database.close().await;
        Ok(())
    }

    /// Subscribes to the games' events now, so that none is missed, and returns the endless work
    /// that no request sets off.
    async fn background_work(&self) -> anyhow::Result<impl Future<Output = ()>> {
        let feed = self.games.feed();
        let newest = feed.newest().await?;
        let lobby = self.lobby.follow(feed.subscribe(newest));
        let computers = self.computers.follow(feed.subscribe(newest));
        let society = self.society.background_work(move || feed.subscribe(newest));
        Ok(async {
            tokio::join!(
                society,
                lobby,
                computers,
                self.games.follow_renames(),
                games::sweep(self.games.rooms()),
                self.coach.keep_tidy(),
                self.studies.keep_tidy(),
                self.rate_limits.keep_tidy(),
            );
        })
    }

    fn router(&self) -> Router {
        let mut routes = http::base_routes()
            .merge(health::routes(self.config.time.clone()))
            .merge(players::routes(self.players.clone()))
            .merge(games::routes(self.games.clone()))
            .merge(lobby::routes(self.lobby.clone()))
            .merge(thinking::routes(self.coach.clone()))
            .merge(careers::routes(self.careers.clone()))
            .merge(studies::routes(self.studies.clone()))
            .merge(practice::routes(self.practices.clone()))
            .merge(self.society.routes())
            .merge(reference::routes())
            .merge(page::routes(self.config.web_root.clone()));
        if self.config.metrics {
            routes = routes.merge(metrics::routes(
                self.games.clone(),
                self.rate_limits.clone(),
                self.pool.clone(),
            ));
        }
        http::guarded(http::documented(routes), self.rate_limits.clone())
    }
}
