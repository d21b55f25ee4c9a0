//! Makes a network: each generation plays games with the last one's weights, then fits new weights to them.
//!
//! Everything follows from the seed, whatever the number of threads. Finished generations, and the duel's finished
//! batches of games, stay in the work folder, so a run that is stopped resumes where it was.

mod crowd_play;
mod duel_play;
mod fit;
mod generation;
mod priorities;
mod sample;
mod weights;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use generation::{Generation, write_whole};

/// The generation that the built-in weights of both networks come from.
const BUILT_IN_GENERATION: u64 = 5;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// Two-player races
    Duel,
    /// Races of three to six
    Crowd,
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Kind::Duel => "duel",
            Kind::Crowd => "crowd",
        }
    }
}

#[derive(clap::Args)]
pub(crate) struct Options {
    #[arg(value_enum, default_value = "duel")]
    network: Kind,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The last generation to make [default: that of the built-in weights]
    #[arg(long)]
    generations: Option<u64>,
    /// Where games and checkpoints are kept
    #[arg(long, default_value = "target/train")]
    work: PathBuf,
    /// The folder that gets the last generation's weights
    #[arg(long, default_value = "crates/ai/weights")]
    out: PathBuf,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let name = options.network.name();
    let work = options.work.join(format!("{name}-{}", options.seed));
    fs::create_dir_all(&work).with_context(|| work.display().to_string())?;
    let last = options.generations.unwrap_or(BUILT_IN_GENERATION);
    for number in 0..=last {
        let generation = Generation::new(&work, options.seed, number);
        if generation.network_file().exists() {
            continue;
        }
        match options.network {
            Kind::Duel => generation.train_duel()?,
            Kind::Crowd => generation.train_crowd()?,
        }
    }
    let network = fs::read(Generation::new(&work, options.seed, last).network_file())?;
    write_whole(&options.out.join(format!("{name}.bin")), &network)
}
