//! Reads profiles and leaderboards. None of it grows with the number of players, and only a score with one's games.

use std::cmp::Reverse;

use rusqlite::{Connection, Row, params};
use starhop_career::GameKind;
use starhop_protocol::people::{KindRating, Leader, PastGame};
use starhop_protocol::{RatingPoint, Tally};

use crate::ids::PlayerId;
use crate::limits::PLAYERS_LISTED;
use crate::ratings::{read_rating, skill_of};
use crate::storage::Statements;

const GRAPHED_GAMES: u32 = 200;
const LISTED_GAMES: u32 = 20;

pub(super) fn ratings(db: &Connection, player: &PlayerId) -> rusqlite::Result<Vec<KindRating>> {
    let mut ratings = Vec::new();
    for kind in GameKind::all() {
        let skill = skill_of(db, player, kind)?;
        if skill.games > 0 {
            ratings.push(KindRating {
                kind: kind.to_string(),
                label: kind.label().to_string(),
                rating: skill.rating.round() as i32,
                deviation: skill.deviation.round() as i32,
                games: skill.games,
                provisional: skill.is_provisional(),
                history: history(db, player, kind)?,
            });
        }
    }
    ratings.sort_by_key(|rating| Reverse(rating.games));
    Ok(ratings)
}

fn history(
    db: &Connection,
    player: &PlayerId,
    kind: GameKind,
) -> rusqlite::Result<Vec<RatingPoint>> {
    let sql = "SELECT game, date(time, 'unixepoch') AS day, rating, deviation FROM rating_changes
               WHERE player = ? AND kind = ? ORDER BY number DESC LIMIT ?";
    let mut points = db.all_rows(
        sql,
        params![player, kind.to_string(), GRAPHED_GAMES],
        |row| {
            let mut point = RatingPoint::default();
            point.game = row.get("game")?;
            point.date = row.get("day")?;
            point.rating = read_rating(row, "rating", "deviation")?;
            Ok(point)
        },
    )?;
    points.reverse();
    Ok(points)
}

pub(super) fn past_games(db: &Connection, player: &PlayerId) -> rusqlite::Result<Vec<PastGame>> {
    let sql = "SELECT game, kind, date(time, 'unixepoch') AS day, rating - rating_before AS change FROM rating_changes
               WHERE number IN (SELECT number FROM rating_changes WHERE player = ? ORDER BY number DESC LIMIT ?)
               ORDER BY number DESC";
    db.all_rows(sql, params![player, LISTED_GAMES], |row| {
        past_game(db, player, row)
    })
}

fn past_game(db: &Connection, player: &PlayerId, row: &Row<'_>) -> rusqlite::Result<PastGame> {
    let id: String = row.get("game")?;
    let sql =
        "SELECT player = ?1, name, min(place) FROM participants JOIN results USING (game, seat)
               WHERE game = ?2 GROUP BY player ORDER BY min(seat)";
    let people: Vec<(bool, String, u32)> =
        db.all_rows(sql, params![player, id], |row| row.try_into())?;
    let own = people.iter().find(|(is_own, ..)| *is_own);
    let place = own.map_or(0, |(.., place)| *place);
    let result = match place {
        1 if people.iter().all(|(.., other)| *other == 1) => "drawn",
        1 => "won",
        _ => "lost",
    };
    let others = people.into_iter().filter(|(is_own, ..)| !is_own);
    Ok(PastGame {
        id,
        date: row.get("day")?,
        kind: row.get("kind")?,
        others: others.map(|(_, name, _)| name).collect(),
        place,
        result: result.to_owned(),
        change: row.get("change")?,
    })
}

/// How often one finished ahead of the other. Partners finish level, and are left out unless everyone did.
pub(super) fn score(
    db: &Connection,
    player: &PlayerId,
    other: &PlayerId,
) -> rusqlite::Result<Tally> {
    let sql = "WITH shared AS (
                   SELECT game FROM participants WHERE player = ?1 AND holder = 'person'
                   INTERSECT SELECT game FROM participants WHERE player = ?2 AND holder = 'person'
                   ORDER BY 1
               )
               SELECT min(place) FILTER (WHERE player = ?1), min(place) FILTER (WHERE player = ?2), max(place)
               FROM shared CROSS JOIN participants USING (game) JOIN results USING (game, seat)
               GROUP BY game";
    let meetings: Vec<(u32, u32, u32)> = db.all_rows(sql, [player, other], |row| row.try_into())?;
    let mut tally = Tally::default();
    for (own, theirs, last) in meetings {
        tally.won += usize::from(own < theirs);
        tally.lost += usize::from(own > theirs);
        tally.drawn += usize::from(last == 1);
    }
    tally.games = tally.won + tally.drawn + tally.lost;
    Ok(tally)
}

pub(super) fn leaders(db: &Connection, kind: GameKind) -> rusqlite::Result<Vec<Leader>> {
    let sql = "SELECT id, name, CAST(round(rating) AS INTEGER) AS shown, games, is_provisional
               FROM ratings INDEXED BY leaders CROSS JOIN players ON id = player
               WHERE kind = ? AND NOT is_banned AND NOT is_leaving
               ORDER BY is_provisional, rating DESC LIMIT ?";
    db.all_rows(sql, params![kind.to_string(), PLAYERS_LISTED], |row| {
        Ok(Leader {
            id: row.get("id")?,
            name: row.get("name")?,
            rating: row.get("shown")?,
            games: row.get("games")?,
            provisional: row.get("is_provisional")?,
        })
    })
}

pub(super) fn kinds_played(db: &Connection) -> rusqlite::Result<Vec<String>> {
    let mut kinds = Vec::new();
    for kind in GameKind::all().map(|kind| kind.to_string()) {
        if db.has_row("SELECT 1 FROM ratings WHERE kind = ?", [&kind])? {
            kinds.push(kind);
        }
    }
    Ok(kinds)
}
