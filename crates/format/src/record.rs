use starhop_rules::{Game, Illegal};
use starhop_table::Table;

use crate::annotations::Annotations;
use crate::line::Line;

/// Says that the moves were tried out, and are nobody's game.
const STUDY: &str = "Study";
const YES: &str = "yes";

/// Text in braces among the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    /// The number of entries before it.
    pub after: usize,
    /// What stands between the braces.
    pub text: String,
}

/// Everything that a `.hop` file holds.
///
/// ```
/// use starhop_format::Record;
///
/// let text = "[Seat1 \"Ada\"] [Player2 \"easy\"] 1. j4-k5 resign:2";
/// let mut record = Record::from_bytes(text.as_bytes())?;
/// assert_eq!(record.heading().to_string(), "Ada v Computer (easy)");
///
/// record.set_tag("Event", "The winter cup");
/// record.add_comment(1, "a quiet start".into());
/// assert_eq!(Record::from_bytes(record.to_text(0).as_bytes())?, record);
/// # Ok::<(), starhop_format::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The game, with its players and clocks.
    pub table: Table,
    /// The tags that do not shape the game, such as `Date` and `Title`, in their order.
    pub tags: Vec<(String, String)>,
    /// In the order of `after`. Those past the last entry are not written, so they outlast an undo
    /// and redo.
    pub comments: Vec<Comment>,
    pub(crate) annotations: Annotations,
}

impl Record {
    /// The newest format that is read.
    pub(crate) const FORMAT: u32 = 2;
    /// The most bytes that are read as a record.
    pub const LARGEST_FILE: usize = 8 << 20;

    /// A record of a table, with no tags or comments.
    pub fn new(table: Table) -> Record {
        Record {
            table,
            tags: Vec::new(),
            comments: Vec::new(),
            annotations: Annotations::default(),
        }
    }

    /// The table's game.
    pub fn game(&self) -> &Game {
        self.table.game()
    }

    /// The value of one of [`Record::tags`], whose name may be in either case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    /// Changes a tag where it stands, or adds it last.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        for (known, old_value) in &mut self.tags {
            if known.eq_ignore_ascii_case(name) {
                value.clone_into(old_value);
                return;
            }
        }
        self.tags.push((name.to_owned(), value.to_owned()));
    }

    pub(crate) fn remove_tag(&mut self, name: &str) {
        self.tags
            .retain(|(known, _)| !known.eq_ignore_ascii_case(name));
    }

    /// Adds a comment after any others that follow the same entry.
    pub fn add_comment(&mut self, after: usize, text: String) {
        let index = self
            .comments
            .partition_point(|comment| comment.after <= after);
        self.comments.insert(index, Comment { after, text });
    }
}

#[doc(hidden)]
impl Record {
    /// The game with everything that is said of its moves.
    pub fn main_line(&self) -> Line {
        let game = self.game();
        let mut line = Line::bare(game);
        for Comment { after, text } in &self.comments {
            if *after == 0 {
                line.preface.push(text.clone());
            } else if let Some(step) = line.steps.get_mut(after - 1) {
                step.comments.push(text.clone());
            }
        }
        self.annotations.hang_on(&mut line.steps, game);
        line
    }

    /// Puts a line from the same start in place of the game and all that is said of it.
    pub fn set_main_line(&mut self, line: &Line) -> Result<(), Illegal> {
        let (annotations, game) = Annotations::of_line(*self.game().start(), line)?;
        self.annotations = annotations;
        self.table.exchange_game(game);
        self.comments.clear();
        let later = line.steps.iter().map(|step| &step.comments);
        for (after, texts) in [&line.preface].into_iter().chain(later).enumerate() {
            for text in texts {
                self.add_comment(after, text.clone());
            }
        }
        Ok(())
    }

    /// The same players at another game from the same start, with only these comments at its end.
    pub fn showing(&self, game: Game, comments: &[String]) -> Record {
        let mut shown = Record::new(self.table.clone());
        shown.tags.clone_from(&self.tags);
        for comment in comments {
            shown.add_comment(game.entries().len(), comment.clone());
        }
        shown.table.exchange_game(game);
        shown
    }

    /// What a picture needs of the position after so many entries.
    pub fn after(&self, entries: usize) -> Record {
        let comments = self
            .comments
            .iter()
            .filter(|comment| comment.after == entries);
        let comments: Vec<String> = comments.map(|comment| comment.text.clone()).collect();
        self.showing(self.game().rewound(entries), &comments)
    }

    /// Whether anything is said of what follows so many entries.
    pub fn has_notes_after(&self, entries: usize) -> bool {
        let has_comment = self.comments.iter().any(|comment| comment.after > entries);
        has_comment || self.annotations.has_any_from(entries)
    }

    pub fn forget_notes_after(&mut self, entries: usize) {
        self.comments.retain(|comment| comment.after <= entries);
        self.annotations.forget_from(entries);
    }

    /// Whether the moves were only tried out, so that they are nobody's result.
    pub fn is_study(&self) -> bool {
        self.tag(STUDY)
            .is_some_and(|value| value.trim().eq_ignore_ascii_case(YES))
    }

    pub fn set_study(&mut self, is_study: bool) {
        if is_study {
            self.set_tag(STUDY, YES);
        } else if self.is_study() {
            self.remove_tag(STUDY);
        }
    }
}

impl From<Table> for Record {
    fn from(table: Table) -> Record {
        Record::new(table)
    }
}
