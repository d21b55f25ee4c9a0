//! What a player's unfinished games ask of them.

use rusqlite::{Connection, Row, params};
use starhop_protocol::people::{Nudge, OwnGame};
use starhop_protocol::tournaments::Competition;
use starhop_table::{Millis, TimeControl};
use starhop_words::{Text, text};

use crate::ids::{GameId, PlayerId};
use crate::limits::OWN_GAMES_LISTED;
use crate::storage::Statements;

/// One game, as it stands for the player.
struct Item {
    id: GameId,
    moves: u32,
    /// The other people in it.
    names: Vec<String>,
    is_my_turn: bool,
    is_kept_for_me: bool,
    is_rematch: bool,
    competition: Option<Competition>,
    have_i_moved: bool,
    /// When my clock will be about to run out, if it runs.
    low_at: Option<Millis>,
}

pub(crate) struct Agenda {
    /// Those that await the player first, and among them those with a deadline by how near it is.
    items: Vec<Item>,
    now: Millis,
}

impl Agenda {
    pub(crate) fn read(
        db: &Connection,
        player: &PlayerId,
        now: Millis,
    ) -> rusqlite::Result<Agenda> {
        let sql = "SELECT id, moves, clock, due, iif(json_valid(state), state ->> 'follows', NULL) IS NOT NULL AS is_rematch,
                          iif(json_valid(state), state ->> 'competition', NULL) AS competition,
                          max(player = ?1 AND seat <= moves) IS 1 AS have_i_moved,
                          max(holder = 'reserved' AND player = ?1) IS 1 AS is_kept_for_me,
                          (max(seat = turn AND player = ?1) AND NOT max(holder IN ('open', 'reserved'))) IS 1 AS is_my_turn,
                          json_group_array(DISTINCT name) FILTER (WHERE holder = 'person' AND player != ?1) AS names
                   FROM games JOIN participants ON game = id
                   WHERE ending IS NULL AND id IN (
                       SELECT game FROM participants INDEXED BY unfinished_by_player WHERE player = ?1 AND NOT is_over
                   )
                   GROUP BY id ORDER BY due IS NULL, due, number LIMIT ?2";
        let mut items = db.all_rows(sql, params![player, OWN_GAMES_LISTED], read_item)?;
        items.sort_by_key(|item| !item.awaits_me());
        Ok(Agenda { items, now })
    }

    pub(super) fn leave_out(&mut self, game: Option<&GameId>) {
        self.items.retain(|item| Some(&item.id) != game);
    }

    pub(super) fn games(&self) -> Vec<OwnGame> {
        let own_game = |item: &Item| OwnGame {
            id: item.id.to_string(),
            moves: item.moves,
            awaits_me: item.awaits_me(),
        };
        self.items.iter().map(own_game).collect()
    }

    pub(super) fn call(&self) -> Option<String> {
        let called = self.items.iter().find(|item| item.caller().is_some())?;
        Some(called.id.to_string())
    }

    pub(crate) fn nudges(&self) -> Vec<Nudge> {
        self.items
            .iter()
            .filter_map(|item| item.nudge(self.now))
            .collect()
    }

    /// When the nudges will change, if nothing else does.
    pub(crate) fn changes_at(&self) -> Option<Millis> {
        self.items
            .iter()
            .filter_map(|item| item.low_at)
            .filter(|&at| at > self.now)
            .min()
    }
}

fn read_item(row: &Row<'_>) -> rusqlite::Result<Item> {
    let is_my_turn = row.get("is_my_turn")?;
    let clock = row
        .get::<_, Option<String>>("clock")?
        .and_then(|text| TimeControl::parse(&text).ok());
    let due = row.get::<_, Option<i64>>("due")?.filter(|_| is_my_turn);
    let moves = row.get("moves")?;
    let competition: Option<String> = row.get("competition")?;
    Ok(Item {
        id: row.get("id")?,
        moves,
        names: serde_json::from_str(&row.get::<_, String>("names")?).unwrap_or_default(),
        is_my_turn,
        is_kept_for_me: row.get("is_kept_for_me")?,
        is_rematch: row.get("is_rematch")?,
        competition: competition.and_then(|json| serde_json::from_str(&json).ok()),
        have_i_moved: row.get("have_i_moved")?,
        low_at: due
            .zip(clock)
            .map(|(due, clock)| (due as Millis).saturating_sub(clock.low_time())),
    })
}

impl Item {
    /// The tournament that waits for my first move.
    fn caller(&self) -> Option<&Competition> {
        self.competition.as_ref().filter(|_| !self.have_i_moved)
    }

    /// A computer is never kept waiting, but the rest of a tournament is.
    fn awaits_me(&self) -> bool {
        let has_people = !self.names.is_empty() || self.competition.is_some();
        self.caller().is_some() || ((self.is_my_turn || self.is_kept_for_me) && has_people)
    }

    fn nudge(&self, now: Millis) -> Option<Nudge> {
        if !self.awaits_me() {
            return None;
        }
        let names = match &self.names[..] {
            [] => text!("nudge-the-computer"),
            names => Text::all_of(names),
        };
        let (kind, words) = if let Some(Competition { name, round, .. }) = self.caller() {
            ("round", text!("nudge-round", name = name, round = *round))
        } else if self.is_kept_for_me && self.is_rematch {
            ("rematch", text!("nudge-rematch", names = names))
        } else if self.is_kept_for_me {
            ("challenge", text!("nudge-challenge", names = names))
        } else if self.low_at.is_some_and(|at| at <= now) {
            ("clock", text!("nudge-clock", names = names))
        } else {
            ("turn", text!("nudge-turn", names = names))
        };
        // An invitation is no new one because its host has moved meanwhile.
        let moves = if self.is_kept_for_me || self.caller().is_some() {
            0
        } else {
            self.moves
        };
        Some(Nudge {
            key: format!("{kind} {} {moves}", self.id),
            kind: kind.to_owned(),
            game: self.id.to_string(),
            text: words.to_string(),
        })
    }
}
