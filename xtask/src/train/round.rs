//! One round of a training run, and its files in the work folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rayon::prelude::*;
use starhop_ai::lab::Judge;
use starhop_rules::Rules;

use super::fit::{self, Example, Schedule};
use super::options::Options;
use super::sample::Sample;
use super::weights::Weights;
use super::{crowd_play, duel_play};
use crate::network_file::read_network;

const GAMES_A_BATCH: u64 = 1_000;

/// Writes under another name first, so that a file which exists is whole.
pub(super) fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_extension("partial");
    fs::write(&partial, bytes).with_context(|| partial.display().to_string())?;
    fs::rename(&partial, path).with_context(|| path.display().to_string())
}

#[derive(Clone, Copy)]
pub(super) struct Round<'a> {
    work: &'a Path,
    options: &'a Options,
    number: u64,
}

impl<'a> Round<'a> {
    /// It has the weights that the run begins with, and no games.
    pub(super) fn before_the_first(work: &'a Path, options: &'a Options) -> Round<'a> {
        Round {
            work,
            options,
            number: 0,
        }
    }

    pub(super) fn next(self) -> Round<'a> {
        self.numbered(self.number + 1)
    }

    fn numbered(self, number: u64) -> Round<'a> {
        Round { number, ..self }
    }

    /// The weights as the engine reads them. It is written last, so it marks a finished round.
    pub(super) fn network_file(self) -> PathBuf {
        self.work.join(format!("round-{}.bin", self.number))
    }

    fn previous_network_file(self) -> PathBuf {
        self.numbered(self.number - 1).network_file()
    }

    fn batch_file(self, batch: u64) -> PathBuf {
        self.work
            .join(format!("round-{}-{batch}.games", self.number))
    }

    fn first_game_seed(self) -> u64 {
        (self.options.seed << 44) + (self.number << 32)
    }

    /// Whether the weights know enough to play this round's games.
    fn is_trained(self) -> bool {
        self.number > 1 || !self.options.afresh
    }

    fn learn(self, rules: &Rules, samples: &mut [impl Example]) -> Result<()> {
        let mut weights = Weights::dequantised(&fs::read(self.previous_network_file())?)?;
        let schedule = Schedule {
            epochs: self.options.epochs,
            peak_rate: self.options.rate,
            seed: self.first_game_seed(),
        };
        let [before, after] = fit::fit(&mut weights, rules, samples, &schedule);
        println!(
            "round {}: {} positions; held out, {before} became {after}",
            self.number,
            samples.len()
        );
        write_whole(&self.network_file(), &weights.quantised())
    }

    /// Plays the batches that are not on disk yet.
    fn play_duels(self, rules: Rules) -> Result<()> {
        let network = read_network(&self.previous_network_file())?;
        let judge = if self.is_trained() {
            Judge::Network(&network)
        } else {
            Judge::Costs
        };
        let batches = self.options.thousands;
        let bar = crate::progress::bar(batches, &format!("round {}", self.number));
        for batch in bar.wrap_iter(0..batches) {
            let path = self.batch_file(batch);
            if path.exists() {
                continue;
            }
            let first = self.first_game_seed() + batch * GAMES_A_BATCH;
            let bytes: Vec<u8> = (first..first + GAMES_A_BATCH)
                .into_par_iter()
                .flat_map_iter(|seed| duel_play::play(rules, judge, self.options.nodes, seed))
                .flat_map_iter(Sample::to_bytes)
                .collect();
            write_whole(&path, &bytes)?;
        }
        Ok(())
    }

    /// The latest rounds' positions, oldest first.
    fn read_duels(self) -> Result<Vec<Sample>> {
        let mut samples = Vec::new();
        for number in self.number.saturating_sub(self.options.window) + 1..=self.number {
            let files = (0..).map(|batch| self.numbered(number).batch_file(batch));
            for file in files.take_while(|file| file.exists()) {
                let bytes = fs::read(file)?;
                let (records, _) = bytes.as_chunks();
                samples.extend(records.iter().map(Sample::from_bytes));
            }
        }
        Ok(samples)
    }

    pub(super) fn train_duel(self, rules: Rules) -> Result<()> {
        self.play_duels(rules)?;
        self.learn(&rules, &mut self.read_duels()?)
    }

    /// These games are so quick to play that they are not kept.
    pub(super) fn train_crowd(self, tables: &[Rules]) -> Result<()> {
        let network = read_network(&self.previous_network_file())?;
        let first = self.first_game_seed();
        let mut samples: Vec<_> = (first..first + self.options.thousands * GAMES_A_BATCH)
            .into_par_iter()
            .flat_map_iter(|seed| crowd_play::play(tables, &network, self.is_trained(), seed))
            .collect();
        self.learn(&tables[0], &mut samples)
    }
}
