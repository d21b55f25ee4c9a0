//! Makes a network: each generation plays games with the last one's weights, then fits new weights to them.
//!
//! Everything follows from the seed, whatever the number of threads. Finished generations, and the duel's finished
//! batches of games, stay in the work folder, so a run that is stopped resumes where it was.

mod crowd_play;
mod duel_play;
mod fit;
mod priorities;
mod sample;
mod weights;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rayon::prelude::*;
use starhop_ai::lab::Network;

use sample::Sample;
use weights::Weights;

const GAMES_A_BATCH: u64 = 1_000;
const CROWD_GAMES: u64 = 14_000;
const CROWD_EPOCHS: usize = 2;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// Two-player races
    Duel,
    /// Races of three to six
    Crowd,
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

/// How much a generation of the duel plays and learns. Early ones are small, since their games are soon outgrown.
struct Plan {
    batches: u64,
    nodes: u64,
    /// The earliest generation whose games it learns from.
    learns_from: u64,
    epochs: usize,
}

impl Plan {
    fn of(generation: u64) -> Plan {
        match generation {
            0 => Plan {
                batches: 4,
                nodes: 300,
                learns_from: 0,
                epochs: 6,
            },
            1..=3 => Plan {
                batches: 8,
                nodes: 500,
                learns_from: generation - 1,
                epochs: 4,
            },
            4..=5 => Plan {
                batches: 16,
                nodes: 1_000,
                learns_from: 2,
                epochs: 4,
            },
            _ => Plan {
                batches: 24,
                nodes: 2_000,
                learns_from: generation - 4,
                epochs: 4,
            },
        }
    }
}

/// Writes under another name first, so that a file which exists is whole.
fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_extension("partial");
    fs::write(&partial, bytes)
        .and_then(|()| fs::rename(&partial, path))
        .with_context(|| path.display().to_string())
}

fn network_of(bytes: &[u8]) -> Result<Network> {
    Ok(Network::from_bytes(bytes.try_into().context(
        "the weights are for a network of another shape",
    )?))
}

/// One generation of a run.
struct Generation<'a> {
    work: &'a Path,
    seed: u64,
    number: u64,
}

impl Generation<'_> {
    fn file(&self, number: u64, kind: &str) -> PathBuf {
        self.work.join(format!("generation-{number}.{kind}"))
    }

    fn first_game(&self) -> u64 {
        (self.seed << 40) + (self.number << 32)
    }

    fn fit(&self, weights: &mut Weights, samples: &mut [impl fit::Example], epochs: usize) {
        let error = fit::fit(weights, samples, epochs, self.seed + self.number);
        println!(
            "generation {}: {} positions, held-out error {error:.3} moves",
            self.number,
            samples.len()
        );
    }

    /// Returns the move priorities.
    fn train_duel(&self, weights: &mut Weights, network: &Network) -> Result<Vec<i16>> {
        let plan = Plan::of(self.number);
        let batch_files = |number| {
            (0..Plan::of(number).batches).map(move |at| self.file(number, &format!("games-{at}")))
        };
        let bar = crate::progress::bar(plan.batches, &format!("generation {}", self.number));
        for (batch, path) in bar
            .wrap_iter((0..).zip(batch_files(self.number)))
            .filter(|(_, path)| !path.exists())
        {
            let first = self.first_game() + batch * GAMES_A_BATCH;
            let play =
                |seed| duel_play::play(Some(network).filter(|_| self.number > 0), plan.nodes, seed);
            let games = (first..first + GAMES_A_BATCH)
                .into_par_iter()
                .flat_map_iter(play);
            write_whole(
                &path,
                &games.flat_map_iter(Sample::to_bytes).collect::<Vec<u8>>(),
            )?;
        }
        let mut samples = Vec::new();
        for path in (plan.learns_from..=self.number).flat_map(batch_files) {
            samples.extend(fs::read(path)?.as_chunks().0.iter().map(Sample::from_bytes));
        }
        self.fit(weights, &mut samples, plan.epochs);
        Ok(priorities::count(&samples))
    }

    /// These games are so quick to play that they are not kept. Playouts need no move priorities.
    fn train_crowd(&self, weights: &mut Weights, network: &Network) -> Vec<i16> {
        let seeds = (self.first_game()
            ..self.first_game() + CROWD_GAMES / if self.number == 0 { 3 } else { 1 })
            .into_par_iter();
        let games = seeds.filter_map(|seed| crowd_play::play(network, self.number > 0, seed));
        self.fit(
            weights,
            &mut games.flatten_iter().collect::<Vec<_>>(),
            CROWD_EPOCHS * if self.number == 0 { 2 } else { 1 },
        );
        Vec::new()
    }
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let (name, built_in) = [("duel", 5), ("crowd", 5)][options.network as usize];
    let (work, last) = (
        options.work.join(format!("{name}-{}", options.seed)),
        options.generations.unwrap_or(built_in),
    );
    fs::create_dir_all(&work).with_context(|| work.display().to_string())?;
    let generation = |number| Generation {
        work: &work,
        seed: options.seed,
        number,
    };
    for now in (0..=last)
        .map(generation)
        .filter(|now| !now.file(now.number, "bin").exists())
    {
        let (mut weights, played_with) = match now.number.checked_sub(1) {
            Some(previous) => (
                Weights::from_bytes(&fs::read(now.file(previous, "floats"))?)?,
                fs::read(now.file(previous, "bin"))?,
            ),
            None => (
                Weights::random(options.seed),
                Weights::zero().quantised(&[]),
            ),
        };
        let priorities = match options.network {
            Kind::Duel => now.train_duel(&mut weights, &network_of(&played_with)?)?,
            Kind::Crowd => now.train_crowd(&mut weights, &network_of(&played_with)?),
        };
        write_whole(&now.file(now.number, "floats"), &weights.to_bytes())?;
        write_whole(
            &now.file(now.number, "bin"),
            &weights.quantised(&priorities),
        )?;
    }
    write_whole(
        &options.out.join(format!("{name}.bin")),
        &fs::read(generation(last).file(last, "bin"))?,
    )
}
