use std::borrow::Cow;
use std::path::{Path, PathBuf};

use starhop_words::text;

use super::words;
use crate::error::{Answer, ApiError};

/// The one file that is made from the catalogue.
const WORDS: &str = "words.json";

#[derive(rust_embed::Embed)]
#[folder = "web"]
struct BuiltIn;

/// The page's files.
pub(super) struct Files {
    /// A folder to read them from, in place of those that are built in.
    pub(super) root: Option<PathBuf>,
}

impl Files {
    pub(super) fn read(&self, path: &str) -> Answer<Cow<'static, [u8]>> {
        if path == WORDS {
            return Ok(words::json().as_bytes().into());
        }
        let bytes = match &self.root {
            Some(root) => read_within(root, path).map(Cow::Owned),
            None => BuiltIn::get(path).map(|file| file.data),
        };
        bytes.ok_or_else(|| ApiError::not_found(text!("api-no-such-file")))
    }

    /// The HTML, with its words filled in.
    pub(super) fn index(&self) -> Answer<String> {
        let template = self.read("index.html")?;
        Ok(words::fill_in(&String::from_utf8_lossy(&template)))
    }
}

fn read_within(root: &Path, path: &str) -> Option<Vec<u8>> {
    let could_leave_root = path
        .split('/')
        .any(|part| part.is_empty() || part.starts_with('.') || part.contains(['\\', ':']));
    if could_leave_root {
        return None;
    }
    std::fs::read(root.join(path)).ok()
}
