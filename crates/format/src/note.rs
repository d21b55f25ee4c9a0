//! What the comments at one position say and draw.
//!
//! A drawing is written `[%arrow j4-k5]` or `[%ring m9]` inside a comment, which every release keeps.

use std::fmt;

use starhop_rules::Hole;

const OPENING: &str = "[%";
/// No drawing is longer than this many bytes, so that a search for its end soon stops.
const LONGEST_DRAWING: usize = 24;
/// More would hide the board. Any others stay in the comment as text.
const MOST_DRAWINGS: usize = 64;

/// An arrow between two holes, or a ring round one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drawing {
    pub from: Hole,
    /// The same hole for a ring.
    pub to: Hole,
}

impl Drawing {
    /// An arrow, or a ring if both holes are the same.
    pub fn between(from: Hole, to: Hole) -> Drawing {
        Drawing { from, to }
    }

    /// Whether it is a ring, and no arrow.
    pub fn is_ring(self) -> bool {
        self.from == self.to
    }

    /// Reads one from just after its opening. Returns it with the rest of the text.
    fn read(text: &str) -> Option<(Drawing, &str)> {
        let end = text
            .bytes()
            .take(LONGEST_DRAWING)
            .position(|byte| byte == b']')?;
        let (from, to) = match text[..end].split_once(' ')? {
            ("arrow", holes) => holes.split_once('-')?,
            ("ring", hole) => (hole, hole),
            _ => return None,
        };
        let drawing = Drawing::between(from.parse().ok()?, to.parse().ok()?);
        Some((drawing, &text[end + 1..]))
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_ring() {
            write!(f, "{OPENING}ring {}]", self.from)
        } else {
            write!(f, "{OPENING}arrow {}-{}]", self.from, self.to)
        }
    }
}

/// The comments at one position, with their words apart from their drawings.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    pub words: String,
    pub drawings: Vec<Drawing>,
}

impl Note {
    pub fn read<'a>(comments: impl IntoIterator<Item = &'a String>) -> Note {
        let mut note = Note::default();
        for comment in comments {
            note.add(comment);
            note.words.truncate(note.words.trim_end().len());
            note.words.push(' ');
        }
        note.words = note.words.trim().to_owned();
        note
    }

    fn add(&mut self, mut comment: &str) {
        while let Some((before, opened)) = comment.split_once(OPENING) {
            self.words += before;
            comment = opened;
            match Drawing::read(opened) {
                Some((drawing, rest)) if self.drawings.len() < MOST_DRAWINGS => {
                    self.drawings.push(drawing);
                    comment = rest;
                }
                _ => self.words += OPENING,
            }
        }
        self.words += comment;
    }

    /// Draws something, or rubs it out if it is there.
    pub fn toggle(&mut self, drawing: Drawing) {
        if self.drawings.contains(&drawing) {
            self.drawings.retain(|&other| other != drawing);
        } else if self.drawings.len() < MOST_DRAWINGS {
            self.drawings.push(drawing);
        }
    }

    /// As comments: the words, and then the drawings.
    pub fn comments(&self) -> Vec<String> {
        let drawings: String = self.drawings.iter().map(Drawing::to_string).collect();
        let mut comments = vec![self.words.trim().to_owned(), drawings];
        comments.retain(|comment| !comment.is_empty());
        comments
    }
}

#[doc(hidden)]
impl crate::Record {
    /// What is said and drawn after so many entries.
    pub fn note_after(&self, entries: usize) -> Note {
        let comments = self
            .comments
            .iter()
            .filter(|comment| comment.after == entries);
        Note::read(comments.map(|comment| &comment.text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawings_come_out_of_the_words_and_anything_else_stays() {
        let comments = [
            "a ladder [%arrow j4-k5][%clk 0:05]".to_owned(),
            "[%ring m9] [%ring z1]".to_owned(),
        ];
        let note = Note::read(&comments);
        assert_eq!(note.words, "a ladder [%clk 0:05]  [%ring z1]");
        assert_eq!(note.comments()[1], "[%arrow j4-k5][%ring m9]");
        assert_eq!(Note::read(&note.comments()), note);
    }
}
