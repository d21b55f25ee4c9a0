use starhop_rules::Game;
use starhop_table::Table;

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

impl From<Table> for Record {
    fn from(table: Table) -> Record {
        Record::new(table)
    }
}
