use std::sync::Arc;
use std::time::Duration;

use super::room::Room;
use crate::ids::PlayerId;

/// One connection's presence at a game, which ends when this is dropped.
pub(super) struct Visit {
    room: Arc<Room>,
    player: Option<PlayerId>,
}

impl Visit {
    pub(super) async fn begin(room: &Arc<Room>, player: Option<PlayerId>) -> Visit {
        room.enter(player.clone()).await;
        Visit {
            room: room.clone(),
            player,
        }
    }

    pub(super) fn end_after(self, delay: Duration) {
        tokio::spawn(async move {
            tokio::time::sleep(delay).await;
            drop(self);
        });
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let room = self.room.clone();
        let player = self.player.take();
        tokio::spawn(async move { room.leave(player.as_ref()).await });
    }
}
