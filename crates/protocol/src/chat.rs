//! A game's chat, with the lines that only partners can read.

use serde::{Deserialize, Serialize};

use crate::ChatLine;

/// A chat line as the server sends it: every field of a `ChatLine`, and more.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct PublishedChatLine {
    #[serde(flatten)]
    pub line: ChatLine,
    /// Only those who were on the speaker's side when it was said can read it.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub for_partners: bool,
}

impl PublishedChatLine {
    #[doc(hidden)]
    pub fn new(line: ChatLine, for_partners: bool) -> PublishedChatLine {
        PublishedChatLine { line, for_partners }
    }
}

/// The newest lines that the caller may read, oldest first. It reads as a `Chat` too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct PublishedChat {
    pub lines: Vec<PublishedChatLine>,
}

impl PublishedChat {
    #[doc(hidden)]
    pub fn new(lines: Vec<PublishedChatLine>) -> PublishedChat {
        PublishedChat { lines }
    }
}
