//! The flags of `train`.

use std::path::PathBuf;

use anyhow::Result;

use super::kind::Kind;
use super::weights::Weights;
use crate::network_file::read_weights;

const WEIGHTS_FOLDER: &str = "crates/ai/weights";

#[derive(clap::Args)]
pub(crate) struct Options {
    #[arg(value_enum, default_value = "duel")]
    pub(super) network: Kind,
    #[arg(long, default_value_t = 1)]
    pub(super) seed: u64,
    /// The last round to make
    #[arg(long, default_value_t = 4)]
    pub(super) rounds: u64,
    /// Thousands of games in each new round
    #[arg(long, default_value_t = 20)]
    pub(super) thousands: u64,
    /// Nodes for each move of a duel
    #[arg(long, default_value_t = 400)]
    pub(super) nodes: u64,
    /// How many of the latest rounds of duels are learned from
    #[arg(long, default_value_t = 8)]
    pub(super) window: u64,
    /// How often each position is learned from in a round
    #[arg(long, default_value_t = 2)]
    pub(super) epochs: usize,
    /// The highest learning rate
    #[arg(long, default_value_t = 1e-3)]
    pub(super) rate: f32,
    /// The weights to begin with [default: the built-in ones]
    #[arg(long)]
    pub(super) from: Option<PathBuf>,
    /// Play the first round by the hand-made costs, and without --from begin with random weights
    #[arg(long)]
    pub(super) afresh: bool,
    /// Where games and each round's weights are kept
    #[arg(long, default_value = "target/train")]
    pub(super) work: PathBuf,
    /// The folder that gets the last round's weights
    #[arg(long, default_value = WEIGHTS_FOLDER)]
    pub(super) out: PathBuf,
}

impl Options {
    pub(super) fn file_name(&self) -> String {
        format!("{}.bin", self.network.name())
    }

    /// How a run begins, in words.
    pub(super) fn origin(&self) -> String {
        match (&self.from, self.afresh) {
            (None, false) => "the built-in weights".to_owned(),
            (None, true) => "random weights".to_owned(),
            (Some(path), false) => path.display().to_string(),
            (Some(path), true) => format!("{} and --afresh", path.display()),
        }
    }

    pub(super) fn first_weights(&self) -> Result<Vec<u8>> {
        let path = match &self.from {
            Some(path) => path.clone(),
            None if self.afresh => return Ok(Weights::random(self.seed).quantised()),
            None => PathBuf::from(WEIGHTS_FOLDER).join(self.file_name()),
        };
        Ok(read_weights(&path)?.to_vec())
    }
}
