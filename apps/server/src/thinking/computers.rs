//! Plays the computers' seats, by following the games' events.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use starhop_ai::{Computer, Limits};
use starhop_rules::{Move, Strength};
use starhop_table::{Millis, Table, Time};
use tokio::task::{self, JoinSet};
use tokio::time::sleep;

use super::pool::Pool;
use super::queue::Urgency;
use crate::error::{Answer, ApiError};
use crate::games::{Event, EventKind, Rooms, Subscription};
use crate::ids::GameId;

const TABLE_MIB: usize = 2;
/// How long a computer waits before it tries again, after the storage has failed it.
const RETRY: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub(crate) struct Computers {
    rooms: Arc<Rooms>,
    pool: Arc<Pool>,
    time: Time,
}

impl Computers {
    pub(crate) fn new(rooms: Arc<Rooms>, pool: Arc<Pool>, time: Time) -> Computers {
        Computers { rooms, pool, time }
    }

    /// Takes up the games that the last server left waiting, and then each one that comes to wait.
    /// Never returns.
    pub(crate) async fn follow(&self, mut events: Subscription) {
        let mut turns = Turns::new(self);
        for game in self.left_waiting().await {
            turns.look_at(game);
        }
        loop {
            tokio::select! {
                event = events.next() => {
                    if may_need_computer(&event) {
                        turns.look_at(event.game);
                    }
                }
                Some(finished) = turns.tasks.join_next_with_id() => {
                    turns.finish(match finished {
                        Ok((task, ())) => task,
                        Err(failure) => failure.id(),
                    });
                }
            }
        }
    }

    async fn left_waiting(&self) -> Vec<GameId> {
        loop {
            if let Ok(games) = self.rooms.waiting_for_computer().await {
                return games;
            }
            sleep(RETRY).await;
        }
    }

    /// Plays one move, if it is a computer's turn.
    async fn take_turn(&self, game: &GameId) -> Answer<()> {
        let room = self.rooms.get(game).await?;
        let hosted = room.hosted().await;
        let Some((_, level)) = hosted.computer_to_move() else {
            return Ok(());
        };
        let table = hosted.table().clone();
        let host = hosted.host().clone();
        // People may go on acting in the game while the computer thinks.
        drop(hosted);

        let revision = table.revision();
        let urgency = match table.time_control() {
            Some(_) => Urgency::OnAClock,
            None => Urgency::Ordinary,
        };
        let time = self.time.clone();
        let thinking = self.pool.run_for(host, urgency, move |share| {
            think(table, level, share, &time)
        });
        let (chosen, thinking_time) = thinking.await?.ok_or_else(ApiError::stopping)?;
        room.add_moves(move |change| change.play_for_computer(revision, &chosen, thinking_time))
            .await
    }
}

/// A seat with no person in it is either open or the computer's.
fn may_need_computer(event: &Event) -> bool {
    matches!(event.kind, EventKind::Turn | EventKind::Seated) && event.player.is_none()
}

/// A move, and how long it took.
fn think(
    mut table: Table,
    level: Strength,
    share: Duration,
    time: &Time,
) -> Option<(Move, Millis)> {
    let started = time.now();
    table.count_from(started);
    let limits = Limits::of_turn(level, table.thinking_time(started), share);
    let mut computer = Computer::at(level).with_table_mib(TABLE_MIB);
    let chosen = computer.choose(table.game(), table.seed(), &limits)?;
    Some((chosen, time.now().saturating_sub(started)))
}

/// The turns that are being taken: at most one in each game.
struct Turns<'a> {
    computers: &'a Computers,
    tasks: JoinSet<()>,
    /// So that a game is let go even if its task fails.
    game_of: HashMap<task::Id, GameId>,
    busy: HashSet<GameId>,
    /// The busy games in which something has happened meanwhile.
    to_look_at_again: HashSet<GameId>,
}

impl Turns<'_> {
    fn new(computers: &Computers) -> Turns<'_> {
        Turns {
            computers,
            tasks: JoinSet::new(),
            game_of: HashMap::new(),
            busy: HashSet::new(),
            to_look_at_again: HashSet::new(),
        }
    }

    fn look_at(&mut self, game: GameId) {
        if self.busy.contains(&game) {
            self.to_look_at_again.insert(game);
            return;
        }
        self.busy.insert(game.clone());
        let computers = self.computers.clone();
        let id = game.clone();
        let task = self.tasks.spawn(async move {
            while computers.take_turn(&id).await.is_err() {
                sleep(RETRY).await;
            }
        });
        self.game_of.insert(task.id(), game);
    }

    fn finish(&mut self, task: task::Id) {
        let Some(game) = self.game_of.remove(&task) else {
            return;
        };
        self.busy.remove(&game);
        if self.to_look_at_again.remove(&game) {
            self.look_at(game);
        }
    }
}
