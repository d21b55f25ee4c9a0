//! The games that one socket follows, and how much of each it has been sent.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use futures_util::future::select_all;
use starhop_words::text;
use tokio::sync::watch;

use super::room::Room;
use super::updates::{Mark, Style, Update};
use super::visit::Visit;
use crate::error::{Answer, ApiError};
use crate::ids::{GameId, PlayerId};
use crate::limits::GAMES_A_SOCKET;

struct Followed {
    id: GameId,
    room: Arc<Room>,
    updates: watch::Receiver<Update>,
    visit: Visit,
    /// `None` until a socket that wants changes has been sent the whole game, and always for any other.
    known: Option<Mark>,
    /// Whether a frame is due, with an update or without.
    is_owed: bool,
}

impl Followed {
    fn has_update(&self) -> bool {
        self.updates.has_changed().unwrap_or(false)
    }

    fn is_due(&self) -> bool {
        self.is_owed || self.has_update()
    }

    async fn frame(&mut self, style: Style) -> Utf8Bytes {
        let has_update = self.has_update();
        let mut update = self.updates.borrow_and_update().clone();
        let fits = match self.known {
            Some(known) => update.can_follow(known),
            None => update.since.is_none(),
        };
        if !has_update || !fits {
            let hosted = self.room.hosted().await;
            // Nothing is published while the game is held, so what waits now is older than this.
            self.updates.mark_unchanged();
            update = self.room.update_for(self.known, &hosted);
        }
        if style == Style::Changes {
            self.known = Some(update.mark);
        }
        self.is_owed = false;
        update.frame
    }
}

pub(super) struct Following {
    style: Style,
    games: Vec<Followed>,
}

impl Following {
    pub(super) fn new(style: Style) -> Following {
        Following {
            style,
            games: Vec::new(),
        }
    }

    /// Makes the whole game due, also if it is followed already.
    pub(super) async fn add(
        &mut self,
        id: GameId,
        room: Arc<Room>,
        player: Option<PlayerId>,
    ) -> Answer<()> {
        if let Ok(followed) = self.find(&id) {
            followed.known = None;
            followed.is_owed = true;
            return Ok(());
        }
        if self.games.len() >= GAMES_A_SOCKET {
            let reason = text!("api-too-many-followed", most = GAMES_A_SOCKET);
            return Err(ApiError::too_many(reason));
        }
        let visit = Visit::begin(&room, player).await;
        // Most sockets follow one game, and there are thousands of them.
        self.games.reserve_exact(1);
        self.games.push(Followed {
            id,
            updates: room.subscribe(self.style).await,
            room,
            visit,
            known: None,
            is_owed: true,
        });
        Ok(())
    }

    pub(super) fn remove(&mut self, id: &GameId) {
        self.games.retain(|followed| followed.id != *id);
    }

    fn find(&mut self, id: &GameId) -> Answer<&mut Followed> {
        let followed = self.games.iter_mut().find(|followed| followed.id == *id);
        followed.ok_or_else(|| ApiError::not_found(text!("api-not-followed")))
    }

    pub(super) fn room(&mut self, id: &GameId) -> Answer<Arc<Room>> {
        Ok(self.find(id)?.room.clone())
    }

    /// A request that is sent again changes nothing, but its sender is waiting to hear.
    pub(super) fn owe(&mut self, id: &GameId) -> Answer<()> {
        self.find(id)?.is_owed = true;
        Ok(())
    }

    /// Ends each visit for one as this player.
    pub(super) async fn visit_as(&mut self, player: &PlayerId) {
        for followed in &mut self.games {
            followed.visit = Visit::begin(&followed.room, Some(player.clone())).await;
            followed.is_owed = true;
        }
    }

    /// Waits until a frame is due. Nothing is lost if the wait is cancelled.
    pub(super) async fn wait(&mut self) {
        if self.games.is_empty() {
            return std::future::pending().await;
        }
        if self.games.iter().any(Followed::is_due) {
            return;
        }
        let games = self.games.iter_mut();
        let waits = games.map(|followed| Box::pin(followed.updates.changed()));
        let (_, index, _) = select_all(waits).await;
        self.games[index].updates.mark_changed();
    }

    pub(super) fn count(&self) -> usize {
        self.games.len()
    }

    /// The frame of the game at this index, if one is due.
    pub(super) async fn due_frame(&mut self, index: usize) -> Option<Utf8Bytes> {
        let followed = self.games.get_mut(index)?;
        if !followed.is_due() {
            return None;
        }
        Some(followed.frame(self.style).await)
    }
}

#[cfg(test)]
mod tests {
    use starhop_protocol::{MoveRequest, NewGame, ServerFrame};

    use super::*;
    use crate::config::Config;
    use crate::games::{Games, setup};
    use crate::players::{Person, Players};
    use crate::shutdown::Shutdown;
    use crate::storage::Database;

    async fn next_frame(following: &mut Following) -> ServerFrame {
        serde_json::from_str(&following.due_frame(0).await.unwrap()).unwrap()
    }

    #[tokio::test]
    async fn moves_that_come_faster_than_they_are_sent_are_one_frame_of_changes() {
        let folder = tempfile::tempdir().unwrap();
        let config = Config::new(folder.path().into());
        let database = Database::open(&config.data, &config.time).unwrap();
        let players = Arc::new(Players::new(database.clone()));
        let games = Games::new(&config, database, players, Shutdown::new());
        let ada = Person::guest(PlayerId::random(), "Ada".to_owned());
        let request = NewGame {
            seats: vec!["me".to_owned(); 2],
            ..NewGame::default()
        };
        let hosted = setup::requested(&request, &ada, 0).unwrap();
        let id = hosted.id.clone();
        let room = games.rooms().add(hosted).await.unwrap();
        let mut following = Following::new(Style::Changes);
        following.add(id, room.clone(), None).await.unwrap();
        let before = next_frame(&mut following).await.into_game(None).unwrap();

        let moves = ["j4-k5", "j14-k13", "p4-o5"];
        for (revision, notation) in (0..).zip(moves) {
            let request = MoveRequest {
                revision,
                notation: notation.to_owned(),
            };
            games.play(&room, ada.id.clone(), request).await.unwrap();
        }

        let frame = next_frame(&mut following).await;
        assert!(matches!(frame, ServerFrame::Changes { .. }));
        let after = frame.into_game(Some(&before)).unwrap();
        assert_eq!(after.game.report.moves, moves);
        assert_eq!(following.due_frame(0).await, None);
    }
}
