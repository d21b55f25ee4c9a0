//! Mines puzzles from engine games, and adds them to the built-in ones. None is ever dropped or moved, since players'
//! progress names them and the daily puzzle counts them.

mod middle_game;
mod proved;
mod puzzle;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use puzzle::Puzzle;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[arg(long, value_parser = ["home", "take", "best"])]
    kind: String,
    /// How many to look for in each grade
    #[arg(long, default_value_t = 20)]
    count: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value = "crates/ai/puzzles.tsv")]
    file: PathBuf,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let known = fs::read_to_string(&options.file)
        .with_context(|| format!("cannot read {}", options.file.display()))?;
    let mut puzzles: Vec<Puzzle> = known.lines().filter_map(Puzzle::read).collect();
    let found = match proved::MINES.iter().find(|mine| mine.kind == options.kind) {
        Some(mine) => mine.dig(options.seed, options.count)?,
        None => middle_game::dig(options.seed, options.count)?,
    };
    for puzzle in found {
        if puzzles.iter().all(|other| other.id != puzzle.id) {
            puzzles.push(puzzle);
        }
    }
    println!("{} puzzles in all", puzzles.len());
    fs::write(
        &options.file,
        puzzles.iter().map(Puzzle::line).collect::<String>(),
    )?;
    Ok(())
}
