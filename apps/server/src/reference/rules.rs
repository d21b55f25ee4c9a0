use axum::Json;
use axum::extract::Query;
use serde::Deserialize;
use starhop_protocol::{ChoicesInfo, ChoicesRequest, PublishedRules};
use starhop_rules::{Hole, Position, Rules};
use starhop_words::text;
use utoipa::IntoParams;

use crate::error::{Answer, ApiError};
use crate::http::Body;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct RulesQuery {
    rules: String,
    /// Changes the rules to the nearest number of players that they allow.
    players: Option<usize>,
    /// Whether each team is one player's, which decides which of `tables` is `current`.
    sets_each: Option<bool>,
}

/// Describes a set of rules, with the valid changes to it.
#[utoipa::path(
    get, path = "/api/rules",
    params(RulesQuery),
    responses((status = 200, body = PublishedRules)),
)]
pub(super) async fn rules(Query(query): Query<RulesQuery>) -> Answer<Json<PublishedRules>> {
    let mut rules = read_rules(&query.rules)?;
    if let Some(players) = query.players {
        rules = rules.for_players(players);
    }
    Ok(Json(PublishedRules::of(
        rules,
        query.sets_each.unwrap_or(false),
    )))
}

/// Where a picked piece, or a chain so far, can go. 422 says why a path is not allowed.
#[utoipa::path(
    post, path = "/api/choices",
    request_body = ChoicesRequest,
    responses((status = 200, body = ChoicesInfo)),
)]
pub(super) async fn choices(Body(request): Body<ChoicesRequest>) -> Answer<Json<ChoicesInfo>> {
    let rules = read_rules(&request.rules)?;
    let position =
        Position::parse(rules, &request.position).map_err(|bad| ApiError::invalid(bad.text()))?;
    let path = read_path(&request.path)?;
    let choices = position
        .choices(&path)
        .map_err(|illegal| ApiError::illegal(illegal.text()))?;
    Ok(Json(ChoicesInfo::of(&choices)))
}

pub(super) fn read_rules(text: &str) -> Answer<Rules> {
    text.parse::<Rules>()
        .map_err(|bad| ApiError::invalid(bad.text()))
}

fn read_path(names: &[String]) -> Answer<Vec<Hole>> {
    let mut path = Vec::new();
    for name in names {
        let hole = name.parse::<Hole>();
        path.push(hole.map_err(|unreadable| ApiError::invalid(unreadable.text()))?);
    }
    if path.len() > Hole::COUNT {
        return Err(ApiError::invalid(text!("api-path-too-long")));
    }
    Ok(path)
}
