//! Starts a server on loopback, and plays many games on it for a bounded time.

mod players;
mod server;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rayon::prelude::*;
use serde_json::json;

use server::Server;

const BASELINE_TIME: Duration = Duration::from_secs(3);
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
    /// Finished games to store before the server starts
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    finished: u32,
    /// A folder on the disk to measure
    #[arg(long, default_value = "target")]
    folder: PathBuf,
}

/// How many one-row commits a second SQLite makes alone, with the server's journal and syncing.
fn bare_commit_rate(path: &Path) -> Result<f64> {
    let db = rusqlite::Connection::open(path)?;
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (move TEXT)",
    )?;
    let (began, mut commits) = (Instant::now(), 0);
    while began.elapsed() < BASELINE_TIME {
        commits += db
            .prepare_cached("INSERT INTO moves VALUES ('m1-k3-m5')")?
            .execute([])?;
    }
    Ok(commits as f64 / began.elapsed().as_secs_f64())
}

/// Has the server store one whole public game, then copies its row.
fn store_finished_games(program: &Path, data: &Path, count: u32, moves: &[String]) -> Result<()> {
    let server = Server::start(program, data)?;
    let token = server.player()?;
    let game = server.game(
        &token,
        json!({ "seats": ["me", "me"], "visibility": "public" }),
    )?;
    for (revision, notation) in moves.iter().enumerate() {
        server.post(
            &format!("games/{game}/moves"),
            &token,
            json!({ "revision": revision, "move": notation }),
        )?;
    }
    drop(server);
    let sql = "WITH RECURSIVE copies(number) AS (VALUES (1) UNION ALL SELECT number + 1 FROM copies WHERE number < ?)
               INSERT INTO games SELECT hex(randomblob(12)), created, host, public, ended, due, listing, state, record
               FROM copies, (SELECT * FROM games LIMIT 1)";
    Ok(rusqlite::Connection::open(data.join("starhop.sqlite"))?
        .execute(sql, [count])
        .map(drop)?)
}

pub(crate) fn run(options: &Options) -> Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let (program, scripts) = (
        crate::cargo::release("starhop-server")?,
        players::scripts()?,
    );
    let folder = tempfile::tempdir_in(&options.folder)
        .with_context(|| options.folder.display().to_string())?;
    let data = folder.path().join("server");
    if options.finished > 0 {
        store_finished_games(&program, &data, options.finished, &scripts[0])?;
    }
    println!(
        "bare SQLite: {:.0} commits a second",
        bare_commit_rate(&folder.path().join("bare.sqlite"))?
    );
    let (began, server) = (Instant::now(), Server::start(&program, &data)?);
    println!(
        "with {} finished games: start-up {:.1?}, lobby {:.1?}",
        options.finished,
        began.elapsed(),
        server.lobby_time()?
    );

    let table = |_| {
        let tokens = [server.player()?, server.player()?];
        let id = server.game(
            &tokens[0],
            json!({ "seats": ["me", "open"], "clock": "20m+10s" }),
        )?;
        server
            .post(&format!("games/{id}/join"), &tokens[1], json!({}))
            .map(|_| players::Table { id, tokens })
    };
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(SETUP_THREADS)
        .build()?;
    let tables = pool.install(|| {
        (0..options.games)
            .into_par_iter()
            .map(table)
            .collect::<Result<Vec<_>>>()
    })?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let pairs = runtime.block_on(players::connect(&server.address, tables, &scripts))?;
    let host = server.player()?;
    (0..options.masters).try_for_each(|_| {
        server
            .game(&host, json!({ "seats": ["master", "master"] }))
            .map(drop)
    })?;

    let gap = Duration::from_secs(options.games.into()) / options.rate;
    let (rate, mut delays) = runtime.block_on(players::play(
        pairs,
        &scripts,
        gap,
        Duration::from_secs(options.seconds),
    ))?;

    delays.sort_unstable();
    let within = |share: f64| {
        delays
            .get((delays.len() as f64 * share) as usize)
            .or(delays.last())
            .copied()
            .unwrap_or_default()
    };
    println!(
        "{} games and {} master games: {rate:.0} durable moves a second",
        options.games, options.masters
    );
    println!(
        "to the opponent: median {:.1?}, 99% within {:.1?}, slowest {:.1?}",
        within(0.5),
        within(0.99),
        within(1.0)
    );
    println!(
        "server's peak memory: {}",
        server
            .peak_memory()
            .unwrap_or("not known on this system".into())
    );
    Ok(())
}
