//! The `ratings` and `rating_changes` tables. A game's result is rated in the transaction that stores it, so it counts
//! exactly once.

use rusqlite::{Connection, Row, params};
use starhop_career::{Finish, GameKind, Skill};
use starhop_protocol::{RatingInfo, SeatRating};

use crate::ids::{GameId, PlayerId};
use crate::storage::Statements;

/// How a rated game ended.
pub(crate) struct RatedResult {
    pub(crate) kind: GameKind,
    /// Each side's players, and its place.
    pub(crate) sides: Vec<(Vec<PlayerId>, usize)>,
}

/// What a game did to one player.
pub(crate) struct RatingChange {
    pub(crate) player: PlayerId,
    pub(crate) name: String,
    pub(crate) before: RatingInfo,
    pub(crate) after: RatingInfo,
}

impl RatedResult {
    pub(crate) fn write(&self, db: &Connection, game: &GameId) -> rusqlite::Result<()> {
        let mut finishes = Vec::new();
        for (players, place) in &self.sides {
            let skills = players.iter().map(|player| skill_of(db, player, self.kind));
            finishes.push(Finish {
                players: skills.collect::<rusqlite::Result<_>>()?,
                place: *place,
            });
        }
        let players = self.sides.iter().flat_map(|(players, _)| players);
        let before = finishes.iter().flat_map(|finish| &finish.players);
        let after = Skill::after_game(self.kind, &finishes);
        for ((player, before), after) in players.zip(before).zip(after) {
            save_skill(db, player, self.kind, after)?;
            let sql = "INSERT INTO rating_changes
                           (game, player, kind, rating_before, deviation_before, rating, deviation, time)
                       VALUES (?, ?, ?, round(?), round(?), round(?), round(?), unixepoch())";
            let kind = self.kind.to_string();
            db.run(
                sql,
                params![
                    game,
                    player,
                    kind,
                    before.rating,
                    before.deviation,
                    after.rating,
                    after.deviation
                ],
            )?;
        }
        Ok(())
    }
}

/// As it stands today, or a newcomer's.
pub(crate) fn skill_of(
    db: &Connection,
    player: &PlayerId,
    kind: GameKind,
) -> rusqlite::Result<Skill> {
    let sql = "SELECT rating, deviation, volatility, games, (unixepoch() - played) / (7 * 24 * 60 * 60) AS idle_weeks
               FROM ratings WHERE player = ? AND kind = ?";
    let skill = db.first_row(sql, params![player, kind.to_string()], |row| {
        let skill = Skill {
            rating: row.get("rating")?,
            deviation: row.get("deviation")?,
            volatility: row.get("volatility")?,
            games: row.get("games")?,
        };
        Ok(skill.after_rest(row.get("idle_weeks")?))
    });
    Ok(skill?.unwrap_or_default())
}

pub(crate) fn seat_rating(
    db: &Connection,
    player: &PlayerId,
    kind: GameKind,
) -> rusqlite::Result<SeatRating> {
    let skill = skill_of(db, player, kind)?;
    Ok(SeatRating::new(
        skill.rating.round() as i32,
        skill.is_provisional(),
    ))
}

fn save_skill(
    db: &Connection,
    player: &PlayerId,
    kind: GameKind,
    skill: Skill,
) -> rusqlite::Result<usize> {
    let sql = "INSERT OR REPLACE INTO ratings (player, kind, rating, deviation, volatility, games, is_provisional, played)
               VALUES (?, ?, ?, ?, ?, ?, ?, unixepoch())";
    let is_provisional = skill.is_provisional();
    db.run(
        sql,
        params![
            player,
            kind.to_string(),
            skill.rating,
            skill.deviation,
            skill.volatility,
            skill.games,
            is_provisional
        ],
    )
}

/// Empty unless the game was rated and has a result.
pub(crate) fn changes_in(db: &Connection, game: &GameId) -> rusqlite::Result<Vec<RatingChange>> {
    let sql = "SELECT player, name, rating_before, deviation_before, rating, deviation
               FROM rating_changes JOIN players ON id = player
               WHERE game = ? ORDER BY number";
    db.all_rows(sql, [game], |row| {
        Ok(RatingChange {
            player: row.get("player")?,
            name: row.get("name")?,
            before: read_rating(row, "rating_before", "deviation_before")?,
            after: read_rating(row, "rating", "deviation")?,
        })
    })
}

/// From the columns of these names.
pub(crate) fn read_rating(
    row: &Row<'_>,
    rating: &str,
    deviation: &str,
) -> rusqlite::Result<RatingInfo> {
    let mut info = RatingInfo::default();
    info.rating = row.get(rating)?;
    info.deviation = row.get(deviation)?;
    Ok(info)
}
