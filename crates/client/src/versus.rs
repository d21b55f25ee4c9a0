//! Who plays a game, in one line.

use starhop_words::{Text, text};

/// A Capture table can be far longer than a line.
const MOST_NAMED: usize = 6;

/// The first few players, as in "Ada v Ben".
pub(crate) fn versus(players: impl Iterator<Item = Text>) -> Text {
    players
        .take(MOST_NAMED)
        .reduce(|first, next| text!("client-versus", first = first, next = next))
        .unwrap_or_default()
}
