//! A game in memory. Changes to it happen one at a time, and each is on disk before it is shown to anyone.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use axum::extract::ws::Utf8Bytes;
use starhop_ai::coach::Reviewer;
use starhop_protocol::{ChatLine, PublishedGame, ServerFrame};
use starhop_table::Millis;
use tokio::sync::{Mutex, watch};

use crate::app::App;
use crate::error::{Answer, ApiError};
use crate::hosted::Hosted;
use crate::presence::Presence;

/// The latest news of a game, written once for all its sockets.
#[derive(Clone, Default)]
pub(crate) struct News {
    pub(crate) sequence: u64,
    pub(crate) frame: Utf8Bytes,
}

pub(crate) struct Room {
    pub(crate) id: String,
    pub(crate) game: Mutex<Hosted>,
    pub(crate) presence: parking_lot::Mutex<Presence>,
    pub(crate) news: watch::Sender<News>,
    pub(crate) rematching: Mutex<()>,
    pub(crate) review: parking_lot::Mutex<Option<Box<Reviewer>>>,
    pub(crate) is_thinking: AtomicBool,
    /// When the sweeper should next look at the game.
    pub(crate) wake_at: AtomicU64,
    pub(crate) used_at: AtomicU64,
}

/// A copy of a game that is being changed. It replaces the game only once it is saved.
pub(crate) struct Change<'a> {
    pub(crate) game: Hosted,
    pub(crate) room: &'a Room,
    pub(crate) now: Millis,
    pub(crate) said: Option<ChatLine>,
}

pub(crate) fn frame(message: &ServerFrame) -> Utf8Bytes {
    serde_json::to_string(message).unwrap_or_default().into()
}

impl Room {
    pub(crate) fn new(game: Hosted, sequence: u64, now: Millis) -> Room {
        Room {
            id: game.id.clone(),
            game: Mutex::new(game),
            presence: Default::default(),
            news: watch::Sender::new(News {
                sequence,
                ..News::default()
            }),
            rematching: Mutex::default(),
            review: Default::default(),
            is_thinking: AtomicBool::new(false),
            wake_at: AtomicU64::new(0),
            used_at: AtomicU64::new(now),
        }
    }
}

impl App {
    pub(crate) async fn view(&self, room: &Room) -> PublishedGame {
        let game = room.game.lock().await;
        game.view(
            &room.presence.lock(),
            room.news.borrow().sequence,
            self.now(),
        )
    }

    /// Changes a game, saves it and tells everyone. If `edit` or the save fails, nothing has changed.
    pub(crate) async fn change(
        self: &Arc<App>,
        room: &Arc<Room>,
        edit: impl FnOnce(&mut Change<'_>) -> Answer<()> + Send + 'static,
    ) -> Answer<()> {
        let (app, room) = (self.clone(), room.clone());
        // In a task of its own, so that a client who hangs up cannot stop it between the disk and the memory.
        let changing = tokio::spawn(async move {
            let mut current = room.game.lock().await;
            let mut change = Change {
                game: current.clone(),
                room: &room,
                now: app.now(),
                said: None,
            };
            edit(&mut change)?;
            let Change {
                mut game,
                now,
                said,
                ..
            } = change;
            if game.record.table.revision() == current.record.table.revision() && game == *current {
                return Ok(());
            }
            game.settle(now);
            app.database.save_game(&game, Some(&current), said).await?;
            if game.state.public
                && (game.open_seats() != current.open_seats()
                    || game.game().ending() != current.game().ending())
            {
                app.lobby_changed();
            }
            *current = game;
            app.publish(&room, &current);
            Ok(())
        });
        changing.await.map_err(|_| ApiError::stopping())?
    }

    /// Tells everyone how the game stands, and sees to whatever must happen next in it.
    pub(crate) fn publish(self: &Arc<App>, room: &Arc<Room>, game: &Hosted) {
        let (sequence, now, presence) = (self.next_sequence(), self.now(), room.presence.lock());
        let message = ServerFrame::Game {
            game: Box::new(game.view(&presence, sequence, now)),
        };
        room.news.send_replace(News {
            sequence,
            frame: frame(&message),
        });
        room.used_at.store(now, Relaxed);
        self.schedule(room, game, &presence);
    }

    pub(crate) fn schedule(self: &Arc<App>, room: &Arc<Room>, game: &Hosted, presence: &Presence) {
        let abandoned_at = presence
            .abandoned_at(game)
            .filter(|&time| time > self.now());
        let wake_at = game
            .record
            .table
            .deadline()
            .into_iter()
            .chain(abandoned_at)
            .min();
        room.wake_at.store(wake_at.unwrap_or(Millis::MAX), Relaxed);
        if game.computer_to_move().is_some() && !room.is_thinking.swap(true, Relaxed) {
            tokio::spawn(self.clone().play_computer(room.clone()));
        }
    }
}

/// One connection's presence at a game, which ends when this is dropped.
pub(crate) struct Visit {
    app: Arc<App>,
    room: Arc<Room>,
    player: Option<String>,
}

impl Visit {
    pub(crate) async fn begin(app: &Arc<App>, room: &Arc<Room>, player: Option<String>) -> Visit {
        let game = room.game.lock().await;
        let was_here = player
            .as_ref()
            .is_some_and(|player| room.presence.lock().is_connected(player));
        room.presence.lock().enter(player.clone());
        if !was_here {
            app.publish(room, &game);
        }
        Visit {
            app: app.clone(),
            room: room.clone(),
            player,
        }
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let (app, room, player) = (self.app.clone(), self.room.clone(), self.player.take());
        tokio::spawn(async move {
            let game = room.game.lock().await;
            room.presence
                .lock()
                .leave(player.as_deref(), &game, app.now());
            if player.is_none_or(|player| !room.presence.lock().is_connected(&player)) {
                app.publish(&room, &game);
            }
        });
    }
}
