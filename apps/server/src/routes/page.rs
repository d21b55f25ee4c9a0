//! The page, built into the binary.

use std::borrow::Cow;

use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};

use super::Shared;
use crate::app::App;
use crate::error::{Answer, ApiError};
use crate::page_words;

#[derive(rust_embed::Embed)]
#[folder = "web"]
struct Web;

/// The page finds everything relative to this, which is how it works under any sub-path.
const BASE: &str = r#"<base href="./">"#;
const WORDS: &str = "words.json";

fn read(app: &App, path: &str) -> Answer<Cow<'static, [u8]>> {
    if path == WORDS {
        return Ok(page_words::JSON.as_bytes().into());
    }
    let bytes = match &app.config.web_root {
        Some(_)
            if path.split('/').any(|part| {
                part.is_empty() || part.starts_with('.') || part.contains(['\\', ':'])
            }) =>
        {
            None
        }
        Some(root) => std::fs::read(root.join(path)).ok().map(Cow::Owned),
        None => Web::get(path).map(|file| file.data),
    };
    bytes.ok_or_else(|| ApiError::not_found("file"))
}

pub(super) async fn home(State(app): Shared) -> Answer<Html<String>> {
    Ok(Html(page_words::fill_in(&String::from_utf8_lossy(&read(
        &app,
        "index.html",
    )?))))
}

/// The page that an invitation links to.
#[utoipa::path(get, path = "/g/{id}", params(("id" = String, Path)), responses((status = 200, body = String, content_type = "text/html")))]
pub(super) async fn invitation(app: Shared) -> Answer<Html<String>> {
    Ok(Html(home(app).await?.0.replacen(
        BASE,
        r#"<base href="../">"#,
        1,
    )))
}

pub(super) async fn asset(
    State(app): Shared,
    Path(path): Path<String>,
    request: HeaderMap,
) -> Answer<Response> {
    let bytes = read(&app, &path)?;
    let tag = format!(
        "\"{}\"",
        hex::encode(&<sha2::Sha256 as sha2::Digest>::digest(&bytes)[..12])
    );
    if request
        .get(header::IF_NONE_MATCH)
        .is_some_and(|known| *known == tag)
    {
        return Ok(StatusCode::NOT_MODIFIED.into_response());
    }
    let kind = mime_guess::from_path(&path)
        .first_or_octet_stream()
        .to_string();
    Ok(([(header::CONTENT_TYPE, kind), (header::ETAG, tag)], bytes).into_response())
}
