//! Puts one game together from its tokens.

use std::collections::BTreeMap;

use starhop_rules::{Action, Game, Strength};
use starhop_table::Table;
use starhop_words::{Text, text};

use crate::annotations::Annotations;
use crate::header::Header;
use crate::line::Line;
use crate::scan::Token;
use crate::score::Score;
use crate::seat_name::read_seat;
use crate::typed_line::{Remarks, TypedLine, TypedStep, check_all, quoted, read_action};
use crate::{Comment, ReadError, Record};

/// Tags and comments each, so that a file of tiny ones cannot take much more memory than its size.
const MOST_NOTES: usize = 200_000;

impl Record {
    /// The most entries that all the variations of a game may have together.
    #[doc(hidden)]
    pub const MOST_IN_VARIATIONS: usize = 100_000;
}

/// As much of a record as has been read.
#[derive(Default)]
pub(crate) struct Reader<'a> {
    header: Header,
    /// The tags that do not shape the game.
    tags: Vec<(String, String)>,
    comments: Vec<Comment>,
    /// With those in variations.
    comment_count: usize,
    /// `None` until the first move, which ends the tags.
    game: Option<Game>,
    /// By the index of an entry of the main line.
    remarks: BTreeMap<usize, Remarks<'a>>,
    /// The variations that have yet to be closed, the innermost last.
    open: Vec<TypedLine<'a>>,
    entries_in_variations: usize,
    has_score: bool,
}

impl<'a> Reader<'a> {
    /// Whether a token is the first of another game.
    pub(crate) fn is_ended_by(&self, line: usize, token: &Token<'_>) -> bool {
        match token {
            Token::Tag { name, .. } => {
                self.game.is_some() || self.header.begins_again_with(line, name)
            }
            _ => false,
        }
    }

    pub(crate) fn has_only_loose_tags(&self) -> bool {
        self.game.is_none() && !self.header.begins_a_game()
    }

    pub(crate) fn read(&mut self, line: usize, token: Token<'a>) -> Result<(), ReadError> {
        let here = |reason| ReadError::at(line, reason);
        if self.tags.len() > MOST_NOTES || self.comment_count > MOST_NOTES {
            return Err(here(text!("record-too-many-notes")));
        }
        match token {
            Token::Tag { name, value } => self.add_tag(line, name, value)?,
            Token::Comment(text) => self.add_comment(text),
            _ if self.has_score => return Err(here(text!("record-after-result"))),
            Token::Word(word) if self.open.is_empty() => self.add_entry(line, word)?,
            Token::Word(word) => self.add_to_variation(line, word).map_err(here)?,
            Token::Mark(symbol) => self.add_mark(symbol).map_err(here)?,
            Token::OpenVariation => self.open_variation(line).map_err(here)?,
            Token::CloseVariation => self.close_variation().map_err(here)?,
            Token::Score(score) => self.add_score(line, score)?,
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

    fn entry_count(&self) -> usize {
        self.game.as_ref().map_or(0, |game| game.entries().len())
    }

    fn add_comment(&mut self, text: &str) {
        let text = text.to_owned();
        self.comment_count += 1;
        let Some(variation) = self.open.last_mut() else {
            let after = self.entry_count();
            return self.comments.push(Comment { after, text });
        };
        match variation.steps.last_mut() {
            Some(step) => step.comments.push(text),
            None => variation.preface.push(text),
        }
    }

    fn game(&mut self) -> Result<&mut Game, ReadError> {
        match &mut self.game {
            Some(game) => Ok(game),
            unbegun => Ok(unbegun.insert(self.header.take_game()?)),
        }
    }

    fn add_entry(&mut self, line: usize, word: &str) -> Result<(), ReadError> {
        let game = self.game()?;
        let played =
            read_action(word).and_then(|action| game.play(action).map_err(|reason| reason.text()));
        played.map_err(|reason| {
            let number = game.entries().len() + 1;
            let reason = text!(
                "record-at-move",
                number = number,
                written = quoted(word),
                reason = reason
            );
            ReadError::at(line, reason)
        })
    }

    fn add_to_variation(&mut self, line: usize, word: &'a str) -> Result<(), Text> {
        self.entries_in_variations += 1;
        if self.entries_in_variations > Record::MOST_IN_VARIATIONS {
            return Err(text!(
                "record-too-many-variations",
                most = Record::MOST_IN_VARIATIONS
            ));
        }
        if let Some(variation) = self.open.last_mut() {
            variation.steps.push(TypedStep {
                line,
                word,
                comments: Vec::new(),
                remarks: Remarks::default(),
            });
        }
        Ok(())
    }

    /// Those of the last move of the line being read, if it has one.
    fn last_remarks(&mut self) -> Option<&mut Remarks<'a>> {
        let last_entry = self.entry_count().checked_sub(1)?;
        match self.open.last_mut() {
            Some(variation) => Some(&mut variation.steps.last_mut()?.remarks),
            None => Some(self.remarks.entry(last_entry).or_default()),
        }
    }

    fn add_mark(&mut self, symbol: &str) -> Result<(), Text> {
        let mark = symbol.parse().map_err(|()| text!("record-bad-mark"))?;
        let remarks = self
            .last_remarks()
            .ok_or_else(|| text!("record-early-mark"))?;
        if remarks.mark.replace(mark).is_some() {
            return Err(text!("record-bad-mark"));
        }
        Ok(())
    }

    fn open_variation(&mut self, line: usize) -> Result<(), Text> {
        if self.open.len() >= Line::DEEPEST {
            return Err(text!("record-too-deep", most = Line::DEEPEST));
        }
        self.last_remarks()
            .ok_or_else(|| text!("record-early-variation"))?;
        self.open.push(TypedLine {
            opened_at: line,
            ..TypedLine::default()
        });
        Ok(())
    }

    fn close_variation(&mut self) -> Result<(), Text> {
        let variation = self
            .open
            .pop()
            .ok_or_else(|| text!("record-stray-bracket"))?;
        if variation.steps.is_empty() {
            return Err(text!("record-empty-variation"));
        }
        if let Some(remarks) = self.last_remarks() {
            remarks.variations.push(variation);
        }
        Ok(())
    }

    fn check_closed(&self) -> Result<(), ReadError> {
        match self.open.last() {
            Some(variation) => Err(ReadError::at(
                variation.opened_at,
                text!("record-open-variation"),
            )),
            None => Ok(()),
        }
    }

    fn add_score(&mut self, line: usize, score: Score) -> Result<(), ReadError> {
        self.check_closed()?;
        self.has_score = true;
        score
            .apply(self.game()?)
            .map_err(|reason| ReadError::at(line, reason))
    }

    pub(crate) fn finish(mut self) -> Result<Record, ReadError> {
        self.check_closed()?;
        let game = match self.game {
            Some(game) => game,
            None => self.header.take_game()?,
        };
        let annotations = check_remarks(self.remarks, &game)?;
        let mut table = self.header.take_table(game)?;
        self.tags
            .retain(|(name, value)| !apply_level(&mut table, name, value));
        self.tags.extend(self.header.leftovers());
        Ok(Record {
            table,
            tags: self.tags,
            comments: self.comments,
            annotations,
        })
    }
}

/// Goes through the game again, as far as it has remarks.
fn check_remarks(
    remarks: BTreeMap<usize, Remarks<'_>>,
    whole: &Game,
) -> Result<Annotations, ReadError> {
    let mut annotations = Annotations::default();
    let mut game = Game::from_position(*whole.start());
    for (index, Remarks { mark, variations }) in remarks {
        for entry in &whole.entries()[game.entries().len()..index] {
            let replayed = game.play(Action::from(&entry.action));
            replayed.map_err(|reason| ReadError::of_whole_file(reason.text()))?;
        }
        let variations = check_all(variations, &mut game)?;
        annotations.add(index, game.position(), mark, variations);
    }
    Ok(annotations)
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
