use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;

/// What a `User-Agent` may hold, and the name that it stands for. Each also claims to be those after it.
const PROGRAMS: [(&str, &str); 7] = [
    ("starhop/", "Starhop"),
    ("Edg", "Edge"),
    ("Firefox/", "Firefox"),
    ("FxiOS/", "Firefox"),
    ("Chrome/", "Chrome"),
    ("CriOS/", "Chrome"),
    ("Safari/", "Safari"),
];
const SYSTEMS: [(&str, &str); 7] = [
    ("iPhone", "iPhone"),
    ("iPad", "iPad"),
    ("Android", "Android"),
    ("CrOS", "ChromeOS"),
    ("Windows", "Windows"),
    ("Mac", "Mac"),
    ("Linux", "Linux"),
];

/// Enough for someone to know their own device by, such as `Firefox, Android`. It may be empty.
#[derive(Clone)]
pub(crate) struct DeviceLabel(pub(super) String);

impl<S: Sync> FromRequestParts<S> for DeviceLabel {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<DeviceLabel, Infallible> {
        let agent = parts.headers.get(header::USER_AGENT);
        let agent = agent
            .and_then(|agent| agent.to_str().ok())
            .unwrap_or_default();
        let mut names = Vec::new();
        for table in [PROGRAMS, SYSTEMS] {
            let found = table.into_iter().find(|(sign, _)| agent.contains(sign));
            names.extend(found.map(|(_, name)| name));
        }
        Ok(DeviceLabel(names.join(", ")))
    }
}
