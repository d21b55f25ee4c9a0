//! The commands for saved games.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use starhop_store::{Library, Summary, data_folder, day_of};
use starhop_table::printable;
use starhop_words::say;
use unicode_width::UnicodeWidthStr;

use super::reading::open_record;
use super::writing::{remark, write_to};
use crate::columns::{left_aligned, right_aligned};
use crate::ending::{ending_word, saved_ending_word};

/// The list stays in columns for games of up to this many moves.
const LONG_GAME: u32 = 9_999;

fn open() -> Result<Library> {
    Ok(Library::open(&data_folder()?)?)
}

pub(super) fn list(search: Option<&str>, out: &mut impl Write) -> Result<()> {
    let search = search.unwrap_or_default();
    let library = open()?;
    let ids = library.find(search)?;
    if ids.is_empty() && search.is_empty() {
        return remark(&say!("command-games-none"));
    }
    if ids.is_empty() {
        return remark(&say!("command-games-none-match"));
    }
    let columns = Columns::measure();
    for id in ids {
        let line = columns.line(&library.summary(id)?);
        writeln!(out, "{}", printable(&line))?;
    }
    Ok(())
}

/// The widths of the list's columns that hold words.
struct Columns {
    length: usize,
    ending: usize,
}

impl Columns {
    fn measure() -> Columns {
        Columns {
            length: length_in_words(LONG_GAME).width(),
            ending: ending_word(None).width(),
        }
    }

    fn line(&self, game: &Summary) -> String {
        let length = right_aligned(&length_in_words(game.moves), self.length);
        let ending = left_aligned(&saved_ending_word(game), self.ending);
        format!(
            "{:<5} {:<16}  {length}  {ending}  {}  ({})",
            game.id, game.updated, game.title, game.rules
        )
    }
}

fn length_in_words(moves: u32) -> String {
    say!("card-moves", count = moves)
}

pub(super) fn import(file: &Path, out: &mut impl Write) -> Result<()> {
    let record = open_record(file)?;
    let imported = open()?.import(&record)?;
    writeln!(out, "{}", imported.id)?;
    if !imported.is_new {
        return remark(&say!("command-import-known", id = imported.id));
    }
    if let Some(date) = record.tag("Date")
        && !date.trim().is_empty()
        && day_of(&record).is_none()
    {
        return remark(&say!("command-import-odd-date", date = printable(date)));
    }
    Ok(())
}

pub(super) fn export(id: i64, file: &Path, out: &mut impl Write) -> Result<()> {
    let (record, _) = open()?.load(id)?;
    write_to(file, &record.to_text(0), out)
}

pub(super) fn delete(id: i64) -> Result<()> {
    open()?.delete(id)?;
    Ok(())
}
