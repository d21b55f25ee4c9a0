use axum::Json;
use axum::extract::{Query, State};
use serde::Deserialize;
use starhop_protocol::{Listings, RulesInfo, ServerInfo};
use starhop_rules::Rules;
use tokio::sync::watch;
use utoipa::IntoParams;

use super::Shared;
use super::extract::Caller;
use crate::app::App;
use crate::error::{Answer, ApiError};
use crate::limits::LONG_POLL;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Waiting {
    /// Waits up to 25 seconds for a sequence other than this one.
    pub(super) after: Option<u64>,
}

impl Waiting {
    pub(super) async fn for_news<T>(
        &self,
        app: &App,
        news: &watch::Sender<T>,
        sequence: impl Fn(&T) -> u64,
    ) {
        let mut news = news.subscribe();
        let changed = async {
            drop(
                news.wait_for(|news| Some(sequence(news)) != self.after)
                    .await,
            )
        };
        tokio::select! { _ = tokio::time::timeout(LONG_POLL, changed) => {}, () = app.closed() => {} }
    }
}

/// The newest public games that are not over, begun in the last 30 days.
#[utoipa::path(get, path = "/api/lobby", params(Waiting), responses((status = 200, body = Listings)))]
pub(super) async fn lobby(
    State(app): Shared,
    Query(waiting): Query<Waiting>,
) -> Answer<Json<Listings>> {
    waiting
        .for_news(&app, &app.lobby, |&sequence| sequence)
        .await;
    let sequence = *app.lobby.borrow();
    Ok(Json(Listings {
        sequence,
        games: app.database.lobby().await?,
    }))
}

/// The caller's games.
#[utoipa::path(get, path = "/api/me/games", security(("token" = [])), responses((status = 200, body = Listings)))]
pub(super) async fn my_games(State(app): Shared, caller: Caller) -> Answer<Json<Listings>> {
    let sequence = *app.lobby.borrow();
    Ok(Json(Listings {
        sequence,
        games: app.database.games_of(&caller.player.id).await?,
    }))
}

/// What a new game on this server can be.
#[utoipa::path(get, path = "/api/server", responses((status = 200, body = ServerInfo)))]
pub(super) async fn server(State(app): Shared) -> Json<ServerInfo> {
    Json(ServerInfo::new(app.config.create_key.is_some()))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct RulesQuery {
    rules: String,
    /// Changes the rules to the nearest number of players that they allow.
    players: Option<usize>,
}

/// Describes a set of rules, with the valid changes to it.
#[utoipa::path(get, path = "/api/rules", params(RulesQuery), responses((status = 200, body = RulesInfo)))]
pub(super) async fn rules(Query(query): Query<RulesQuery>) -> Answer<Json<RulesInfo>> {
    let rules: Rules = query.rules.parse().map_err(ApiError::invalid)?;
    Ok(Json(RulesInfo::of(
        query
            .players
            .map_or(rules, |players| rules.for_players(players)),
    )))
}
