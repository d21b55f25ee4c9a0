use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use starhop_protocol::accounts::{Done, RecoveryCodes};
use starhop_protocol::admin::{AdminAct, AdminInfo, NewReport};
use utoipa_axum::router::OpenApiRouter;

use super::service::Admins;
use crate::accounts::RecoveryCode;
use crate::error::Answer;
use crate::http::{Activity, Allowance, Body};
use crate::players::Caller;
use crate::uninterrupted::to_the_end;

pub(crate) fn routes(admins: Arc<Admins>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(utoipa_axum::routes!(report))
        .routes(utoipa_axum::routes!(admin_info, admin_act))
        .with_state(admins)
}

/// Complains of a player to the administrators.
#[utoipa::path(
    post, path = "/api/reports",
    request_body = NewReport,
    security(("token" = [])),
    responses((status = 200, body = Done)),
)]
async fn report(
    State(admins): State<Arc<Admins>>,
    allowance: Allowance,
    Caller(person): Caller,
    Body(report): Body<NewReport>,
) -> Answer<Json<Done>> {
    allowance.spend(Activity::Chat)?;
    admins.report(person.id, report).await?;
    Ok(Json(Done {}))
}

/// The open reports, the log and who is restricted. For administrators.
#[utoipa::path(
    get, path = "/api/admin",
    security(("token" = [])),
    responses((status = 200, body = AdminInfo)),
)]
async fn admin_info(
    State(admins): State<Arc<Admins>>,
    Caller(person): Caller,
) -> Answer<Json<AdminInfo>> {
    admins.info(&person.id).await.map(Json)
}

/// Carries out an act, and logs it. For administrators. Only a reset has a code in its answer.
#[utoipa::path(
    post, path = "/api/admin",
    request_body = AdminAct,
    security(("token" = [])),
    responses((status = 200, body = RecoveryCodes)),
)]
async fn admin_act(
    State(admins): State<Arc<Admins>>,
    Caller(person): Caller,
    Body(act): Body<AdminAct>,
) -> Answer<Json<RecoveryCodes>> {
    let code = to_the_end(async move { admins.act(person.id, act).await }).await?;
    let recovery_codes = code.into_iter().map(RecoveryCode::reveal).collect();
    Ok(Json(RecoveryCodes { recovery_codes }))
}
