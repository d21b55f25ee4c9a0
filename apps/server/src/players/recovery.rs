//! A cookie that holds a copy of a browser's tokens, since Safari erases a page's own storage after
//! a week away. No other route reads it, so a forged request can do nothing with it.
//!
//! Browsers share cookies between ports and let sub-domains set each other's, so:
//!
//! - The cookie is named after the origin that asks, and another origin is never given it.
//! - On https a second cookie, which only this very host can set, says which one is ours.
//! - A cookie that cannot be told from a planted one is handed over as contested.

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use axum::response::{AppendHeaders, IntoResponse};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use starhop_words::text;

use crate::error::{Answer, ApiError};
use crate::http::Body;

/// It serves the page alone, and so is not in the OpenAPI document.
pub(super) const ROUTE: &str = "/api/recovery";
/// The page's path, which a proxy hides from us. No form can send such a header, and another
/// origin's script would need a permission that we never give.
const PAGE_HEADER: &str = "starhop-page";
/// The longest that browsers allow.
const LIFETIME: Duration = Duration::days(400);
/// These two keep a cookie within the 4 KiB that browsers store.
const MOST_TOKENS: usize = 50;
const LONGEST_TOKEN: usize = 64;
const SEPARATOR: &str = ".";
const DIGEST_BYTES: usize = 16;

#[derive(Deserialize, Serialize)]
pub(super) struct Kept {
    tokens: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct Recovered {
    tokens: Vec<String>,
    /// Whether another site may have planted some of them.
    contested: bool,
}

/// Where the page that asks is, as its browser sees it.
pub(super) struct Page {
    origin: String,
    /// Begins and ends with a slash.
    path: String,
}

impl<S: Send + Sync> FromRequestParts<S> for Page {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Answer<Page> {
        Page::asking(&parts.headers)
            .ok_or_else(|| ApiError::forbidden("foreign_page", text!("api-recovery-foreign")))
    }
}

impl Page {
    fn asking(headers: &HeaderMap) -> Option<Page> {
        // Browsers say this only on https.
        let site = headers.get("sec-fetch-site");
        if site.is_some_and(|site| site != "same-origin") {
            return None;
        }
        let origin = headers.get(header::ORIGIN)?.to_str().ok()?;
        let path = headers.get(PAGE_HEADER)?.to_str().ok()?;
        let is_web_origin = origin.starts_with("http://") || origin.starts_with("https://");
        let is_folder = path.starts_with('/') && path.ends_with('/') && !path.contains(';');
        if !is_web_origin || !is_folder {
            return None;
        }
        Some(Page {
            origin: origin.to_owned(),
            path: path.to_owned(),
        })
    }

    fn is_secure(&self) -> bool {
        self.origin.starts_with("https://")
    }

    fn name_after(&self, prefix: &str) -> String {
        let address = format!("{}{}", self.origin, self.path);
        format!("{prefix}starhop-{}", digest(&address))
    }

    fn tokens_name(&self) -> String {
        self.name_after(if self.is_secure() { "__Secure-" } else { "" })
    }

    /// A cookie with this prefix must have the path `/`, so it gets a digest and not the tokens.
    fn seal_name(&self) -> String {
        self.name_after("__Host-")
    }

    fn cookie(&self, name: String, value: String, path: String) -> String {
        Cookie::build((name, value))
            .path(path)
            .http_only(true)
            .secure(self.is_secure())
            .same_site(SameSite::Strict)
            .max_age(LIFETIME)
            .to_string()
    }
}

/// Sets the cookie. The tokens are not looked up, since the server may be on the wrong data.
pub(super) async fn keep(page: Page, Body(kept): Body<Kept>) -> Answer<impl IntoResponse> {
    let is_in_range = (1..=MOST_TOKENS).contains(&kept.tokens.len());
    if !is_in_range || !kept.tokens.iter().all(|token| is_token(token)) {
        let reason = text!("api-recovery-tokens", most = MOST_TOKENS);
        return Err(ApiError::invalid(reason));
    }
    let value = kept.tokens.join(SEPARATOR);
    let mut cookies = Vec::new();
    if page.is_secure() {
        cookies.push(page.cookie(page.seal_name(), digest(&value), "/".to_owned()));
    }
    let path = format!("{}{ROUTE}", page.path.trim_end_matches('/'));
    cookies.push(page.cookie(page.tokens_name(), value, path));
    let headers = cookies.into_iter().map(|line| (header::SET_COOKIE, line));
    Ok((AppendHeaders(headers), Json(kept)))
}

/// Hands the cookie's tokens to the page.
pub(super) async fn recover(page: Page, headers: HeaderMap) -> Json<Recovered> {
    let values = cookies_named(&headers, &page.tokens_name());
    let own = if page.is_secure() {
        let seals = cookies_named(&headers, &page.seal_name());
        values.iter().find(|value| seals.contains(&digest(value)))
    } else if let [only] = values.as_slice() {
        Some(only)
    } else {
        None
    };
    Json(match own {
        Some(value) => Recovered {
            tokens: tokens_in(value).collect(),
            contested: false,
        },
        None => Recovered {
            tokens: values.iter().flat_map(|value| tokens_in(value)).collect(),
            contested: !values.is_empty(),
        },
    })
}

fn cookies_named(headers: &HeaderMap, name: &str) -> Vec<String> {
    let mut values = Vec::new();
    for line in headers.get_all(header::COOKIE) {
        // Another site's cookie in the same line need not be ASCII.
        let line = String::from_utf8_lossy(line.as_bytes());
        for cookie in Cookie::split_parse(line).flatten() {
            if cookie.name() == name {
                values.push(cookie.value().to_owned());
            }
        }
    }
    values
}

fn tokens_in(value: &str) -> impl Iterator<Item = String> {
    let tokens = value.split(SEPARATOR).filter(|token| is_token(token));
    tokens.take(MOST_TOKENS).map(str::to_owned)
}

fn is_token(text: &str) -> bool {
    let is_in_range = (1..=LONGEST_TOKEN).contains(&text.len());
    is_in_range && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

fn digest(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..DIGEST_BYTES])
}
