use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use serde_json::{Map, Value};
use starhop_protocol::accounts::{
    AccountInfo, Done, PasswordChange, PasswordProof, RecoveryCodes, RecoveryRequest,
    SignInRequest, SignedIn,
};
use utoipa_axum::router::OpenApiRouter;

use super::service::Accounts;
use crate::error::Answer;
use crate::http::{Activity, Allowance, Body};
use crate::players::{Bearer, Caller, DeviceLabel};

pub(crate) fn routes(accounts: Arc<Accounts>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(utoipa_axum::routes!(account, register, delete_account))
        .routes(utoipa_axum::routes!(change_password))
        .routes(utoipa_axum::routes!(renew_codes))
        .routes(utoipa_axum::routes!(sign_in, sign_out))
        .routes(utoipa_axum::routes!(recover))
        .routes(utoipa_axum::routes!(end_device))
        .routes(utoipa_axum::routes!(replace_token))
        .routes(utoipa_axum::routes!(export))
        .with_state(accounts)
}

/// The caller's account, and their devices.
#[utoipa::path(
    get, path = "/api/account",
    security(("token" = [])),
    responses((status = 200, body = AccountInfo)),
)]
async fn account(
    State(accounts): State<Arc<Accounts>>,
    bearer: Bearer,
) -> Answer<Json<AccountInfo>> {
    accounts.info(&bearer).await.map(Json)
}

/// Gives the caller's player a sign-in. 409 if the name is taken, in any case or in letters that look alike.
#[utoipa::path(
    post, path = "/api/account",
    request_body = SignInRequest,
    security(("token" = [])),
    responses((status = 200, body = RecoveryCodes)),
)]
async fn register(
    State(accounts): State<Arc<Accounts>>,
    allowance: Allowance,
    Caller(person): Caller,
    Body(request): Body<SignInRequest>,
) -> Answer<Json<RecoveryCodes>> {
    allowance.spend(Activity::Enrolment)?;
    accounts.register(person, &request).await.map(Json)
}

/// Deletes the caller, guest or not. Their unfinished games are given up, and all stay without their name.
#[utoipa::path(
    delete, path = "/api/account",
    request_body = PasswordProof,
    security(("token" = [])),
    responses((status = 200, body = Done)),
)]
async fn delete_account(
    State(accounts): State<Arc<Accounts>>,
    bearer: Bearer,
    Body(proof): Body<PasswordProof>,
) -> Answer<Json<Done>> {
    accounts.delete(bearer.person, &proof.password).await?;
    Ok(Json(Done {}))
}

/// Changes the password, and signs out every other device.
#[utoipa::path(
    put, path = "/api/account/password",
    request_body = PasswordChange,
    security(("token" = [])),
    responses((status = 200, body = Done)),
)]
async fn change_password(
    State(accounts): State<Arc<Accounts>>,
    allowance: Allowance,
    bearer: Bearer,
    Body(change): Body<PasswordChange>,
) -> Answer<Json<Done>> {
    allowance.spend(Activity::Creation)?;
    accounts.change_password(bearer, &change).await?;
    Ok(Json(Done {}))
}

/// Makes new recovery codes in place of the old.
#[utoipa::path(
    post, path = "/api/account/recovery-codes",
    request_body = PasswordProof,
    security(("token" = [])),
    responses((status = 200, body = RecoveryCodes)),
)]
async fn renew_codes(
    State(accounts): State<Arc<Accounts>>,
    allowance: Allowance,
    Caller(person): Caller,
    Body(proof): Body<PasswordProof>,
) -> Answer<Json<RecoveryCodes>> {
    allowance.spend(Activity::Creation)?;
    accounts
        .renew_codes(person, &proof.password)
        .await
        .map(Json)
}

/// Signs in. 401 is the same for a wrong password and for a name that nobody has.
#[utoipa::path(
    post, path = "/api/sessions",
    request_body = SignInRequest,
    responses((status = 200, body = SignedIn)),
)]
async fn sign_in(
    State(accounts): State<Arc<Accounts>>,
    allowance: Allowance,
    caller: Option<Caller>,
    label: DeviceLabel,
    Body(request): Body<SignInRequest>,
) -> Answer<Json<SignedIn>> {
    allowance.spend(Activity::Creation)?;
    let caller = caller.map(|Caller(person)| person);
    accounts
        .sign_in(&request, caller, allowance.address(), label)
        .await
        .map(Json)
}

/// Ends the token that was sent.
#[utoipa::path(
    delete, path = "/api/sessions",
    security(("token" = [])),
    responses((status = 200, body = Done)),
)]
async fn sign_out(State(accounts): State<Arc<Accounts>>, bearer: Bearer) -> Answer<Json<Done>> {
    accounts.sign_out(bearer).await?;
    Ok(Json(Done {}))
}

/// Signs in with a recovery code, sets a new password and signs out every other device.
#[utoipa::path(
    post, path = "/api/sessions/recovery",
    request_body = RecoveryRequest,
    responses((status = 200, body = SignedIn)),
)]
async fn recover(
    State(accounts): State<Arc<Accounts>>,
    label: DeviceLabel,
    Body(request): Body<RecoveryRequest>,
) -> Answer<Json<SignedIn>> {
    accounts.recover(&request, label).await.map(Json)
}

/// Signs out one of the caller's devices, if it is not signed out already.
#[utoipa::path(
    delete, path = "/api/me/devices/{id}",
    params(("id" = String, Path)),
    security(("token" = [])),
    responses((status = 200, body = Done)),
)]
async fn end_device(
    State(accounts): State<Arc<Accounts>>,
    Caller(person): Caller,
    Path(id): Path<String>,
) -> Answer<Json<Done>> {
    accounts.end_device(&person.id, id).await?;
    Ok(Json(Done {}))
}

/// Makes a new token, whose first use ends all of the caller's others. So it replaces a private link that has leaked.
#[utoipa::path(
    post, path = "/api/me/token",
    security(("token" = [])),
    responses((status = 200, body = SignedIn)),
)]
async fn replace_token(
    State(accounts): State<Arc<Accounts>>,
    allowance: Allowance,
    Caller(person): Caller,
    label: DeviceLabel,
) -> Answer<Json<SignedIn>> {
    allowance.spend(Activity::Creation)?;
    accounts.replace_tokens(person, label).await.map(Json)
}

/// Everything that the server keeps of the caller.
#[utoipa::path(
    get, path = "/api/me/export",
    security(("token" = [])),
    responses((status = 200, body = Object)),
)]
async fn export(
    State(accounts): State<Arc<Accounts>>,
    allowance: Allowance,
    bearer: Bearer,
) -> Answer<Json<Map<String, Value>>> {
    allowance.spend(Activity::Creation)?;
    let mut all = accounts.export(bearer.person.id.clone()).await?;
    all.insert("id".to_owned(), bearer.person.id.to_string().into());
    all.insert("name".to_owned(), bearer.person.name.into());
    Ok(Json(all))
}
