//! Cuts record text into tags, comments and words, as people really type them.

use starhop_rules::{Action, Notation};

use crate::ReadError;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    Tag(&'a str, String),
    Comment(&'a str),
    /// What should be a move, `resign:2` or the like.
    Word(&'a str),
}

pub(crate) struct Scanner<'a> {
    rest: &'a str,
    line: usize,
    /// A line with no straight closing quote left, noted so that it is not searched again for every tag.
    curly_line: usize,
}

fn is_quote(character: char) -> bool {
    matches!(
        character,
        '"' | '\u{201C}'..='\u{201F}' | '\'' | '\u{2018}' | '\u{2019}' | '«' | '»'
    )
}

fn is_line_break(character: char) -> bool {
    matches!(character, '\n' | '\r')
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '\u{FEFF}' | '\u{200B}')
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a str) -> Scanner<'a> {
        let mut scanner = Scanner {
            rest: text,
            line: 1,
            curly_line: 0,
        };
        scanner.skip_title();
        scanner
    }

    /// Skips the lines above the first tag, unless they hold a game's first moves or its comments.
    fn skip_title(&mut self) {
        let mut offset = 0;
        for line in self.rest.split_inclusive(is_line_break) {
            let mut alone = Scanner {
                rest: line,
                line: 1,
                curly_line: 0,
            };
            match alone.next() {
                Some(Ok((_, Token::Tag(..)))) => {
                    self.take(offset);
                    return;
                }
                Some(Ok((_, Token::Comment(_)))) if alone.rest.trim().is_empty() => return,
                Some(Err(_))
                    if line.trim_start().starts_with('{') || line.contains(['"', '\u{201C}']) =>
                {
                    return;
                }
                Some(Ok((_, Token::Word(word)))) if matches!(word.parse(), Ok(Action::Move(_))) => {
                    return;
                }
                _ => offset += line.len(),
            }
        }
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.line += taken.matches(is_line_break).count() - taken.matches("\r\n").count();
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(
            self.rest
                .find(|character| !wanted(character))
                .unwrap_or(self.rest.len()),
        )
    }

    /// Skips gaps and move numbers such as `12.`, `12...` and `12)`.
    fn skip_decoration(&mut self) {
        loop {
            self.take_while(|character| is_gap(character) || matches!(character, '.' | '…'));
            let after = self
                .rest
                .trim_start_matches(|character: char| character.is_ascii_digit());
            let ends_number = after
                .starts_with(|c: char| is_gap(c) || matches!(c, '.' | ')' | '…'))
                || after.is_empty();
            if after.len() == self.rest.len() || !ends_number {
                return;
            }
            self.take(self.rest.len() - after.strip_prefix(')').unwrap_or(after).len());
        }
    }

    fn comment(&mut self) -> Result<Token<'a>, String> {
        let end = self
            .rest
            .find('}')
            .ok_or("this comment is never closed with }")?;
        Ok(Token::Comment(&self.take(end + 1)[1..end]))
    }

    fn tag(&mut self) -> Result<Token<'a>, String> {
        const SHAPE: &str = "a tag is written [Name \"value\"] on one line";
        let is_space = |character: char| character.is_whitespace() && !is_line_break(character);
        self.take(1);
        self.take_while(is_space);
        let name =
            self.take_while(|c| !c.is_whitespace() && !is_quote(c) && !matches!(c, '[' | ']'));
        self.take_while(is_space);
        let opening = self
            .rest
            .chars()
            .next()
            .filter(|&quote| is_quote(quote) && !name.is_empty())
            .ok_or(SHAPE)?;
        self.take(opening.len_utf8());
        // A straight quote looks for its like first, so that a value may hold curly ones.
        let straight = (opening == '"' && self.curly_line != self.line)
            .then(|| tag_value(self.rest, |quote| quote == '"'));
        if straight == Some(None) {
            self.curly_line = self.line;
        }
        let straight = straight.flatten();
        let (value, length) = straight
            .or_else(|| tag_value(self.rest, is_quote))
            .ok_or(SHAPE)?;
        self.take(length);
        Ok(Token::Tag(name, value))
    }

    /// Takes one word, reaching across spaces that stand next to a dash or a colon.
    fn word(&mut self) -> Token<'a> {
        let joins = |character: char| Notation::is_dash(character) || character == ':';
        let (mut end, mut joined, mut spaced) = (0, false, false);
        for (offset, character) in self.rest.char_indices() {
            if character.is_whitespace() {
                spaced = true;
            } else if is_gap(character)
                || (end > 0 && matches!(character, '{' | '.'))
                || (spaced && !joined && !joins(character))
            {
                break;
            } else {
                (end, joined, spaced) = (offset + character.len_utf8(), joins(character), false);
            }
        }
        Token::Word(self.take(end))
    }
}

/// Reads up to a closing quote and `]`. Returns the value and the bytes used.
fn tag_value(text: &str, closes: impl Fn(char) -> bool) -> Option<(String, usize)> {
    let mut value = String::new();
    let mut characters = text
        .char_indices()
        .take_while(|&(_, character)| !is_line_break(character))
        .peekable();
    while let Some((offset, character)) = characters.next() {
        if closes(character)
            && let Some(rest) = text[offset + character.len_utf8()..]
                .trim_start_matches([' ', '\t'])
                .strip_prefix(']')
        {
            return Some((value, text.len() - rest.len()));
        }
        let escaped =
            characters.next_if(|&(_, next)| character == '\\' && matches!(next, '"' | '\\'));
        value.push(escaped.map_or(character, |(_, next)| next));
    }
    None
}

impl<'a> Iterator for Scanner<'a> {
    type Item = Result<(usize, Token<'a>), ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.skip_decoration();
        let line = self.line;
        let token = match self.rest.chars().next()? {
            '{' => self.comment(),
            '[' => self.tag(),
            _ => Ok(self.word()),
        };
        Some(
            token
                .map(|token| (line, token))
                .map_err(|reason| ReadError::at(line, reason)),
        )
    }
}
