//! Lines words up by the room that they take in a terminal.
//!
//! `format!` pads by counting characters, which is wrong for wide and combining ones.

use unicode_width::UnicodeWidthStr;

/// The width of the widest of some words.
pub(crate) fn widest(words: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    let widths = words.into_iter().map(|word| word.as_ref().width());
    widths.max().unwrap_or(0)
}

/// `text` with spaces after it, to fill `width`.
pub(crate) fn left_aligned(text: &str, width: usize) -> String {
    let spare = width.saturating_sub(text.width());
    format!("{text}{}", " ".repeat(spare))
}

/// `text` with spaces before it, to fill `width`.
pub(crate) fn right_aligned(text: &str, width: usize) -> String {
    let spare = width.saturating_sub(text.width());
    format!("{}{text}", " ".repeat(spare))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_character_takes_two_columns() {
        assert_eq!(widest(["abc", "跳棋"]), 4);
        assert_eq!(left_aligned("跳棋", 6), "跳棋  ");
        assert_eq!(right_aligned("跳棋", 6), "  跳棋");
    }

    #[test]
    fn padding_never_cuts() {
        assert_eq!(left_aligned("marble", 3), "marble");
        assert_eq!(right_aligned("marble", 3), "marble");
    }
}
