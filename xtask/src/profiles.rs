//! Times profiles and the leaderboard on a server with a long history, beside a route that reads nothing.

use anyhow::Result;
use rusqlite::Connection;
use serde_json::json;

use crate::server::{Server, text_field};
use crate::tree::Tree;

/// 100,000 players and a million rated games. One game in a hundred is player 0's, and one player 1's.
const HISTORY: &str = "
    CREATE TEMP TABLE numbers AS
        WITH RECURSIVE counted (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counted LIMIT 1000000)
        SELECT n, lower(hex(randomblob(12))) AS game FROM counted;
    CREATE TEMP TABLE seats AS
        SELECT n, game, 1 AS seat, printf('%016x', iif(n % 100 < 2, n % 100, 2 + n % 49999)) AS player FROM numbers
        UNION ALL SELECT n, game, 2, printf('%016x', iif(n % 1000 = 0, 1, 50001 + n * 7 % 49999)) FROM numbers;
    INSERT INTO players (id, name) SELECT printf('%016x', n), 'Player ' || n FROM numbers WHERE n < 100000;
    INSERT INTO accounts (player, upper_shape, lower_shape, password) SELECT id, id, id, '' FROM players WHERE name != 'Load';
    INSERT INTO ratings SELECT player, 'race', 1000 + abs(random()) % 1000, 80, 0.06, count(*), 0, unixepoch()
        FROM seats GROUP BY player;
    INSERT INTO games (id, created, creator, public, ending, rules, position, moves, state, record)
        SELECT game, unixepoch(), player, 0, 'goal', 'tournament', '', 0, '', '' FROM seats WHERE seat = 1 ORDER BY game;
    INSERT INTO participants (game, seat, holder, player, name, is_over)
        SELECT game, seat, 'person', player, player, 1 FROM seats ORDER BY game;
    INSERT INTO results SELECT game, seat, 1 + (n + seat) % 2 FROM seats ORDER BY game;
    INSERT INTO rating_changes (game, player, kind, rating_before, deviation_before, rating, deviation, time)
        SELECT game, player, 'race', 1500, 80, 1500 + n % 50, 80, unixepoch() FROM seats ORDER BY n;";

pub(crate) fn run() -> Result<()> {
    let program = Tree::today()?.optimised("starhop-server")?;
    let data = tempfile::tempdir()?;
    let reader =
        Server::start(&program, data.path())?.post("players", "", json!({ "name": "Load" }))?;
    let db = Connection::open(data.path().join("starhop.sqlite"))?;
    db.execute_batch(&format!(
        "PRAGMA cache_size = -1000000; BEGIN; {HISTORY} COMMIT;"
    ))?;
    db.execute("UPDATE credentials SET player = printf('%016x', 1)", [])?;
    drop(db);

    let server = Server::start(&program, data.path())?;
    let token = text_field(&reader, "token")?;
    for (what, path) in [
        ("a route that reads nothing", "server"),
        ("the leaderboard", "leaderboard"),
        ("a profile of 20 games", "players/0000000000000010"),
        ("a profile of 10,000 games", "players/0000000000000000"),
        (
            "the same as the apps draw it",
            "portal/players/0000000000000000",
        ),
        ("the reader's news", "me/news"),
    ] {
        println!("{what}: {:.2?}", server.fetch_time(path, &token)?);
    }
    Ok(())
}
