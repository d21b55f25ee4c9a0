//! Variations, engine lines, the editor, puzzles from one's own games, and pictures.

mod analysis;
mod apps;
mod editing;
mod local;
mod online;
mod pictures;
mod records;

use starhop_format::Record;

/// A record's moves, on one line.
fn moves_of(record: &Record) -> String {
    let text = record.to_text(0);
    text.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}
