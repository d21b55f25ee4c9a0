//! The step from version 1 to version 2.
//!
//! Version 1 has results only inside record text, so each record is replayed. All of it is one
//! transaction: a server that is killed meanwhile leaves version 1, and its next start begins
//! again. The SQL here is its own, since the subjects' queries will move on to later versions.

mod old_game;

use rusqlite::{Connection, OptionalExtension, params};

use old_game::OldGame;

pub(super) const TABLES: &str = include_str!("../version_2.sql");

const MOVE_PLAYERS: &str = "
    INSERT OR IGNORE INTO players SELECT id, name FROM old_players;
    INSERT INTO credentials SELECT token_hash, id FROM old_players;
    DROP TABLE old_players;";

/// Version 1 noted everyone who ever sat in a game, but not in which seat.
const FINISH: &str = "
    INSERT INTO former_participants
        SELECT player, game FROM old_seats
        EXCEPT SELECT player, game FROM participants WHERE holder = 'person';
    DROP TABLE old_seats;
    DROP TABLE old_games;
    PRAGMA user_version = 2;";

/// Rows with random keys are added all over the new tables, so a larger cache saves many writes.
const CACHE_KIB: i64 = 32 << 10;

pub(super) fn to_version_2(mut db: Connection) -> rusqlite::Result<()> {
    db.pragma_update(None, "cache_size", -CACHE_KIB)?;
    let transaction = db.transaction()?;
    let games: i64 = transaction.query_row("SELECT count(*) FROM games", [], |row| row.get(0))?;
    if games > 0 {
        tracing::info!(games, "bringing the database up to version 2");
    }
    transaction.execute_batch(TABLES)?;
    transaction.execute_batch(MOVE_PLAYERS)?;
    while let Some(game) = oldest_game_left(&transaction)? {
        move_game(&transaction, &game)?;
    }
    transaction.execute_batch(FINISH)?;
    transaction.commit()
}

fn oldest_game_left(db: &Connection) -> rusqlite::Result<Option<OldGame>> {
    let sql = "SELECT rowid, listing, state, record FROM old_games ORDER BY rowid LIMIT 1";
    let mut statement = db.prepare_cached(sql)?;
    let game = statement.query_row([], |row| {
        let listing = row.get_ref("listing")?.as_bytes().unwrap_or_default();
        let state = row.get_ref("state")?.as_bytes().unwrap_or_default();
        let record = row.get_ref("record")?.as_bytes().unwrap_or_default();
        Ok(OldGame::read(row.get(0)?, listing, state, record))
    });
    game.optional()
}

/// What is kept as it was is copied by SQLite itself, so that it arrives whatever it holds.
fn move_game(db: &Connection, game: &OldGame) -> rusqlite::Result<()> {
    let sql = "
        INSERT INTO games (number, id, created, creator, public, due, record,
                           ending, rules, clock, position, moves, turn, state)
        SELECT rowid, id, created, host, public, due, record,
               coalesce(?, iif(ended, 'unknown', NULL)), ?, ?, ?, ?, ?, coalesce(?, state)
        FROM old_games WHERE rowid = ?";
    let listing = &game.listing;
    db.prepare_cached(sql)?.execute(params![
        listing.ended,
        listing.rules,
        listing.clock,
        listing.position,
        listing.moves as i64,
        listing.turn.map(|seat| seat as i64),
        game.state,
        game.number,
    ])?;

    for (seat, participant) in (1_i64..).zip(&game.participants) {
        let sql = "INSERT INTO participants (game, seat, holder, player, name, level)
                   SELECT id, ?, ?, ?, ?, ? FROM games WHERE number = ?";
        db.prepare_cached(sql)?.execute(params![
            seat,
            participant.holder,
            participant.player,
            participant.name,
            participant.level,
            game.number,
        ])?;
    }

    for (seat, &place) in (1_i64..).zip(&game.places) {
        let sql = "INSERT INTO results (game, seat, place)
                   SELECT id, ?, ? FROM games WHERE number = ?";
        db.prepare_cached(sql)?
            .execute([seat, place as i64, game.number])?;
    }

    // The next game then reuses these pages, so the file does not grow to twice its size.
    db.prepare_cached("DELETE FROM old_games WHERE rowid = ?")?
        .execute([game.number])?;
    Ok(())
}
