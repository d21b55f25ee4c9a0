//! The game that follows a finished one.

use std::sync::Arc;

use starhop_rules::Strength;
use starhop_words::text;

use super::hosted::Hosted;
use super::room::Room;
use super::service::Games;
use super::setup;
use crate::error::{Answer, ApiError};
use crate::players::Person;

impl Games {
    /// Stops a finished game from inviting its players to a rematch that was called off.
    pub(super) async fn unlink_if_called_off(&self, room: &Room) -> Answer<()> {
        let hosted = room.hosted().await;
        let follows = hosted.state.follows.clone();
        let Some(old) = follows.filter(|_| hosted.record.is_called_off()) else {
            return Ok(());
        };
        let called_off = hosted.id.clone();
        drop(hosted);
        let old = self.rooms().get(&old).await?;
        let unlinking = old.change(move |change| {
            change.hosted.state.rematch.take_if(|id| *id == called_off);
            Ok(())
        });
        unlinking.await
    }

    /// Seats the player in the rematch, making it if they are the first to ask.
    pub(super) async fn rematch(
        self: &Arc<Games>,
        room: &Arc<Room>,
        who: Person,
        strength: Option<Strength>,
    ) -> Answer<()> {
        let _one_at_a_time = room.rematching.lock().await;
        let old = room.hosted().await.clone();
        old.table().check_rematch(&old.standpoint(&who.id))?;
        self.players
            .check_welcome(who.id.clone(), old.people())
            .await?;
        for player in old.people() {
            self.players
                .find(player)
                .await
                .map_err(as_rematch_refusal)?;
        }
        if strength.is_some() && old.record.lone_person().is_none() {
            return Err(ApiError::conflict(
                "refused",
                text!("api-not-against-computers"),
            ));
        }
        let next = match self.rematch_of(&old).await? {
            Some(next) => next,
            None => {
                let next = setup::rematch(&old, &who, strength, self.rooms().now());
                self.add(next).await?
            }
        };
        self.join(&next, who).await?;
        let next_id = next.hosted().await.id.clone();
        let linking = room.change(|change| {
            change.hosted.state.rematch = Some(next_id);
            Ok(())
        });
        linking.await
    }

    /// One that was called off or cleared away makes way for another.
    async fn rematch_of(&self, old: &Hosted) -> Answer<Option<Arc<Room>>> {
        let Some(id) = &old.state.rematch else {
            return Ok(None);
        };
        let next = match self.rooms().get(id).await {
            Err(error) if error.is_not_found() => return Ok(None),
            next => next?,
        };
        let is_called_off = next.hosted().await.record.is_called_off();
        Ok((!is_called_off).then_some(next))
    }
}

fn as_rematch_refusal(error: ApiError) -> ApiError {
    if error.is_not_found() {
        return ApiError::conflict("refused", text!("api-rematch-player-gone"));
    }
    error
}
