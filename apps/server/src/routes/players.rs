use axum::Json;
use axum::extract::State;
use starhop_protocol::{Credentials, NewPlayer, Profile};
use starhop_table::{Player, printable};

use super::Shared;
use super::extract::{Address, Body, Caller};
use crate::database::new_secret;
use crate::error::{Answer, ApiError};
use crate::limits::Activity;

fn checked_name(request: &NewPlayer) -> Answer<String> {
    let name = printable(&request.name).trim().to_owned();
    let refusal = || {
        ApiError::invalid(format!(
            "a name has 1 to {} characters",
            Player::LONGEST_NAME
        ))
    };
    Some(name)
        .filter(|name| (1..=Player::LONGEST_NAME).contains(&name.chars().count()))
        .ok_or_else(refusal)
}

/// Makes a player: a name and a secret token.
#[utoipa::path(post, path = "/api/players", request_body = NewPlayer, responses((status = 200, body = Credentials)))]
pub(super) async fn create_player(
    State(app): Shared,
    Address(address): Address,
    Body(request): Body<NewPlayer>,
) -> Answer<Json<Credentials>> {
    let (name, token) = (checked_name(&request)?, new_secret::<24>());
    app.limits.allow(Activity::Creation, address)?;
    let player = app
        .save_player(
            &token,
            Profile {
                id: new_secret::<8>(),
                name,
            },
        )
        .await?;
    Ok(Json(Credentials {
        id: player.id,
        token,
    }))
}

/// Who the token belongs to.
#[utoipa::path(get, path = "/api/me", security(("token" = [])), responses((status = 200, body = Profile)))]
pub(super) async fn me(caller: Caller) -> Json<Profile> {
    Json(caller.player)
}

/// Changes the name used in games from now on.
#[utoipa::path(put, path = "/api/me", security(("token" = [])), request_body = NewPlayer,
    responses((status = 200, body = Profile)))]
pub(super) async fn rename(
    State(app): Shared,
    caller: Caller,
    Body(request): Body<NewPlayer>,
) -> Answer<Json<Profile>> {
    app.save_player(
        &caller.token,
        Profile {
            name: checked_name(&request)?,
            ..caller.player
        },
    )
    .await
    .map(Json)
}
