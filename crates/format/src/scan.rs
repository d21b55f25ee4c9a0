//! Cuts record text into tags, comments and words, as people really type them.

use starhop_rules::{Action, Notation};
use starhop_words::{Text, text};

use crate::ReadError;
use crate::line::MoveMark;
use crate::score::Score;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    Tag {
        name: &'a str,
        value: String,
    },
    Comment(&'a str),
    /// What should be a move, `resign:2` or the like.
    Word(&'a str),
    /// What should be one of the six marks.
    Mark(&'a str),
    OpenVariation,
    CloseVariation,
    Score(Score),
}

/// Gives each token with the number of the line that it begins on.
pub(crate) struct Scanner<'a> {
    rest: &'a str,
    line: usize,
    /// A line with no straight closing quote left, noted so that it is not searched again for
    /// every tag.
    curly_line: Option<usize>,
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

fn is_space(character: char) -> bool {
    character.is_whitespace() && !is_line_break(character)
}

/// What may stand between moves. The last two are invisible, and come with pasted text.
fn is_gap(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            ',' | ';' | '，' | '、' | '；' | '\u{FEFF}' | '\u{200B}'
        )
}

fn is_gap_or_dot(character: char) -> bool {
    is_gap(character) || matches!(character, '.' | '．' | '…')
}

fn is_in_tag_name(character: char) -> bool {
    !character.is_whitespace() && !is_quote(character) && !matches!(character, '[' | ']')
}

fn is_in_mark(character: char) -> bool {
    MoveMark::plain(character).is_some()
}

/// What ends a word even with no gap before it.
fn begins_other_token(character: char) -> bool {
    matches!(character, '{' | '.' | '．' | '(' | ')' | '（' | '）') || is_in_mark(character)
}

/// What holds a word together even with spaces beside it.
fn is_joiner(character: char) -> bool {
    Notation::is_dash(character) || character == ':'
}

/// What a line near the top of a file holds.
enum Opening {
    Tag,
    /// Moves or a comment, or a faulty tag or comment that must be reported.
    Game,
    /// Anything else, such as a heading.
    Prose,
}

impl Opening {
    fn of(line: &str) -> Opening {
        let mut scanner = Scanner::at_start(line);
        let is_game = match scanner.next() {
            Some(Ok((_, Token::Tag { .. }))) => return Opening::Tag,
            Some(Ok((_, Token::Comment(_)))) => scanner.rest.trim().is_empty(),
            Some(Ok((_, Token::Word(word)))) => matches!(word.parse(), Ok(Action::Move(_))),
            Some(Err(_)) => line.trim_start().starts_with('{') || line.contains(['"', '\u{201C}']),
            Some(Ok(_)) | None => false,
        };
        if is_game {
            Opening::Game
        } else {
            Opening::Prose
        }
    }
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a str) -> Scanner<'a> {
        let mut scanner = Scanner::at_start(text);
        scanner.skip_heading();
        scanner
    }

    fn at_start(text: &'a str) -> Scanner<'a> {
        Scanner {
            rest: text,
            line: 1,
            curly_line: None,
        }
    }

    /// Skips the lines above the first tag, unless they hold a game's first moves or its comments.
    fn skip_heading(&mut self) {
        let mut heading_length = 0;
        for line in self.rest.split_inclusive(is_line_break) {
            match Opening::of(line) {
                Opening::Prose => heading_length += line.len(),
                Opening::Game => return,
                Opening::Tag => {
                    self.take(heading_length);
                    return;
                }
            }
        }
    }

    /// After a result that ends its line, the next game may have a heading too.
    pub(crate) fn skip_next_heading(&mut self) {
        self.take_while(is_space);
        if self.rest.starts_with(is_line_break) {
            self.skip_heading();
        }
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.line += taken.matches(is_line_break).count() - taken.matches("\r\n").count();
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|character| !is_wanted(character));
        self.take(end.unwrap_or(self.rest.len()))
    }

    /// Skips gaps and move numbers.
    fn skip_decoration(&mut self) {
        self.take_while(is_gap_or_dot);
        while let Some(length) = move_number_length(self.rest)
            && Score::read(first_word(self.rest)).is_none()
        {
            self.take(length);
            self.take_while(is_gap_or_dot);
        }
    }

    fn comment(&mut self) -> Result<Token<'a>, Text> {
        let Some(closing) = self.rest.find('}') else {
            return Err(text!("record-open-comment"));
        };
        let with_braces = self.take(closing + 1);
        Ok(Token::Comment(&with_braces[1..closing]))
    }

    /// `None` if what follows is not shaped like `[Name "value"]`.
    fn tag(&mut self) -> Option<Token<'a>> {
        self.take('['.len_utf8());
        self.take_while(is_space);
        let name = self.take_while(is_in_tag_name);
        self.take_while(is_space);
        let opening = self.rest.chars().next()?;
        if name.is_empty() || !is_quote(opening) {
            return None;
        }
        self.take(opening.len_utf8());
        let end = self.tag_end(opening)?;
        self.take(end.length);
        Some(Token::Tag {
            name,
            value: end.value,
        })
    }

    fn tag_end(&mut self, opening: char) -> Option<TagEnd> {
        // A straight quote looks for its like first, so that a value may hold curly ones.
        if opening == '"' && self.curly_line != Some(self.line) {
            if let Some(end) = TagEnd::find(self.rest, |quote| quote == '"') {
                return Some(end);
            }
            self.curly_line = Some(self.line);
        }
        TagEnd::find(self.rest, is_quote)
    }

    fn bracket(&mut self, bracket: char, token: Token<'a>) -> Token<'a> {
        self.take(bracket.len_utf8());
        token
    }

    fn word(&mut self) -> Token<'a> {
        let word = self.take(first_word(self.rest).len());
        Score::read(word).map_or(Token::Word(word), Token::Score)
    }
}

/// The word that some text begins with, which reaches across spaces that stand next to a dash or a colon.
fn first_word(text: &str) -> &str {
    let mut end = 0;
    let mut is_after_joiner = false;
    let mut is_after_space = false;
    for (offset, character) in text.char_indices() {
        if character.is_whitespace() {
            is_after_space = true;
            continue;
        }
        let is_punctuation = is_gap(character) || (end > 0 && begins_other_token(character));
        let is_next_word = is_after_space && !is_after_joiner && !is_joiner(character);
        if is_punctuation || is_next_word {
            break;
        }
        end = offset + character.len_utf8();
        is_after_joiner = is_joiner(character);
        is_after_space = false;
    }
    &text[..end]
}

/// The bytes to skip if the text begins with a move number such as `12.`, `12...` or `12)`.
fn move_number_length(text: &str) -> Option<usize> {
    let digits = text.len()
        - text
            .trim_start_matches(|letter| matches!(letter, '0'..='9' | '０'..='９'))
            .len();
    if digits == 0 {
        return None;
    }
    match text[digits..].chars().next() {
        Some(')') => Some(digits + 1),
        Some(next) if !is_gap_or_dot(next) => None,
        _ => Some(digits),
    }
}

/// A tag from just after its opening quote.
struct TagEnd {
    value: String,
    /// In bytes, with the closing quote and `]`.
    length: usize,
}

impl TagEnd {
    /// Reads up to a closing quote and `]` on the same line.
    fn find(text: &str, closes: impl Fn(char) -> bool) -> Option<TagEnd> {
        let mut value = String::new();
        let mut characters = text.chars();
        while let Some(character) = characters.next() {
            if is_line_break(character) {
                return None;
            }
            let after = characters.as_str();
            if closes(character)
                && let Some(rest) = after.trim_start_matches([' ', '\t']).strip_prefix(']')
            {
                let length = text.len() - rest.len();
                return Some(TagEnd { value, length });
            }
            let is_escape = character == '\\' && after.starts_with(['"', '\\']);
            if is_escape {
                value.push(characters.next()?);
            } else {
                value.push(character);
            }
        }
        None
    }
}

impl<'a> Iterator for Scanner<'a> {
    type Item = Result<(usize, Token<'a>), ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.skip_decoration();
        let line = self.line;
        let token = match self.rest.chars().next()? {
            '{' => self.comment(),
            '[' => self.tag().ok_or_else(|| text!("record-bad-tag")),
            bracket @ ('(' | '（') => Ok(self.bracket(bracket, Token::OpenVariation)),
            bracket @ (')' | '）') => Ok(self.bracket(bracket, Token::CloseVariation)),
            mark if is_in_mark(mark) => Ok(Token::Mark(self.take_while(is_in_mark))),
            _ => Ok(self.word()),
        };
        Some(match token {
            Ok(token) => Ok((line, token)),
            Err(reason) => Err(ReadError::at(line, reason)),
        })
    }
}
