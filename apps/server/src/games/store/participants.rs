//! The `participants` and `former_participants` tables.

use rusqlite::{Connection, Row, params};
use starhop_rules::{Seat, Strength};
use starhop_table::Player;

use crate::games::holder::Holder;
use crate::games::hosted::Hosted;
use crate::ids::{GameId, PlayerId};
use crate::storage::Statements;

/// A seat that is new, has changed hands, or whose person has a new name.
pub(super) struct Seating {
    seat: Seat,
    holder: Holder,
    player: Player,
    strength: Option<Strength>,
    /// The person from whom the computer takes it.
    replaced: Option<PlayerId>,
}

impl Seating {
    pub(super) fn between(before: Option<&Hosted>, after: &Hosted) -> Vec<Seating> {
        let mut seatings = Vec::new();
        for (seat, holder) in after.seats() {
            let old_holder = before.and_then(|before| before.holder(seat));
            let player = after.table().player(seat);
            let old_player = before.map(|before| before.table().player(seat));
            let strength = after.table().strength(seat);
            let old_strength = before.and_then(|before| before.table().strength(seat));
            if old_holder != Some(holder) || old_player != Some(player) || old_strength != strength
            {
                let old_person = old_holder.and_then(Holder::person);
                let is_stand_in = *holder == Holder::Computer && after.claimant(seat).is_some();
                seatings.push(Seating {
                    seat,
                    holder: holder.clone(),
                    player: player.clone(),
                    strength,
                    replaced: old_person.filter(|_| is_stand_in).cloned(),
                });
            }
        }
        seatings
    }

    pub(super) fn write(&self, db: &Connection, game: &GameId) -> rusqlite::Result<()> {
        let (holder, player) = match &self.holder {
            Holder::Open => ("open", None),
            Holder::Reserved(player) => ("reserved", Some(player)),
            Holder::Person(player) => ("person", Some(player)),
            Holder::Computer => ("computer", None),
        };
        let sql = "INSERT OR REPLACE INTO participants (game, seat, holder, player, name, level, is_over)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6, (SELECT ending IS NOT NULL FROM games WHERE id = ?1))";
        db.prepare_cached(sql)?.execute(params![
            game,
            self.seat.number() as i64,
            holder,
            player,
            self.player.name,
            self.strength.map(|strength| strength.to_string()),
        ])?;
        if let Some(replaced) = &self.replaced {
            keep_listed(db, replaced, game)?;
        }
        Ok(())
    }
}

/// Keeps a game in the list of a player who has no seat in it.
pub(super) fn keep_listed(
    db: &Connection,
    player: &PlayerId,
    game: &GameId,
) -> rusqlite::Result<()> {
    let sql = "INSERT OR IGNORE INTO former_participants (player, game) VALUES (?, ?)";
    db.prepare_cached(sql)?.execute(params![player, game])?;
    Ok(())
}

/// The unfinished games in which a player has, had or is promised a seat.
pub(super) fn unfinished_games(
    db: &Connection,
    player: &PlayerId,
) -> rusqlite::Result<Vec<GameId>> {
    let sql = "SELECT id FROM games WHERE ending IS NULL AND id IN (
                   SELECT game FROM participants WHERE player = ?1
                   UNION ALL SELECT game FROM former_participants WHERE player = ?1
               )";
    let mut statement = db.prepare_cached(sql)?;
    let games = statement.query_map([player], |row| row.get(0))?;
    games.collect()
}

/// All games that a player made, or in which they have, had or are promised a seat.
pub(crate) fn games_with(db: &Connection, player: &PlayerId) -> rusqlite::Result<Vec<GameId>> {
    let sql = "SELECT game FROM participants WHERE player = ?1
               UNION SELECT game FROM former_participants WHERE player = ?1";
    db.all_rows(sql, [player], |row| row.get(0))
}

/// By seat, or `None` if a row is damaged.
pub(super) fn holders(db: &Connection, game: &GameId) -> rusqlite::Result<Option<Vec<Holder>>> {
    let sql = "SELECT holder, player FROM participants WHERE game = ? ORDER BY seat";
    let mut statement = db.prepare_cached(sql)?;
    let holders = statement.query_map([game], read_holder)?;
    holders.collect()
}

/// From a row's `holder` and `player`, or `None` if it is damaged.
pub(crate) fn read_holder(row: &Row<'_>) -> rusqlite::Result<Option<Holder>> {
    let holder: Option<String> = row.get("holder")?;
    Ok(match (holder.as_deref(), row.get("player")?) {
        (Some("open"), _) => Some(Holder::Open),
        (Some("reserved"), Some(player)) => Some(Holder::Reserved(player)),
        (Some("person"), Some(player)) => Some(Holder::Person(player)),
        (Some("computer"), _) => Some(Holder::Computer),
        _ => None,
    })
}
