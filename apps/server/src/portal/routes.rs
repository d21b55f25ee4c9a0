use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::routing::get;
use starhop_protocol::portal::PortalPage;
use utoipa_axum::router::OpenApiRouter;

use super::service::Portal;
use crate::error::Answer;
use crate::players::Bearer;

/// It serves our own apps alone, and so is not in the OpenAPI document.
pub(crate) fn routes(portal: Arc<Portal>) -> OpenApiRouter {
    OpenApiRouter::new()
        .route("/api/portal/{*path}", get(page))
        .with_state(portal)
}

async fn page(
    State(portal): State<Arc<Portal>>,
    bearer: Option<Bearer>,
    Path(path): Path<String>,
) -> Answer<Json<PortalPage>> {
    portal.page(&path, bearer).await.map(Json)
}
