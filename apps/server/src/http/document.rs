//! The OpenAPI document, which is generated from the handlers.

use axum::routing::get;
use axum::{Json, Router};
use starhop_protocol::people::NewsRequest;
use starhop_protocol::portal::PortalPage;
use starhop_protocol::{
    Chat, ClientFrame, ClientMessage, Failure, HintInfo, Listings, ReviewInfo, ReviewProgress,
    ServerFrame, ServerMessage,
};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, OpenApi, Ref, ResponseBuilder, Server};
use utoipa_axum::router::OpenApiRouter;

#[derive(utoipa::OpenApi)]
#[openapi(
    info(
        title = "Starhop",
        description = "Online Chinese Checkers. Every error is a 4xx or 503 with a `Failure`."
    ),
    components(schemas(
        // No route names these as its body.
        Failure, ClientFrame, ClientMessage, ServerFrame, NewsRequest, PortalPage,
        // The first release named these, and the document may only grow.
        ServerMessage, Chat, Listings, HintInfo, ReviewInfo, ReviewProgress,
    ))
)]
struct Document;

/// What the subjects' routes are added to.
pub(crate) fn base_routes() -> OpenApiRouter {
    let document = <Document as utoipa::OpenApi>::openapi();
    OpenApiRouter::with_openapi(document)
}

/// The routes, and one more that serves their document.
pub(crate) fn documented(routes: OpenApiRouter) -> Router {
    let (router, mut document) = routes.split_for_parts();
    add_what_all_routes_share(&mut document);
    // Relative to the document's own address, so it is right under any sub-path.
    document.servers = Some(vec![Server::new("..")]);
    router.route("/api/openapi.json", get(Json(document)))
}

/// That is the token, and the shape of errors.
fn add_what_all_routes_share(document: &mut OpenApi) {
    let token = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    let components = document.components.get_or_insert_default();
    components.add_security_scheme("token", token);
    document.info.license = None;

    let failure = Content::new(Some(Ref::from_schema_name("Failure")));
    let refusal = ResponseBuilder::new()
        .description("A refusal")
        .content("application/json", failure)
        .build();
    for path in document.paths.paths.values_mut() {
        let operations = [
            &mut path.get,
            &mut path.post,
            &mut path.put,
            &mut path.delete,
        ];
        for operation in operations.into_iter().flatten() {
            let responses = &mut operation.responses.responses;
            responses.insert("default".into(), refusal.clone().into());
            operation.tags = None;
        }
    }
}
