use std::path::PathBuf;
use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use sha2::{Digest, Sha256};
use utoipa_axum::router::OpenApiRouter;

use super::files::Files;
use crate::error::Answer;

/// The page finds everything relative to this, which is how it works under any sub-path.
const BASE: &str = r#"<base href="./">"#;
const BASE_OF_INVITATION: &str = r#"<base href="../">"#;
const ETAG_BYTES: usize = 12;

/// `root` is a folder to serve in place of the built-in files.
pub(crate) fn routes(root: Option<PathBuf>) -> OpenApiRouter {
    OpenApiRouter::new()
        .route("/", get(home))
        .routes(utoipa_axum::routes!(invitation))
        .route("/assets/{*path}", get(asset))
        .with_state(Arc::new(Files { root }))
}

async fn home(State(files): State<Arc<Files>>) -> Answer<Html<String>> {
    files.index().map(Html)
}

/// The page that an invitation links to.
#[utoipa::path(
    get, path = "/g/{id}",
    params(("id" = String, Path)),
    responses((status = 200, body = String, content_type = "text/html")),
)]
async fn invitation(State(files): State<Arc<Files>>) -> Answer<Html<String>> {
    Ok(Html(files.index()?.replacen(BASE, BASE_OF_INVITATION, 1)))
}

async fn asset(
    State(files): State<Arc<Files>>,
    Path(path): Path<String>,
    request: HeaderMap,
) -> Answer<Response> {
    let bytes = files.read(&path)?;
    let digest = Sha256::digest(&bytes);
    let tag = format!("\"{}\"", hex::encode(&digest[..ETAG_BYTES]));
    let known_tag = request.get(header::IF_NONE_MATCH);
    if known_tag.is_some_and(|known| *known == tag) {
        return Ok(StatusCode::NOT_MODIFIED.into_response());
    }
    let kind = mime_guess::from_path(&path).first_or_octet_stream();
    let headers = [
        (header::CONTENT_TYPE, kind.to_string()),
        (header::ETAG, tag),
    ];
    Ok((headers, bytes).into_response())
}
