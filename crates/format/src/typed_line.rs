//! Marks and variations as they are read, before their moves have been checked.
//!
//! A variation follows the move that it replaces, so checking it at once would mean taking that move back.

use starhop_rules::{Action, Game, Notation};
use starhop_words::{Text, text};

use crate::ReadError;
use crate::line::{Line, MoveMark, Step};

/// The most characters of a bad move that an error quotes.
const LONGEST_QUOTE: usize = 80;

#[derive(Default)]
pub(crate) struct TypedLine<'a> {
    /// The line of the file that its bracket opens on.
    pub(crate) opened_at: usize,
    pub(crate) preface: Vec<String>,
    pub(crate) steps: Vec<TypedStep<'a>>,
}

pub(crate) struct TypedStep<'a> {
    pub(crate) line: usize,
    pub(crate) word: &'a str,
    pub(crate) comments: Vec<String>,
    pub(crate) remarks: Remarks<'a>,
}

/// What follows a move, besides comments.
#[derive(Default)]
pub(crate) struct Remarks<'a> {
    pub(crate) mark: Option<MoveMark>,
    pub(crate) variations: Vec<TypedLine<'a>>,
}

/// Checks variations of the move that a game is about to have, and leaves the game as it is.
pub(crate) fn check_all(
    variations: Vec<TypedLine<'_>>,
    game: &mut Game,
) -> Result<Vec<Line>, ReadError> {
    let mut checked = Vec::new();
    for variation in variations {
        checked.push(game.trying(|game| check(variation, game))?);
    }
    Ok(checked)
}

fn check(typed: TypedLine<'_>, game: &mut Game) -> Result<Line, ReadError> {
    let mut steps = Vec::with_capacity(typed.steps.len());
    for TypedStep {
        line,
        word,
        comments,
        remarks,
    } in typed.steps
    {
        let variations = check_all(remarks.variations, game)?;
        let played = read_action(word)
            .and_then(|action| Step::play(game, action).map_err(|reason| reason.text()));
        let bare = played.map_err(|reason| {
            let reason = text!(
                "record-in-variation",
                written = quoted(word),
                reason = reason
            );
            ReadError::at(line, reason)
        })?;
        steps.push(Step {
            mark: remarks.mark,
            comments,
            variations,
            ..bare
        });
    }
    Ok(Line {
        preface: typed.preface,
        steps,
    })
}

pub(crate) fn read_action(word: &str) -> Result<Action<Notation>, Text> {
    word.parse::<Action<Notation>>()
        .map_err(|reason| reason.text())
}

pub(crate) fn quoted(word: &str) -> String {
    word.chars().take(LONGEST_QUOTE).collect()
}
