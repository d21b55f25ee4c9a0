//! What a load test does to SQLite files directly.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;
use rusqlite::Connection;
use serde_json::json;

use crate::server::Server;
use crate::tree::Tree;

const DATABASE: &str = "starhop.sqlite";
const BASELINE_TIME: Duration = Duration::from_secs(3);

/// For database version 1, which the release writes. It makes the one game up to the number given.
const COPY_THE_GAME: &str = "
    WITH RECURSIVE copies(number) AS (VALUES (1) UNION ALL SELECT number + 1 FROM copies WHERE number < ?)
    INSERT INTO games SELECT hex(randomblob(12)), created, host, public, ended, due, listing, state, record
    FROM copies, (SELECT * FROM games LIMIT 1) WHERE number > 1";
const SEAT_THE_HOST: &str = "INSERT OR IGNORE INTO seats SELECT host, id FROM games";

/// How many one-row commits a second SQLite makes alone, with the server's journal and syncing.
pub(super) fn bare_commit_rate(path: &Path) -> Result<f64> {
    let database = Connection::open(path)?;
    database.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (move TEXT)",
    )?;
    let mut insert = database.prepare("INSERT INTO moves VALUES ('m1-k3-m5')")?;
    let began = Instant::now();
    let mut commits = 0;
    while began.elapsed() < BASELINE_TIME {
        commits += insert.execute([])?;
    }
    Ok(commits as f64 / began.elapsed().as_secs_f64())
}

/// Moves what a killed server left in its journal into the file itself.
fn empty_journal(database: &Path) -> Result<()> {
    Connection::open(database)?.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?;
    Ok(())
}

/// A database of finished games in the release's format, so that nothing here depends on today's.
pub(super) struct FinishedGames {
    database: PathBuf,
}

impl FinishedGames {
    /// Has the release's server store one whole public game, then copies its row.
    pub(super) fn store(data: &Path, count: u32, moves: &[String]) -> Result<FinishedGames> {
        let server = Server::start(&Tree::released()?.optimised("starhop-server")?, data)?;
        let token = server.new_player()?;
        let request = json!({ "seats": ["me", "me"], "visibility": "public" });
        let game = server.new_game(&token, request)?;
        for (revision, notation) in moves.iter().enumerate() {
            let request = json!({ "revision": revision, "move": notation });
            server.post(&format!("games/{game}/moves"), &token, request)?;
        }
        drop(server);

        let database = data.join(DATABASE);
        let connection = Connection::open(&database)?;
        connection.execute(COPY_THE_GAME, [count])?;
        connection.execute(SEAT_THE_HOST, [])?;
        empty_journal(&database)?;
        Ok(FinishedGames { database })
    }

    /// Puts a copy in `data`, and returns how long `program` takes to start on it for the first time.
    pub(super) fn hand_over(&self, program: &Path, data: &Path) -> Result<Duration> {
        let copy = data.join(DATABASE);
        fs::copy(&self.database, &copy)?;
        // Otherwise the server's first commit would wait for the whole copy to reach the disk.
        fs::File::options().write(true).open(&copy)?.sync_all()?;
        let began = Instant::now();
        let server = Server::start(program, data)?;
        let took = began.elapsed();
        drop(server);
        empty_journal(&copy)?;
        Ok(took)
    }
}
