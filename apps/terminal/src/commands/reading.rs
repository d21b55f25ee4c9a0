//! Turns the flags that several commands share into rules, games and limits.

use std::io::stdin;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use starhop_ai::Limits;
use starhop_format::Record;
use starhop_rules::{Game, Position, Rules};
use starhop_table::Table;
use starhop_words::say;

use crate::arguments::{Effort, Source};

/// The most sets that one player can have.
const MOST_SETS: usize = 3;

/// Reads `--rules`. Unless it says how many play, the length of `--players` does.
///
/// `listed_players` is 0 if there is no such list.
pub(super) fn read_rules(text: Option<&str>, listed_players: usize) -> Result<Rules> {
    let text = text.unwrap_or("classic");
    if listed_players == 0 {
        return text.parse().context("--rules");
    }
    if text.to_lowercase().contains("players") {
        let rules: Rules = text.parse().context("--rules")?;
        if !is_seated_by(&rules, listed_players) {
            bail!(say!(
                "command-players-against-rules",
                listed = listed_players,
                players = rules.players()
            ));
        }
        return Ok(rules);
    }
    // With teams, the list may name each team once, which takes two or three seats.
    let with_sets =
        |sets: usize| format!("{text},players={}", sets * listed_players).parse::<Rules>();
    let mut readings = (1..=MOST_SETS).filter_map(|sets| with_sets(sets).ok());
    match readings.find(|rules| is_seated_by(rules, listed_players)) {
        Some(rules) => Ok(rules),
        None => with_sets(1).context("--rules"),
    }
}

/// `--players` lists one for each seat, or one for each team, who then plays all its sets.
pub(super) fn is_seated_by(rules: &Rules, listed_players: usize) -> bool {
    listed_players == rules.players() || listed_players == rules.sides().len()
}

fn is_standard_input(path: &Path) -> bool {
    let names = ["-", "/dev/stdin", "/dev/fd/0"];
    names.map(Path::new).contains(&path)
}

/// Reads a record to analyse. Empty standard input is a list of no moves, and so the start.
pub(super) fn read_record(path: &Path, number: Option<usize>) -> Result<Record> {
    if !is_standard_input(path) {
        return open_record(path, number);
    }
    let name = say!("command-standard-input");
    one_of(
        starhop_store::read_records_from(stdin().lock(), Path::new(&name))?,
        number,
    )
}

/// Reads a record to play on, which is never empty.
pub(super) fn open_record(path: &Path, number: Option<usize>) -> Result<Record> {
    one_of(open_records(path)?, number)
}

pub(super) fn open_records(path: &Path) -> Result<Vec<Record>> {
    if !is_standard_input(path) {
        return Ok(starhop_store::open_records(path)?);
    }
    let name = say!("command-standard-input");
    Ok(starhop_store::open_records_from(
        stdin().lock(),
        Path::new(&name),
    )?)
}

/// The game that `--game` names, which a file of one needs none for.
fn one_of(mut records: Vec<Record>, number: Option<usize>) -> Result<Record> {
    let count = records.len();
    match number {
        None if count == 1 => Ok(records.swap_remove(0)),
        Some(number) if (1..=count).contains(&number) => Ok(records.swap_remove(number - 1)),
        _ => bail!(say!("command-which-game", count = count)),
    }
}

impl Source {
    /// The game that `--rules` and `--position` describe.
    pub(super) fn new_game(&self, listed_players: usize) -> Result<Game> {
        let rules = read_rules(self.rules.as_deref(), listed_players)?;
        let start = match &self.position {
            Some(text) => Position::parse(rules, text).context("--position")?,
            None => Position::start(rules),
        };
        Ok(Game::from_position(start))
    }

    /// The record that was named, or else one of the new game, with nobody seated.
    pub(super) fn record(&self) -> Result<Record> {
        if let Some(path) = &self.game {
            return read_record(path, self.number);
        }
        let table = Table::new(self.new_game(0)?, Vec::new(), None, 0);
        Ok(Record::new(table))
    }
}

impl Effort {
    pub(super) fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        limits.time = self.movetime.map(Duration::from_millis);
        limits.nodes = self.nodes;
        limits
    }
}
