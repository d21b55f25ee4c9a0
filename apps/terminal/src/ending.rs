//! How a game ended, in the one word that a list has room for.

use starhop_words::say;

/// `code` is an ending's name as the library stores it, or `None` if the game goes on.
pub(crate) fn ending_word(code: Option<&str>) -> String {
    match code {
        Some(code) => say!("terminal-ending", ending = code),
        None => say!("terminal-unfinished"),
    }
}
