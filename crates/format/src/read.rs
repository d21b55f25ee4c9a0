//! Turns a file into its [`Record`]s, or says at which line and why it cannot.

use std::mem;

use starhop_words::text;

use crate::reader::Reader;
use crate::scan::{Scanner, Token};
use crate::{ReadError, Record};

/// So that a file of tiny ones cannot take much more memory than its size.
const MOST_GAMES: usize = 10_000;

impl Record {
    /// Reads the bytes of a file that holds one game: UTF-8, or UTF-16 with a byte-order mark.
    pub fn from_bytes(bytes: &[u8]) -> Result<Record, ReadError> {
        let text = decode(bytes)?;
        let mut reader = Reader::default();
        for token in Scanner::new(&text) {
            let (line, token) = token?;
            reader.read(line, token)?;
        }
        reader.finish()
    }

    /// Reads every game of a file, of which there is at least one. Each later one begins with its tags.
    ///
    /// ```
    /// use starhop_format::Record;
    ///
    /// let games = Record::all_from_bytes(b"j4-k5! (m3-o5) 1-0 [Rules \"super\"] m3-o5 *")?;
    /// assert!(games[0].to_text(0).ends_with("1. j4-k5! (1. m3-o5) resign:2\n"));
    /// assert_eq!(games[1].game().ending(), None);
    /// # Ok::<(), starhop_format::ReadError>(())
    /// ```
    pub fn all_from_bytes(bytes: &[u8]) -> Result<Vec<Record>, ReadError> {
        let text = decode(bytes)?;
        let mut scanner = Scanner::new(&text);
        let mut records = Vec::new();
        let mut reader = Reader::default();
        let mut began_at = 0;
        while let Some(token) = scanner.next() {
            let (line, token) = token?;
            if reader.is_ended_by(line, &token) {
                records.push(mem::take(&mut reader).finish()?);
                began_at = line;
            }
            if records.len() >= MOST_GAMES {
                return Err(ReadError::at(
                    line,
                    text!("record-too-many-games", most = MOST_GAMES),
                ));
            }
            if matches!(token, Token::Score(_)) {
                scanner.skip_next_heading();
            }
            reader.read(line, token)?;
        }
        // Tags that were only put in the wrong place must not become an empty game.
        if !records.is_empty() && reader.has_only_loose_tags() {
            return Err(ReadError::at(began_at, text!("record-trailing-tag")));
        }
        records.push(reader.finish()?);
        Ok(records)
    }
}

fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > Record::LARGEST_FILE {
        return Err(ReadError::of_whole_file(text!("record-too-large")));
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed || text.contains('\0') {
        return Err(ReadError::of_whole_file(text!("record-not-unicode")));
    }
    Ok(text.replace("\r\n", "\n"))
}
