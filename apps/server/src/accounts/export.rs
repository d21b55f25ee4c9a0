//! Everything that the server keeps of one player, but for the hashes of their secrets.

use rusqlite::{Connection, Row};
use serde_json::{Map, Value};

use super::service::Accounts;
use crate::error::Answer;
use crate::games::{games_with, stored_text};
use crate::ids::{GameId, PlayerId};
use crate::storage::Statements;

/// Others wait for the reader meanwhile.
const GAMES_AT_ONCE: usize = 50;

/// Each list's name, and a query for its items as JSON.
const LISTS: [(&str, &str); 9] = [
    ("devices", "SELECT json_object('label', label, 'used', datetime(used, 'unixepoch'), 'push', push ->> 'endpoint')
                 FROM credentials WHERE player = ?"),
    ("ratings", "SELECT json_object('kind', kind, 'rating', rating, 'deviation', deviation, 'games', games)
                 FROM ratings WHERE player = ?"),
    ("rating_changes", "SELECT json_object('game', game, 'kind', kind, 'before', rating_before, 'after', rating,
                                           'time', datetime(time, 'unixepoch'))
                        FROM rating_changes WHERE player = ? ORDER BY number"),
    ("relations", "SELECT json_object('player', other, 'relation', iif(is_blocked, 'blocked', 'followed'))
                   FROM relations WHERE player = ?"),
    ("chat", "SELECT json_object('game', game, 'text', text) FROM chat WHERE player = ? ORDER BY game, number"),
    ("reports", "SELECT json_object('player', player, 'game', game, 'text', text, 'time', datetime(time, 'unixepoch'))
                 FROM reports WHERE reporter = ?"),
    ("studies", "SELECT json_object('id', id, 'record', record) FROM studies WHERE owner = ?"),
    ("tournaments", "SELECT json_object('id', id, 'name', state ->> 'name') FROM tournaments
                     WHERE organiser = ?1 OR id IN (SELECT tournament FROM entrants WHERE player = ?1)"),
    ("practice", "SELECT state FROM practice WHERE player = ?"),
];

impl Accounts {
    /// The lists, by name.
    pub(super) async fn export(&self, player: PlayerId) -> Answer<Map<String, Value>> {
        let mut lists = Map::new();
        for (name, sql) in LISTS {
            let owner = player.clone();
            let items = self
                .database
                .read(move |db| db.all_rows(sql, [owner], read_json))
                .await?;
            lists.insert(name.to_owned(), items.into());
        }
        let ids = self
            .database
            .read(move |db| games_with(db, &player))
            .await?;
        let mut games = Vec::new();
        for some in ids.chunks(GAMES_AT_ONCE) {
            let some = some.to_vec();
            games.extend(self.database.read(move |db| records_of(db, some)).await?);
        }
        lists.insert("games".to_owned(), games.into());
        Ok(lists)
    }
}

fn read_json(row: &Row<'_>) -> rusqlite::Result<Value> {
    Ok(serde_json::from_str(&row.get::<_, String>(0)?).unwrap_or_default())
}

fn records_of(db: &Connection, ids: Vec<GameId>) -> rusqlite::Result<Vec<Value>> {
    let mut games = Vec::new();
    for id in ids {
        games.push(serde_json::json!({ "record": stored_text(db, &id)?, "id": id }));
    }
    Ok(games)
}
