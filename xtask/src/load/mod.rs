//! Starts a server on loopback, and plays many games on it for a bounded time.

mod disk;
mod figures;
mod players;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rayon::prelude::*;
use serde_json::json;
use tempfile::TempDir;

use crate::server::Server;
use crate::tree::Tree;
use disk::FinishedGames;
use figures::Figures;
use players::{Booking, Script};

const SETUP_THREADS: usize = 32;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Live games, each with two sockets
    #[arg(long, default_value_t = 5_000, value_parser = clap::value_parser!(u32).range(1..=12_000))]
    games: u32,
    /// Moves a second, over all games
    #[arg(long, default_value_t = 2_000, value_parser = clap::value_parser!(u32).range(1..=50_000))]
    rate: u32,
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=600))]
    seconds: u64,
    /// Further games in which master plays itself meanwhile
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=1_000))]
    masters: u32,
    /// Finished games to store, as the release did, before the server starts
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    finished: u32,
    /// A folder on the disk to measure
    #[arg(long, default_value = "target")]
    folder: PathBuf,
    /// Measure the release's server and today's by turns, and compare the median figures of each
    #[arg(long)]
    release: bool,
    /// How often --release measures each
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..=20))]
    rounds: u32,
}

/// What every measurement of one run shares.
struct Trial<'a> {
    options: &'a Options,
    scripts: Vec<Script>,
    finished: Option<FinishedGames>,
    folder: TempDir,
}

fn book_game(server: &Server) -> Result<Booking> {
    let host = server.new_player()?;
    let guest = server.new_player()?;
    let request = json!({ "seats": ["me", "open"], "clock": "20m+10s" });
    let id = server.new_game(&host, request)?;
    server.post(&format!("games/{id}/join"), &guest, json!({}))?;
    Ok(Booking {
        id,
        tokens: [host, guest],
    })
}

fn book_games(server: &Server, count: u32) -> Result<Vec<Booking>> {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(SETUP_THREADS)
        .build()?;
    pool.install(|| {
        (0..count)
            .into_par_iter()
            .map(|_| book_game(server))
            .collect()
    })
}

impl Trial<'_> {
    fn prepare(options: &Options) -> Result<Trial<'_>> {
        let scripts = players::scripts()?;
        let folder = tempfile::tempdir_in(&options.folder)
            .with_context(|| options.folder.display().to_string())?;
        let finished = if options.finished > 0 {
            let data = folder.path().join("finished");
            Some(FinishedGames::store(&data, options.finished, &scripts[0])?)
        } else {
            None
        };
        Ok(Trial {
            options,
            scripts,
            finished,
            folder,
        })
    }

    /// Measures one server program on fresh data, and prints its figures.
    fn measure(&self, program: &Path) -> Result<Figures> {
        let options = self.options;
        let data = tempfile::tempdir_in(&self.folder)?;
        if let Some(finished) = &self.finished {
            let took = finished.hand_over(program, data.path())?;
            println!("first start on the release's data, with any migration: {took:.1?}");
        }
        let began = Instant::now();
        let server = Server::start(program, data.path())?;
        let start_up = began.elapsed();
        let lobby = server.lobby_time()?;
        println!(
            "with {} finished games: start-up {start_up:.1?}, lobby {lobby:.1?}",
            options.finished
        );

        let bookings = book_games(&server, options.games)?;
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let pairs =
            runtime.block_on(players::connect(&server.address, &bookings, &self.scripts))?;
        let host = server.new_player()?;
        for _ in 0..options.masters {
            server.new_game(&host, json!({ "seats": ["master", "master"] }))?;
        }
        let gap = Duration::from_secs(options.games.into()) / options.rate;
        let length = Duration::from_secs(options.seconds);
        let traffic = runtime.block_on(players::play(pairs, gap, length))?;

        let figures = Figures {
            start_up,
            lobby,
            traffic,
            peak_memory: server.peak_memory(),
        };
        figures.print(options.games, options.masters);
        Ok(figures)
    }

    fn measure_beside_release(&self, todays_server: &Path) -> Result<()> {
        let released_server = Tree::released()?.optimised("starhop-server")?;
        let mut released = Vec::new();
        let mut today = Vec::new();
        for round in 1..=self.options.rounds {
            println!("\nround {round}, release");
            released.push(self.measure(&released_server)?);
            println!("\nround {round}, today");
            today.push(self.measure(todays_server)?);
        }
        figures::compare(&released, &today);
        Ok(())
    }
}

pub(crate) fn run(options: &Options) -> Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let program = Tree::today()?.optimised("starhop-server")?;
    let trial = Trial::prepare(options)?;
    let commit_rate = disk::bare_commit_rate(&trial.folder.path().join("bare.sqlite"))?;
    println!("bare SQLite: {commit_rate:.0} commits a second");
    if options.release {
        trial.measure_beside_release(&program)?;
    } else {
        trial.measure(&program)?;
    }
    Ok(())
}
