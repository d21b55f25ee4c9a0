//! Project chores, run as `cargo xtask NAME`.

mod arena;
mod bench;
mod cargo;
mod comparison;
mod compat;
mod dist;
mod fuzz;
mod ladder;
mod load;
mod network_file;
mod opening;
mod partners;
mod profiles;
mod progress;
mod puzzles;
mod round;
mod server;
mod sparring;
mod statistics;
mod train;
mod tree;

use clap::Parser;

use crate::tree::Tree;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Play one CCP engine against another, at any table
    Arena(arena::Options),
    /// Time move counting and search beside a baseline engine, and print the search's signature
    Bench(bench::Options),
    /// Play the release's client against today's server, and today's client against the release's server
    Compat,
    /// Build a tarball and a Debian package in target/dist
    Dist(dist::Options),
    /// Time the building of a desktop frame
    Frames,
    /// Fuzz the parsers with coverage guidance, which needs a C++ compiler
    Fuzz(fuzz::Options),
    /// Kill the server and the terminal app at random moments under play, in a release build
    Kills {
        #[arg(long, default_value_t = 200)]
        kills: u64,
    },
    /// Play each level against the one below it
    Ladder(ladder::steps::Options),
    /// Drive a server on this machine with many WebSocket players
    Load(load::Options),
    /// Have levels stand in for new players, to see how evenly "Match me" matches them
    Newcomers(ladder::newcomers::Options),
    /// Play masters who help their partners against masters who ignore them
    Partners(partners::Options),
    /// Mine the puzzles from engine games
    Puzzles(puzzles::Options),
    /// Time profiles and the leaderboard with 100,000 players and a million results
    Profiles,
    /// Time the start of a round for 1,000 players, and the moves of other games meanwhile
    Round,
    /// Time the statistics of 10,000 saved games
    Statistics,
    /// Time the study board's first line, a large study and an animation
    Study,
    /// Improve a network by self-play
    Train(train::Options),
    /// Play other weights or another tuning against the built-in ones
    Trial(sparring::trial::Options),
    /// Tune the search's pruning by quick games
    Tune(sparring::tune::Options),
}

/// Runs the ordinary tests of kills for longer, which they allow through a variable.
fn kill(times: u64) -> anyhow::Result<()> {
    let today = Tree::today()?;
    today.optimised("starhop")?;
    let mut programs = today.optimised("starhop-server")?;
    programs.pop();
    let mut test = cargo::command("test --workspace --tests crashes::a_killed -- --nocapture");
    test.env("STARHOP_PROGRAMS", std::path::absolute(programs)?);
    cargo::succeed(test.env("STARHOP_KILLS", times.to_string()))
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Arena(options) => arena::run(&options),
        Task::Bench(options) => bench::run(&options),
        Task::Compat => compat::run(),
        Task::Dist(options) => dist::run(&options),
        Task::Frames => cargo::run("run --release --package starhop-desktop --example frame_time"),
        Task::Fuzz(options) => fuzz::run(&options),
        Task::Kills { kills } => kill(kills),
        Task::Ladder(options) => ladder::steps::run(&options),
        Task::Load(options) => load::run(&options),
        Task::Newcomers(options) => ladder::newcomers::run(&options),
        Task::Partners(options) => partners::run(&options),
        Task::Profiles => profiles::run(),
        Task::Puzzles(options) => puzzles::run(&options),
        Task::Round => round::run(),
        Task::Study => cargo::run("run --release --package starhop-client --example study_time"),
        Task::Statistics => {
            cargo::run("run --release --package starhop-client --example statistics_time")
        }
        Task::Train(options) => train::run(&options),
        Task::Trial(options) => sparring::trial::run(&options),
        Task::Tune(options) => sparring::tune::run(&options),
    }
}
