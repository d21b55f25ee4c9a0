//! The HTTP interface. Its OpenAPI document is generated from these handlers.

mod coach;
mod extract;
mod games;
mod lists;
mod page;
mod players;
mod socket;

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use starhop_protocol::{ClientMessage, Failure, ServerFrame, ServerMessage};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, Ref, ResponseBuilder};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;
use crate::error::ApiError;
use crate::limits::{Activity, BODY_BYTES};
use extract::Address;

type Shared = State<Arc<App>>;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
                      connect-src 'self'; base-uri 'self'; form-action 'none'; frame-ancestors 'none'";

#[derive(utoipa::OpenApi)]
#[openapi(
    info(
        title = "Starhop",
        description = "Online Chinese Checkers. Every error is a 4xx or 503 with a `Failure`."
    ),
    components(schemas(Failure, ClientMessage, ServerFrame, ServerMessage))
)]
struct Document;

pub(crate) fn router(app: &Arc<App>) -> Router {
    let (router, document) = OpenApiRouter::with_openapi(<Document as utoipa::OpenApi>::openapi())
        .routes(routes!(players::create_player))
        .routes(routes!(players::me, players::rename))
        .routes(routes!(lists::my_games))
        .routes(routes!(lists::lobby))
        .routes(routes!(lists::server))
        .routes(routes!(lists::rules))
        .routes(routes!(games::create_game))
        .routes(routes!(games::game))
        .routes(routes!(games::join))
        .routes(routes!(games::play))
        .routes(routes!(games::command))
        .routes(routes!(games::chat))
        .routes(routes!(games::record))
        .routes(routes!(games::position))
        .routes(routes!(socket::connect))
        .routes(routes!(coach::choices))
        .routes(routes!(coach::hint))
        .routes(routes!(coach::review))
        .routes(routes!(coach::exercises))
        .routes(routes!(coach::attempt))
        .routes(routes!(page::invitation))
        .routes(routes!(health))
        .split_for_parts();
    let mut router = router
        .route("/api/openapi.json", get(Json(completed(document))))
        .route("/", get(page::home))
        .route("/assets/{*path}", get(page::asset));
    if app.config.metrics {
        router = router.route(
            "/metrics",
            get(async |State(app): Shared| app.metrics.text(&app)),
        );
    }
    router
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .layer(from_fn_with_state(app.clone(), guard))
        .with_state(app.clone())
}

/// Adds what is the same for every route: the token and the shape of errors.
fn completed(mut document: utoipa::openapi::OpenApi) -> utoipa::openapi::OpenApi {
    let token = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document
        .components
        .get_or_insert_default()
        .add_security_scheme("token", token);
    document.info.license = None;
    let content = Content::new(Some(Ref::from_schema_name("Failure")));
    let refusal = ResponseBuilder::new()
        .description("A refusal")
        .content("application/json", content)
        .build();
    for operation in document
        .paths
        .paths
        .values_mut()
        .flat_map(|path| [&mut path.get, &mut path.post, &mut path.put])
        .flatten()
    {
        operation
            .responses
            .responses
            .insert("default".into(), refusal.clone().into());
        operation.tags = None;
    }
    document
}

/// Whether the server is up.
#[utoipa::path(get, path = "/healthz", responses((status = 200)))]
async fn health() -> &'static str {
    "ok\n"
}

/// Limits the rate, gives the framework's own refusals our shape, and sets the security headers.
async fn guard(
    State(app): Shared,
    Address(address): Address,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match app.limits.allow(Activity::Request, address) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    let status = response.status();
    if status.is_client_error()
        && response
            .headers()
            .get(header::CONTENT_TYPE)
            .is_none_or(|kind| kind != "application/json")
    {
        let name = status
            .canonical_reason()
            .unwrap_or("refused")
            .to_lowercase();
        let body = axum::body::to_bytes(response.into_body(), BODY_BYTES)
            .await
            .unwrap_or_default();
        let message = if body.is_empty() {
            name.as_str().into()
        } else {
            String::from_utf8_lossy(&body)
        };
        response = ApiError::new(status, &name.replace(' ', "_"), message).into_response();
    }
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        response
            .headers_mut()
            .insert(name, HeaderValue::from_static(value));
    }
    response
}
