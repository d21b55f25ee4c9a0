//! How a game ended, in the one word that a list has room for.

use starhop_store::Summary;
use starhop_words::say;

/// `code` is an ending's name as the library stores it, or `None` if the game goes on.
pub(crate) fn ending_word(code: Option<&str>) -> String {
    match code {
        Some(code) => say!("terminal-ending", ending = code),
        None => say!("terminal-unfinished"),
    }
}

pub(crate) fn saved_ending_word(game: &Summary) -> String {
    if game.is_study {
        return say!("study-listed");
    }
    if game.is_called_off {
        return say!("command-called-off");
    }
    ending_word(game.ended.as_deref())
}
