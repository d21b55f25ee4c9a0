//! Pieces that several refusals are built from.

use starhop_words::{Text, text};

const LONGEST_EXCERPT: usize = 40;

/// Someone's text, shortened, quoted and made safe to print in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let shown: String = text.chars().take(LONGEST_EXCERPT).collect();
    let ellipsis = if shown.len() < text.len() { "..." } else { "" };
    format!("\"{}{ellipsis}\"", shown.escape_debug())
}

/// "a or b or c"
pub(crate) fn one_of(names: &[&str]) -> Text {
    names
        .iter()
        .map(|&name| Text::from(name))
        .reduce(|first, next| text!("rules-list-or", first = first, next = next))
        .unwrap_or_default()
}
