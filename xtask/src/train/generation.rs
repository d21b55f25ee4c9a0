//! One generation of a training run, and its files in the work folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rayon::prelude::*;
use starhop_ai::lab::Network;

use super::fit::{self, Example};
use super::sample::Sample;
use super::weights::Weights;
use super::{crowd_play, duel_play, priorities};

const GAMES_A_BATCH: u64 = 1_000;
const CROWD_GAMES: u64 = 14_000;
const CROWD_EPOCHS: usize = 2;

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
pub(super) fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_extension("partial");
    fs::write(&partial, bytes).with_context(|| partial.display().to_string())?;
    fs::rename(&partial, path).with_context(|| path.display().to_string())
}

#[derive(Clone, Copy)]
pub(super) struct Generation<'a> {
    work: &'a Path,
    seed: u64,
    number: u64,
}

impl Generation<'_> {
    pub(super) fn new(work: &Path, seed: u64, number: u64) -> Generation<'_> {
        Generation { work, seed, number }
    }

    fn previous(self) -> Option<Self> {
        let number = self.number.checked_sub(1)?;
        Some(Generation { number, ..self })
    }

    fn file(self, extension: &str) -> PathBuf {
        self.work
            .join(format!("generation-{}.{extension}", self.number))
    }

    /// The weights as the engine reads them. It is written last, so it marks a finished generation.
    pub(super) fn network_file(self) -> PathBuf {
        self.file("bin")
    }

    /// The weights before rounding, which the next generation goes on from.
    fn checkpoint_file(self) -> PathBuf {
        self.file("floats")
    }

    fn batch_file(self, batch: u64) -> PathBuf {
        self.file(&format!("games-{batch}"))
    }

    fn first_game_seed(self) -> u64 {
        (self.seed << 40) + (self.number << 32)
    }

    /// The network that plays this generation's games. The first has one that values everything at zero.
    fn playing_network(self) -> Result<Network> {
        let bytes = match self.previous() {
            Some(previous) => fs::read(previous.network_file())?,
            None => Weights::zero().quantised(&[]),
        };
        let bytes = bytes[..]
            .try_into()
            .context("the weights are for a network of another shape")?;
        Ok(Network::from_bytes(bytes))
    }

    fn learn(self, samples: &mut [impl Example], epochs: usize) -> Result<Weights> {
        let mut weights = match self.previous() {
            Some(previous) => Weights::from_bytes(&fs::read(previous.checkpoint_file())?)?,
            None => Weights::random(self.seed),
        };
        let error = fit::fit(&mut weights, samples, epochs, self.seed + self.number);
        println!(
            "generation {}: {} positions, held-out error {error:.3} moves",
            self.number,
            samples.len()
        );
        Ok(weights)
    }

    fn save(self, weights: &Weights, priorities: &[i16]) -> Result<()> {
        write_whole(&self.checkpoint_file(), &weights.to_bytes())?;
        write_whole(&self.network_file(), &weights.quantised(priorities))
    }

    /// Plays the batches that are not on disk yet. The first generation searches with the hand-made costs.
    fn play_duels(self, plan: &Plan) -> Result<()> {
        let network = self.playing_network()?;
        let trained = (self.number > 0).then_some(&network);
        let bar = crate::progress::bar(plan.batches, &format!("generation {}", self.number));
        for batch in bar.wrap_iter(0..plan.batches) {
            let path = self.batch_file(batch);
            if path.exists() {
                continue;
            }
            let first = self.first_game_seed() + batch * GAMES_A_BATCH;
            let bytes: Vec<u8> = (first..first + GAMES_A_BATCH)
                .into_par_iter()
                .flat_map_iter(|seed| duel_play::play(trained, plan.nodes, seed))
                .flat_map_iter(Sample::to_bytes)
                .collect();
            write_whole(&path, &bytes)?;
        }
        Ok(())
    }

    fn read_duels(self, plan: &Plan) -> Result<Vec<Sample>> {
        let mut samples = Vec::new();
        for number in plan.learns_from..=self.number {
            let earlier = Generation { number, ..self };
            for batch in 0..Plan::of(number).batches {
                let bytes = fs::read(earlier.batch_file(batch))?;
                let (records, _) = bytes.as_chunks();
                samples.extend(records.iter().map(Sample::from_bytes));
            }
        }
        Ok(samples)
    }

    pub(super) fn train_duel(self) -> Result<()> {
        let plan = Plan::of(self.number);
        self.play_duels(&plan)?;
        let mut samples = self.read_duels(&plan)?;
        let weights = self.learn(&mut samples, plan.epochs)?;
        self.save(&weights, &priorities::count(&samples))
    }

    /// These games are so quick to play that they are not kept. Playouts need no move priorities.
    pub(super) fn train_crowd(self) -> Result<()> {
        let network = self.playing_network()?;
        let is_trained = self.number > 0;
        let games = if is_trained {
            CROWD_GAMES
        } else {
            CROWD_GAMES / 3
        };
        let epochs = if is_trained {
            CROWD_EPOCHS
        } else {
            CROWD_EPOCHS * 2
        };
        let first = self.first_game_seed();
        let mut samples: Vec<_> = (first..first + games)
            .into_par_iter()
            .filter_map(|seed| crowd_play::play(&network, is_trained, seed))
            .flatten_iter()
            .collect();
        let weights = self.learn(&mut samples, epochs)?;
        self.save(&weights, &[])
    }
}
