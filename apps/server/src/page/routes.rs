use std::path::PathBuf;
use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use serde_json::json;
use sha2::{Digest, Sha256};
use starhop_words::{say, text};
use utoipa_axum::router::OpenApiRouter;

use super::files::Files;
use super::link;
use super::qr::qr_code;
use crate::error::{Answer, ApiError};

/// The page finds everything relative to this, which is how it works under any sub-path.
const BASE: &str = r#"<base href="./">"#;
const ETAG_BYTES: usize = 12;

/// `root` is a folder to serve in place of the built-in files.
pub(crate) fn routes(root: Option<PathBuf>) -> OpenApiRouter {
    OpenApiRouter::new()
        .route("/", get(home))
        .routes(utoipa_axum::routes!(invitation))
        .route("/assets/{*path}", get(asset))
        .route("/manifest.webmanifest", get(manifest))
        .route("/service-worker.js", get(service_worker))
        .route("/api/qr", get(qr_code))
        .fallback(unknown)
        .with_state(Arc::new(Files { root }))
}

async fn home(State(files): State<Arc<Files>>) -> Answer<Html<String>> {
    files.index().map(Html)
}

/// What a phone needs in order to put the page on its home screen.
async fn manifest() -> impl IntoResponse {
    let icon = |size: u32| json!({ "src": format!("assets/icon-{size}.png"), "sizes": format!("{size}x{size}"), "purpose": "any maskable" });
    let manifest = json!({
        "name": say!("app-name"),
        "description": say!("page-description"),
        "start_url": "./",
        "display": "standalone",
        "background_color": "#f6f1e7",
        "icons": [icon(192), icon(512)],
    });
    (
        [(header::CONTENT_TYPE, "application/manifest+json")],
        manifest.to_string(),
    )
}

/// A worker reaches only the pages below its own address, so it is served from the root.
async fn service_worker(State(files): State<Arc<Files>>) -> Answer<impl IntoResponse> {
    Ok((
        [(header::CONTENT_TYPE, "text/javascript")],
        files.read("worker/service-worker.js")?,
    ))
}

/// The page that an invitation links to.
#[utoipa::path(
    get, path = "/g/{id}",
    params(("id" = String, Path)),
    responses((status = 200, body = String, content_type = "text/html")),
)]
async fn invitation(State(files): State<Arc<Files>>, address: Uri) -> Answer<Response> {
    page_at(&files, &address, StatusCode::OK)
}

/// Programs get a refusal. People get the page, which tells them that there is nothing here.
async fn unknown(State(files): State<Arc<Files>>, address: Uri) -> Answer<Response> {
    if address.path().split('/').nth(1) == Some("api") {
        return Err(ApiError::not_found(text!("api-no-such-route")));
    }
    page_at(&files, &address, StatusCode::NOT_FOUND)
}

fn page_at(files: &Files, address: &Uri, status: StatusCode) -> Answer<Response> {
    if let Some(redirect) = to_what_was_meant(address) {
        return Ok(redirect.into_response());
    }
    let base = format!(r#"<base href="{}">"#, link::root_from(address.path()));
    let page = files.index()?.replacen(BASE, &base, 1);
    Ok((status, Html(page)).into_response())
}

/// `None` if the address is tidy already, or means nothing.
fn to_what_was_meant(address: &Uri) -> Option<Redirect> {
    let meant = link::meant_by(address.path())?;
    if address.path().strip_prefix('/') == Some(&meant) {
        return None;
    }
    let root = link::root_from(address.path());
    Some(Redirect::temporary(&format!("{root}{meant}")))
}

async fn asset(
    State(files): State<Arc<Files>>,
    Path(path): Path<String>,
    address: Uri,
    request: HeaderMap,
) -> Response {
    let Ok(bytes) = files.read(&path) else {
        return unknown(State(files), address).await.into_response();
    };
    let digest = Sha256::digest(&bytes);
    let tag = format!("\"{}\"", hex::encode(&digest[..ETAG_BYTES]));
    if is_known(&tag, &request) {
        return (StatusCode::NOT_MODIFIED, [(header::ETAG, tag)]).into_response();
    }
    let kind = mime_guess::from_path(&path).first_or_octet_stream();
    let headers = [
        (header::CONTENT_TYPE, kind.to_string()),
        (header::ETAG, tag),
    ];
    (headers, bytes).into_response()
}

/// A proxy that compresses a file marks its tag as weak, and a cache may list several.
fn is_known(tag: &str, request: &HeaderMap) -> bool {
    let lists = request.get_all(header::IF_NONE_MATCH).iter();
    lists
        .flat_map(|list| list.to_str().unwrap_or("").split(','))
        .map(|known| known.trim().trim_start_matches("W/"))
        .any(|known| known == tag || known == "*")
}
