//! A line of text with a caret in it.

use crossterm::event::KeyCode;
use starhop_table::printable;
use unicode_segmentation::UnicodeSegmentation;

use super::input::{Edit, Input};

const MOST_CHARACTERS: usize = 1_000;

#[derive(Default)]
pub(super) struct TypedLine {
    text: String,
    /// In bytes.
    caret: usize,
}

impl TypedLine {
    /// A line with the caret at its end.
    pub(super) fn new(text: &str) -> TypedLine {
        let mut line = TypedLine::default();
        line.insert(text);
        line
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn before_caret(&self) -> &str {
        &self.text[..self.caret]
    }

    pub(super) fn after_caret(&self) -> &str {
        &self.text[self.caret..]
    }

    pub(super) fn edit(&mut self, input: &Input) {
        match input {
            Input::Key(KeyCode::Char(typed)) => self.insert(&typed.to_string()),
            Input::Paste(pasted) => self.insert(pasted.replace("\r\n", "\n").trim()),
            Input::Key(KeyCode::Left) => self.caret = self.one_left(),
            Input::Key(KeyCode::Right) => self.caret = self.one_right(),
            Input::Key(KeyCode::Home) => self.caret = 0,
            Input::Key(KeyCode::End) => self.caret = self.text.len(),
            Input::Key(KeyCode::Backspace) => self.delete_to(self.one_left()),
            Input::Key(KeyCode::Delete) => self.delete_to(self.one_right()),
            Input::Edit(Edit::WordLeft) => self.caret = self.word_left(),
            Input::Edit(Edit::WordRight) => self.caret = self.word_right(),
            Input::Edit(Edit::DeleteWord) => self.delete_to(self.word_left()),
            Input::Edit(Edit::DeleteToEnd) => self.delete_to(self.text.len()),
            Input::Edit(Edit::Clear) => *self = TypedLine::default(),
            _ => {}
        }
    }

    fn insert(&mut self, text: &str) {
        let room = MOST_CHARACTERS.saturating_sub(self.text.chars().count());
        let fitting: String = printable(text).chars().take(room).collect();
        self.text.insert_str(self.caret, &fitting);
        self.caret += fitting.len();
    }

    fn delete_to(&mut self, other_end: usize) {
        let start = self.caret.min(other_end);
        let end = self.caret.max(other_end);
        self.text.replace_range(start..end, "");
        self.caret = start;
    }

    /// A letter with its accents, or an emoji made of several, counts as one.
    fn one_left(&self) -> usize {
        let last = self.before_caret().graphemes(true).next_back();
        self.caret - last.map_or(0, str::len)
    }

    fn one_right(&self) -> usize {
        let first = self.after_caret().graphemes(true).next();
        self.caret + first.map_or(0, str::len)
    }

    fn word_left(&self) -> usize {
        let through_word = self.before_caret().trim_end();
        through_word.trim_end_matches(is_in_word).len()
    }

    fn word_right(&self) -> usize {
        let from_word = self.after_caret().trim_start();
        self.text.len() - from_word.trim_start_matches(is_in_word).len()
    }
}

fn is_in_word(character: char) -> bool {
    !character.is_whitespace()
}
