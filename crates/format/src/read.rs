//! Turns record text into a [`Record`], or says at which line and why it cannot.

use starhop_rules::{Action, Game, Notation, Strength};
use starhop_table::Table;
use starhop_words::{Text, text};

use crate::header::Header;
use crate::scan::{Scanner, Token};
use crate::seat_name::read_seat;
use crate::{Comment, ReadError, Record};

/// Tags and comments each, so that a file of tiny ones cannot take much more memory than its size.
const MOST_NOTES: usize = 200_000;
/// The most characters of a bad move that an error quotes.
const LONGEST_QUOTE: usize = 80;

impl Record {
    /// Reads a file's bytes: UTF-8, or UTF-16 with a byte-order mark.
    pub fn from_bytes(bytes: &[u8]) -> Result<Record, ReadError> {
        if bytes.len() > Record::LARGEST_FILE {
            return Err(ReadError::of_whole_file(text!("record-too-large")));
        }
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        if is_malformed || text.contains('\0') {
            return Err(ReadError::of_whole_file(text!("record-not-unicode")));
        }
        let text = text.replace("\r\n", "\n");
        let mut reader = Reader::default();
        for token in Scanner::new(&text) {
            let (line, token) = token?;
            reader.read(line, token)?;
        }
        reader.finish()
    }
}

/// As much of a record as has been read.
#[derive(Default)]
struct Reader {
    header: Header,
    /// The tags that do not shape the game.
    tags: Vec<(String, String)>,
    comments: Vec<Comment>,
    /// `None` until the first move, which ends the tags.
    game: Option<Game>,
}

impl Reader {
    fn read(&mut self, line: usize, token: Token<'_>) -> Result<(), ReadError> {
        if self.tags.len() > MOST_NOTES || self.comments.len() > MOST_NOTES {
            return Err(ReadError::at(line, text!("record-too-many-notes")));
        }
        match token {
            Token::Tag { name, value } => self.add_tag(line, name, value)?,
            Token::Comment(text) => self.add_comment(text),
            Token::Word(word) => self.add_entry(line, word)?,
        }
        Ok(())
    }

    fn add_tag(&mut self, line: usize, name: &str, value: String) -> Result<(), ReadError> {
        if self.game.is_some() {
            return Err(ReadError::at(line, text!("record-late-tag")));
        }
        if Header::knows(name) {
            return self.header.add(line, name, value);
        }
        self.tags.push((name.to_owned(), value));
        Ok(())
    }

    fn add_comment(&mut self, text: &str) {
        self.comments.push(Comment {
            after: self.game.as_ref().map_or(0, |game| game.entries().len()),
            text: text.to_owned(),
        });
    }

    fn add_entry(&mut self, line: usize, word: &str) -> Result<(), ReadError> {
        let game = match &mut self.game {
            Some(game) => game,
            None => self.game.insert(self.header.take_game()?),
        };
        let Err(reason) = play(game, word) else {
            return Ok(());
        };
        let written: String = word.chars().take(LONGEST_QUOTE).collect();
        let reason = text!(
            "record-at-move",
            number = game.entries().len() + 1,
            written = written,
            reason = reason,
        );
        Err(ReadError::at(line, reason))
    }

    fn finish(mut self) -> Result<Record, ReadError> {
        let game = match self.game {
            Some(game) => game,
            None => self.header.take_game()?,
        };
        let mut table = self.header.take_table(game)?;
        self.tags
            .retain(|(name, value)| !apply_level(&mut table, name, value));
        self.tags.extend(self.header.leftovers());
        Ok(Record {
            table,
            tags: self.tags,
            comments: self.comments,
        })
    }
}

/// Returns whether a tag is a computer's `Level`. The first release kept any tag of that name, so one that is no
/// such thing stays an ordinary tag.
fn apply_level(table: &mut Table, name: &str, value: &str) -> bool {
    let seat = name
        .to_lowercase()
        .strip_prefix("level")
        .and_then(read_seat);
    if let Some(seat) = seat
        && table.strength(seat).is_some()
        && let Ok(strength) = Strength::parse(value)
    {
        table.set_strength(seat, strength);
        return true;
    }
    false
}

fn play(game: &mut Game, word: &str) -> Result<(), Text> {
    let action = word.parse::<Action<Notation>>();
    let action = action.map_err(|reason| reason.text())?;
    game.play(action).map_err(|reason| reason.text())
}
