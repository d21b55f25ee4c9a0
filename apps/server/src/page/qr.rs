//! The QR code of a link. Only the page knows the address by which the server is reached.

use axum::extract::Query;
use axum::http::header;
use axum::response::IntoResponse;
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;
use starhop_words::text;

use crate::error::{Answer, ApiError};

const LONGEST_LINK: usize = 300;

#[derive(Deserialize)]
pub(super) struct Wanted {
    link: String,
}

pub(super) async fn qr_code(Query(Wanted { link }): Query<Wanted>) -> Answer<impl IntoResponse> {
    let code = Some(link)
        .filter(|link| link.len() <= LONGEST_LINK)
        .and_then(|link| QrCode::new(link).ok());
    let code =
        code.ok_or_else(|| ApiError::invalid(text!("api-link-too-long", bytes = LONGEST_LINK)))?;
    Ok((
        [(header::CONTENT_TYPE, "image/svg+xml")],
        code.render::<svg::Color<'_>>().build(),
    ))
}
