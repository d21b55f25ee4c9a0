//! The language in which a request is answered.

use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;
use starhop_words::Language;

/// Far more than a browser sends.
const LONGEST_HEADER: usize = 500;

/// A page cannot give a socket or a link a header, so `?lang=` comes before `Accept-Language`.
fn wanted(request: &Request) -> Language {
    let mut parameters = request.uri().query().unwrap_or_default().split('&');
    if let Some(tag) = parameters.find_map(|parameter| parameter.strip_prefix("lang=")) {
        return Language::first_of([tag]);
    }
    let header = request
        .headers()
        .get(header::ACCEPT_LANGUAGE)
        .and_then(|value| value.to_str().ok());
    let weighed = accept_language::parse_with_quality(
        header
            .filter(|tags| tags.len() <= LONGEST_HEADER)
            .unwrap_or_default(),
    );
    Language::first_of(
        weighed
            .iter()
            .filter(|(_, weight)| *weight > 0.0)
            .map(|(tag, _)| tag),
    )
}

pub(super) async fn in_wanted_language(request: Request, next: Next) -> Response {
    let mut response = wanted(&request).speak_during(next.run(request)).await;
    response
        .headers_mut()
        .append(header::VARY, HeaderValue::from_static("accept-language"));
    response
}
