//! The flags of `load`.

use std::path::PathBuf;

use super::scripts::WANDERING_MOVES;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Live games, each of two players
    #[arg(long, default_value_t = 5_000, value_parser = clap::value_parser!(u32).range(1..=40_000))]
    pub(super) games: u32,
    /// The games that each player has at once, all on one socket
    #[arg(long, default_value_t = 1, conflicts_with = "release", value_parser = clap::value_parser!(u32).range(1..=100))]
    pub(super) games_a_socket: u32,
    /// Ask for changes instead of whole games. The release sends whole ones anyway
    #[arg(long)]
    pub(super) changes: bool,
    /// Play random moves, and begin timing this many moves into every game
    #[arg(long, value_parser = clap::value_parser!(u32).range(..i64::from(WANDERING_MOVES)))]
    pub(super) at_move: Option<u32>,
    /// Moves a second, over all games
    #[arg(long, default_value_t = 2_000, value_parser = clap::value_parser!(u32).range(1..=50_000))]
    pub(super) rate: u32,
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=600))]
    pub(super) seconds: u64,
    /// Further games in which master plays itself meanwhile
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=1_000))]
    pub(super) masters: u32,
    /// Finished games to store, as the release did, before the server starts
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    pub(super) finished: u32,
    /// A folder on the disk to measure
    #[arg(long, default_value = "target")]
    pub(super) folder: PathBuf,
    /// Measure the release's server and today's by turns, and compare the median figures of each
    #[arg(long)]
    pub(super) release: bool,
    /// How often --release measures each
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..=20))]
    pub(super) rounds: u32,
    /// Clients who keep signing in meanwhile
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u16).range(..=400))]
    pub(super) signing_in: u16,
}
