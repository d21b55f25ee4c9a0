//! Undo and redo on a table that is refereed in this process.

use starhop_rules::{Action, Entry};
use starhop_table::{Millis, Table};
use starhop_words::{Text, text};

/// What each undo took away: a person's choice and whatever followed it. The latest undo is last.
#[derive(Default)]
pub(super) struct UndoStack {
    undone: Vec<Vec<Entry>>,
}

impl UndoStack {
    pub(super) fn undo(&mut self, table: &mut Table, now: Millis) -> Result<(), Text> {
        let Some(kept) = table.undo_point() else {
            return Err(text!("cannot-undo"));
        };
        self.undone.push(table.game().entries()[kept..].to_vec());
        table.rewind(kept, now);
        Ok(())
    }

    /// How many undos have yet to be redone.
    pub(super) fn depth(&self) -> usize {
        self.undone.len()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn redo(&mut self, table: &mut Table, now: Millis) -> Result<(), Text> {
        for entry in self.undone.pop().unwrap_or_default() {
            table
                .replay(Action::from(&entry.action), now)
                .map_err(|refusal| refusal.text())?;
        }
        Ok(())
    }

    /// For when the game has taken another line.
    pub(super) fn clear(&mut self) {
        self.undone.clear();
    }
}
