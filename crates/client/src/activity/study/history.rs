//! Undo and redo of a study's edits.

use std::collections::VecDeque;
use std::mem;

use starhop_study::Study;

const MOST_UNDOS: usize = 100;

/// The latest of each is last.
#[derive(Default)]
pub(super) struct History {
    earlier: VecDeque<Study>,
    undone: Vec<Study>,
}

impl History {
    /// Takes the study as it was before an edit.
    pub(super) fn note(&mut self, before: Study) {
        if self.earlier.len() == MOST_UNDOS {
            self.earlier.pop_front();
        }
        self.earlier.push_back(before);
        self.undone.clear();
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn undo(&mut self, study: &mut Study) {
        if let Some(before) = self.earlier.pop_back() {
            self.undone.push(mem::replace(study, before));
        }
    }

    pub(super) fn redo(&mut self, study: &mut Study) {
        if let Some(after) = self.undone.pop() {
            self.earlier.push_back(mem::replace(study, after));
        }
    }
}
