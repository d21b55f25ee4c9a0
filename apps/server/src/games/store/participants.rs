//! The `participants` and `former_participants` tables.

use rusqlite::{Connection, params};
use starhop_rules::{Level, Seat};
use starhop_table::Player;

use crate::games::holder::Holder;
use crate::games::hosted::Hosted;
use crate::ids::{GameId, PlayerId};

/// A seat that is new, or has changed hands.
pub(super) struct Seating {
    seat: Seat,
    holder: Holder,
    player: Player,
    /// The person who held it until now.
    replaced: Option<PlayerId>,
}

impl Seating {
    pub(super) fn between(before: Option<&Hosted>, after: &Hosted) -> Vec<Seating> {
        let mut seatings = Vec::new();
        for (seat, holder) in after.seats() {
            let old_holder = before.and_then(|before| before.holder(seat));
            if old_holder != Some(holder) {
                seatings.push(Seating {
                    seat,
                    holder: holder.clone(),
                    player: after.table().player(seat).clone(),
                    replaced: old_holder.and_then(Holder::person).cloned(),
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
        let sql = "INSERT OR REPLACE INTO participants (game, seat, holder, player, name, level)
                   VALUES (?, ?, ?, ?, ?, ?)";
        db.prepare_cached(sql)?.execute(params![
            game,
            self.seat.number() as i64,
            holder,
            player,
            self.player.name,
            self.player.level.map(Level::name),
        ])?;
        if let Some(replaced) = &self.replaced {
            let sql = "INSERT OR IGNORE INTO former_participants (player, game) VALUES (?, ?)";
            db.prepare_cached(sql)?.execute(params![replaced, game])?;
        }
        Ok(())
    }
}

/// By seat, or `None` if a row is damaged.
pub(super) fn holders(db: &Connection, game: &GameId) -> rusqlite::Result<Option<Vec<Holder>>> {
    let sql = "SELECT holder, player FROM participants WHERE game = ? ORDER BY seat";
    let mut statement = db.prepare_cached(sql)?;
    let holders = statement.query_map([game], |row| {
        let holder: Option<String> = row.get("holder")?;
        Ok(match (holder.as_deref(), row.get("player")?) {
            (Some("open"), _) => Some(Holder::Open),
            (Some("reserved"), Some(player)) => Some(Holder::Reserved(player)),
            (Some("person"), Some(player)) => Some(Holder::Person(player)),
            (Some("computer"), _) => Some(Holder::Computer),
            _ => None,
        })
    })?;
    holders.collect()
}
