use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::routing::{get, post};
use serde_json::{Value, json};
use starhop_protocol::archive::ArchiveSearch;
use starhop_protocol::portal::PortalPage;
use utoipa_axum::router::OpenApiRouter;

use super::archive::search_id;
use super::service::Portal;
use crate::error::Answer;
use crate::http::Body;
use crate::players::Bearer;

/// They serve our own apps alone, and so are not in the OpenAPI document.
pub(crate) fn routes(portal: Arc<Portal>) -> OpenApiRouter {
    OpenApiRouter::new()
        .route("/api/portal/{*path}", get(page))
        .route("/api/archive/page", post(search_page))
        .with_state(portal)
}

async fn page(
    State(portal): State<Arc<Portal>>,
    bearer: Option<Bearer>,
    Path(path): Path<String>,
) -> Answer<Json<PortalPage>> {
    portal.page(&path, bearer).await.map(Json)
}

/// Names the page of a search. A search that is refused is so while its form is still open.
async fn search_page(
    State(portal): State<Arc<Portal>>,
    Body(search): Body<ArchiveSearch>,
) -> Answer<Json<Value>> {
    portal.lobby.search(&search).await?;
    Ok(Json(json!({ "id": search_id(&search) })))
}
