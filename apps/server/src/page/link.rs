//! What an address was meant to be. Chat programs add punctuation to links, and people retype them.

use percent_encoding::percent_decode_str;

use crate::ids::GameId;

/// The way from `path` back to the page's root. It is relative, so it works under any sub-path.
pub(super) fn root_from(path: &str) -> String {
    match path.matches('/').count() {
        0 | 1 => "./".to_owned(),
        slashes => "../".repeat(slashes - 1),
    }
}

/// The address that `path` stands for, from the page's root, if it can be told.
pub(super) fn meant_by(path: &str) -> Option<String> {
    let path = percent_decode_str(path).decode_utf8_lossy().to_lowercase();
    if !path.contains(char::is_alphanumeric) {
        return Some(String::new());
    }
    let id = path.strip_prefix("/g/")?.get(..GameId::LENGTH)?;
    let is_id = id.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_id.then(|| format!("g/{id}"))
}
