//! Starts a server on loopback, and plays many games on it for a bounded time.

mod disk;
mod figures;
mod options;
mod players;
mod scripts;
mod sign_ins;
mod socket;

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rayon::prelude::*;
use serde_json::json;
use starhop_rules::Preset;
use tempfile::TempDir;

use crate::server::Server;
use crate::tree::Tree;
use disk::FinishedGames;
use figures::Figures;
pub(crate) use options::Options;
use players::Booking;
use scripts::{RACE_RULES, Script, WANDERING_RULES};

const SETUP_THREADS: usize = 32;

/// What every measurement of one run shares.
struct Trial<'a> {
    options: &'a Options,
    scripts: Vec<Script>,
    finished: Option<FinishedGames>,
    folder: TempDir,
}

fn book(server: &Server, games: usize, rules: Preset) -> Result<Booking> {
    let host = server.new_player()?;
    let guest = server.new_player()?;
    let mut game_ids = Vec::new();
    for _ in 0..games {
        let request = json!({ "seats": ["me", "open"], "clock": "20m+10s", "rules": rules.name() });
        let id = server.new_game(&host, request)?;
        server.post(&format!("games/{id}/join"), &guest, json!({}))?;
        game_ids.push(id);
    }
    Ok(Booking {
        game_ids,
        tokens: [host, guest],
    })
}

fn book_all(server: &Server, options: &Options) -> Result<Vec<Booking>> {
    let rules = match options.at_move {
        Some(_) => WANDERING_RULES,
        None => RACE_RULES,
    };
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(SETUP_THREADS)
        .build()?;
    pool.install(|| {
        (0..options.games)
            .into_par_iter()
            .chunks(options.games_a_socket as usize)
            .map(|games| book(server, games.len(), rules))
            .collect()
    })
}

impl Trial<'_> {
    fn prepare(options: &Options) -> Result<Trial<'_>> {
        let races = scripts::races()?;
        let folder = tempfile::tempdir_in(&options.folder)
            .with_context(|| options.folder.display().to_string())?;
        let finished = if options.finished > 0 {
            let data = folder.path().join("finished");
            Some(FinishedGames::store(&data, options.finished, &races[0])?)
        } else {
            None
        };
        let scripts = match options.at_move {
            Some(_) => scripts::wanderings()?,
            None => races,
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
        let lobby = server.fetch_time("lobby", "")?;
        println!(
            "with {} finished games: start-up {start_up:.1?}, lobby {lobby:.1?}",
            options.finished
        );

        let bookings = book_all(&server, options)?;
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let connecting = players::connect(&server.address, &bookings, &self.scripts, options);
        let pairs = runtime.block_on(connecting)?;
        let host = server.new_player()?;
        for _ in 0..options.masters {
            server.new_game(&host, json!({ "seats": ["master", "master"] }))?;
        }
        let gap = Duration::from_secs(options.games.into()) / options.rate;
        let length = Duration::from_secs(options.seconds);
        let work_before = server.processor_time();
        let playing = || runtime.block_on(players::play(pairs, gap, length));
        let (traffic, _still_connected) =
            sign_ins::during(&server, options.signing_in, length, playing)?;
        let work = server.processor_time().zip(work_before);

        let figures = Figures {
            start_up,
            lobby,
            work_a_move: work
                .and_then(|(after, before)| (after - before).checked_div(traffic.moves())),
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
