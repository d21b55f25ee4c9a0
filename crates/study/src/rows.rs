//! A study's moves as one list.

use starhop_format::{Line, Note, entry_words};
use starhop_protocol::study::StudyRow;

use crate::place::Place;
use crate::study::{Study, beginning};

/// The most characters of a comment that the list has.
const LONGEST_COMMENT: usize = 200;

impl Study {
    /// Every move, with each variation after the move that it replaces.
    pub fn rows(&self) -> Vec<StudyRow> {
        let mut rows = Vec::new();
        add_rows(self.tree.main(), &Place::default(), 0, &mut rows);
        rows
    }
}

/// `on_line` is any place of the line, and `last_round` that of the move before its first.
fn add_rows(line: &Line, on_line: &Place, mut last_round: usize, rows: &mut Vec<StudyRow>) {
    let mut is_break = true;
    for (index, step) in line.steps.iter().enumerate() {
        let (seat, words) = entry_words(&step.entry);
        let mark = step.mark.map_or("", |mark| mark.symbol());
        rows.push(StudyRow {
            place: on_line.with_played(index + 1).to_string(),
            depth: on_line.turnings.len(),
            is_break,
            round: step.round,
            begins_round: step.round != last_round,
            seat: seat.number(),
            text: format!("{words}{mark}"),
            comment: beginning(&Note::read(&step.comments).words, LONGEST_COMMENT),
        });
        for (number, variation) in step.variations.iter().enumerate() {
            add_rows(
                variation,
                &on_line.with_played(index).entering(number),
                last_round,
                rows,
            );
        }
        is_break = !step.variations.is_empty();
        last_round = step.round;
    }
}
