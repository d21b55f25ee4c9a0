//! Improves a network: each round plays games with the last one's weights, then fits new weights to the latest games.
//!
//! Everything follows from the seed and the first weights, whatever the number of threads. Finished rounds and batches
//! of games stay in the work folder, so a run that is stopped resumes where it was.

mod adam;
mod crowd_play;
mod duel_play;
mod fit;
mod gradient;
mod kind;
mod options;
mod round;
mod sample;
mod weights;

use std::fs;

use anyhow::{Context, Result};

pub(crate) use options::Options;
use round::{Round, write_whole};

pub(crate) fn run(options: &Options) -> Result<()> {
    let name = options.network.name();
    let tables = options.network.tables()?;
    let work = options.work.join(format!("{name}-{}", options.seed));
    fs::create_dir_all(&work).with_context(|| work.display().to_string())?;
    let mut round = Round::before_the_first(&work, options);
    if !round.network_file().exists() {
        write_whole(&round.network_file(), &options.first_weights()?)?;
    }
    for _ in 0..options.rounds {
        round = round.next();
        if round.network_file().exists() {
            continue;
        }
        match tables[..] {
            [rules] if rules.players() == 2 => round.train_duel(rules)?,
            _ => round.train_crowd(&tables)?,
        }
    }
    let network = fs::read(round.network_file())?;
    write_whole(&options.out.join(options.file_name()), &network)
}
