//! The commands for saved games.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};
use starhop_client::{Client, Facet, Labelled, Shelf, Statistics, Time};
use starhop_format::Record;
use starhop_store::{Library, Summary, data_folder, day_of};
use starhop_table::printable;
use starhop_words::{Text, say};
use unicode_width::UnicodeWidthStr;

use super::reading::open_records;
use super::writing::{remark, write_to};
use crate::arguments::GamesOptions;
use crate::columns::{left_aligned, right_aligned};
use crate::ending::{ending_word, saved_ending_word};
use crate::tui::record_lines;

/// The list stays in columns for games of up to this many moves.
const LONG_GAME: u32 = 9_999;
const PAGE_WIDTH: usize = 76;

fn open() -> Result<Library> {
    Ok(Library::open(&data_folder()?)?)
}

/// One that nothing wakes, since a command starts no other thread.
fn client() -> Result<Client> {
    Ok(Client::new(data_folder()?, Time::running(), || {}))
}

pub(super) fn list(options: &GamesOptions, out: &mut impl Write) -> Result<()> {
    let library = open()?;
    let mut shelf = Shelf::new(&client()?);
    let has_games = shelf.count() > 0;
    shelf.search(options.search.as_deref().unwrap_or_default());
    let words = [&options.result, &options.opponent, &options.rules];
    for (facet, word) in Facet::ALL.into_iter().zip(words) {
        if let Some(word) = word {
            shelf.narrow(facet, Labelled::new(word, &word.into()));
        }
    }
    if let Some(problem) = shelf.problem() {
        bail!(problem.to_owned());
    }
    let ids = shelf.ids();
    if !has_games {
        return remark(&say!("command-games-none"));
    }
    if ids.is_empty() {
        return remark(&say!("command-games-none-match"));
    }
    let columns = Columns::measure();
    for &id in ids {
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
        let line = format!(
            "{:<5} {:<16}  {length}  {ending}  {}  ({})",
            game.id,
            Text::date(&game.updated),
            game.title,
            game.rules
        );
        match &game.winners {
            Some(winners) => format!("{line}  {winners}"),
            None => line,
        }
    }
}

fn length_in_words(moves: u32) -> String {
    say!("card-moves", count = moves)
}

pub(super) fn stats(player: Option<&str>, json: bool, out: &mut impl Write) -> Result<()> {
    let mut statistics = Statistics::read(&client()?)?;
    let people = Text::all_of(statistics.people());
    if let Some(name) = player {
        let Some(index) = statistics.find(name) else {
            bail!(say!(
                "command-stats-no-such-player",
                name = printable(name),
                people = people
            ));
        };
        statistics.choose(index);
    } else if statistics.people().len() > 1 {
        remark(&say!("command-stats-others", people = people))?;
    }
    if json {
        writeln!(out, "{}", serde_json::to_string(statistics.record())?)?;
        return Ok(());
    }
    writeln!(out, "{}\n", printable(&statistics.title()))?;
    for line in record_lines(&statistics, PAGE_WIDTH) {
        writeln!(out, "{}", printable(&line.to_string()).trim_end())?;
    }
    Ok(())
}

pub(super) fn import(file: &Path, out: &mut impl Write) -> Result<()> {
    let records = open_records(file)?;
    let library = open()?;
    for record in &records {
        import_one(&library, record, out)?;
    }
    Ok(())
}

fn import_one(library: &Library, record: &Record, out: &mut impl Write) -> Result<()> {
    let imported = library.import(record)?;
    writeln!(out, "{}", imported.id)?;
    if !imported.is_new {
        return remark(&say!("command-import-known", id = imported.id));
    }
    if let Some(date) = record.tag("Date")
        && !date.trim().is_empty()
        && day_of(record).is_none()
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
