use starhop_rules::{Game, Seat};
use starhop_table::{Player, Table, printable};

use crate::style::seat_style;

/// Text in braces among the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    /// The number of entries before it.
    pub after: usize,
    pub text: String,
}

/// Everything that a `.hop` file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    pub table: Table,
    /// The tags that do not shape the game, such as `Date` and `Title`, in their order.
    pub tags: Vec<(String, String)>,
    /// In the order of `after`. Those past the last entry are not written, so they outlast an undo and redo.
    pub comments: Vec<Comment>,
}

impl Record {
    /// The format that is written, and the newest that is read.
    pub(crate) const FORMAT: u32 = 1;
    pub const LARGEST_FILE: usize = 8 << 20;

    pub fn new(table: Table) -> Record {
        Record {
            table,
            tags: Vec::new(),
            comments: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        self.table.game()
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    pub fn set_tag(&mut self, name: &str, value: &str) {
        match self
            .tags
            .iter_mut()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
        {
            Some((_, old)) => value.clone_into(old),
            None => self.tags.push((name.to_owned(), value.to_owned())),
        }
    }

    /// Adds a comment after any others that follow the same entry.
    pub fn add_comment(&mut self, after: usize, text: String) {
        let at = self
            .comments
            .partition_point(|comment| comment.after <= after);
        self.comments.insert(at, Comment { after, text });
    }

    /// What to call a seat, safe to show anywhere: its name, or else its level or colour.
    pub fn name(&self, seat: Seat) -> String {
        let player = self.table.player(seat);
        let name = printable(
            &player
                .name
                .chars()
                .take(Player::LONGEST_NAME)
                .collect::<String>(),
        );
        match player.level {
            _ if !name.trim().is_empty() => name,
            Some(level) => Player::computer(level).name,
            None if self.game().rules().is_capture() => format!("Player {seat}"),
            None => seat_style(seat).name.to_owned(),
        }
    }

    /// The `Title` tag, or else who played, safe to show anywhere.
    pub fn title(&self) -> String {
        if let Some(title) = self.tag("Title").filter(|title| !title.trim().is_empty()) {
            return printable(&title.chars().take(120).collect::<String>());
        }
        let names: Vec<String> = self
            .game()
            .rules()
            .seats()
            .map(|seat| self.name(seat))
            .collect();
        match &names[..] {
            [alone] => format!("{alone}, solitaire"),
            [first, second] => format!("{first} v {second}"),
            [first, rest @ ..] => format!("{first} and {} others", rest.len()),
            [] => String::new(),
        }
    }
}
