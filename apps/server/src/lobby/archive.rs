//! Searching the finished public games.

use jiff::civil::Date;
use rusqlite::{Connection, named_params};
use starhop_protocol::archive::{Archive, ArchiveSearch, ArchivedGame};
use starhop_rules::{Preset, Rules};
use starhop_words::{Text, text};

use super::queries::read_game;
use super::service::Lobby;
use crate::error::{Answer, ApiError};
use crate::games::CANCELLED;
use crate::limits::{GAMES_FOUND, GAMES_SEARCHED};
use crate::storage::Statements;

const RESULTS: [&str; 3] = ["won", "drawn", "lost"];

/// A game's `seat` is the one whose result is asked about.
const ALL_GAMES: &str =
    "(SELECT number, created, id, rules, ending, 1 AS seat FROM games INDEXED BY archive
                          WHERE public AND ending IS NOT NULL AND :player IS NULL)";
const GAMES_OF_PLAYER: &str = "(SELECT number, created, id, rules, ending, min(seat) AS seat
                                FROM participants CROSS JOIN games ON id = game
                                WHERE ((holder = 'person' AND name = :player COLLATE NOCASE) OR player = :player)
                                  AND public AND ending IS NOT NULL
                                GROUP BY number)";

/// A search that has been read and found sound.
struct Criteria {
    player: Option<String>,
    /// A pattern for `GLOB`, none of whose signs is in any rules text.
    rules: Option<String>,
    result: Option<String>,
    from: Option<String>,
    to: Option<String>,
    before: Option<i64>,
}

fn given(field: &Option<String>) -> Option<&str> {
    field
        .as_deref()
        .map(str::trim)
        .filter(|text| !text.is_empty())
}

fn read_day(typed: &str) -> Result<String, Text> {
    let day: Date = typed.parse().map_err(|_| text!("api-unreadable-date"))?;
    Ok(day.to_string())
}

fn read_rules(typed: &str) -> Result<String, Text> {
    if Preset::ALL.iter().any(|preset| preset.name() == typed) {
        return Ok(format!("{typed}*"));
    }
    Ok(typed
        .parse::<Rules>()
        .map_err(|bad| bad.text())?
        .to_string())
}

impl Criteria {
    fn of(search: &ArchiveSearch) -> Result<Criteria, Text> {
        let result = given(&search.result);
        if result.is_some_and(|result| !RESULTS.contains(&result)) {
            return Err(text!(
                "archive-unknown-result",
                results = Text::list(RESULTS)
            ));
        }
        Ok(Criteria {
            player: given(&search.player).map(str::to_owned),
            rules: given(&search.rules).map(read_rules).transpose()?,
            result: result.map(str::to_owned),
            from: given(&search.from).map(read_day).transpose()?,
            to: given(&search.to).map(read_day).transpose()?,
            before: search.before,
        })
    }

    /// A game is drawn for a seat that shares the first place with all the others.
    fn sql(&self) -> String {
        let games = if self.player.is_some() {
            GAMES_OF_PLAYER
        } else {
            ALL_GAMES
        };
        format!(
            "SELECT number, ending != '{CANCELLED}' AND (:rules IS NULL OR rules GLOB :rules) AND (:result IS NULL OR :result IS (
                 SELECT CASE WHEN max(place) = 1 AND count(*) > 1 THEN 'drawn'
                             WHEN max(seat = found.seat AND place = 1) THEN 'won' ELSE 'lost' END
                 FROM results WHERE game = found.id
             ))
             FROM {games} AS found
             WHERE created >= coalesce(unixepoch(:from), 0)
               AND created <= min(coalesce(unixepoch(:to, '+1 day') - 1, 1e12),
                                  coalesce((SELECT created FROM games WHERE number = :before), 1e12))
               AND (:before IS NULL OR (created, number) < (SELECT created, number FROM games WHERE number = :before))
             ORDER BY created DESC, number DESC"
        )
    }

    fn search(&self, db: &Connection) -> rusqlite::Result<Archive> {
        let mut statement = db.prepare_cached(&self.sql())?;
        let mut rows = statement.query(named_params! {
            ":player": self.player,
            ":rules": self.rules,
            ":result": self.result,
            ":from": self.from,
            ":to": self.to,
            ":before": self.before,
        })?;
        let mut games = Vec::new();
        let mut searched = 0;
        let mut last = None;
        while let Some(row) = rows.next()? {
            if games.len() == GAMES_FOUND || searched == GAMES_SEARCHED {
                return Ok(Archive { games, next: last });
            }
            let (number, fits): (i64, bool) = row.try_into()?;
            if fits {
                games.extend(archived(db, number)?);
            }
            searched += 1;
            last = Some(number);
        }
        Ok(Archive { games, next: None })
    }
}

fn archived(db: &Connection, number: i64) -> rusqlite::Result<Option<ArchivedGame>> {
    let sql = "SELECT id, creator, rules, clock, position, moves, turn, ending, state, date(created, 'unixepoch') AS date
               FROM games WHERE number = ?";
    let found = db.first_row(sql, [number], |row| {
        let date = row.get("date")?;
        Ok(read_game(db, row)?.map(|listed| ArchivedGame {
            game: listed.to_listing(),
            date,
        }))
    });
    Ok(found?.flatten())
}

impl Lobby {
    pub(crate) async fn search(&self, search: &ArchiveSearch) -> Answer<Archive> {
        let criteria = Criteria::of(search).map_err(ApiError::invalid)?;
        self.store.0.read(move |db| criteria.search(db)).await
    }
}
