//! Keeps the study board from helping in a game against people, and counts its help against the computer.

use std::collections::HashSet;

use starhop_format::Record;
use starhop_rules::Game;
use starhop_table::Act;
use starhop_words::text;

use super::service::Studies;
use crate::error::{Answer, ApiError};
use crate::ids::{GameId, PlayerId};

/// Further on than this from a game's position, a study only shares its opening.
const NEARBY_ENTRIES: usize = 8;

impl Studies {
    /// A hosted game's record, if a player may look into it now.
    pub(super) async fn consult(&self, id: &GameId, player: &PlayerId) -> Answer<Record> {
        let room = self.rooms.get(id).await?;
        let hosted = room.hosted().await.clone();
        let standpoint = hosted.standpoint(player);
        if !hosted.table().permissions(&standpoint).allows(Act::Consult) {
            return Err(ApiError::forbidden("no_hints", text!("api-study-in-play")));
        }
        if hosted.record().minds_help() && hosted.record().hints() == 0 {
            let revision = hosted.table().revision();
            let noting = room.change(move |change| {
                change.note_hint(revision);
                Ok(())
            });
            noting.await?;
        }
        let record = room.hosted().await.record().clone();
        Ok(record)
    }

    /// A line that has lately passed through the position of one of the player's games is a look into that game.
    pub(super) async fn check_analysis(&self, game: &Game, player: &PlayerId) -> Answer<()> {
        let under_way = self.store.games_under_way(player.clone()).await?;
        if under_way.is_empty() {
            return Ok(());
        }
        let game = game.clone();
        let listing = self.at_desk(move || {
            let nearby = game
                .positions()
                .skip(game.entries().len().saturating_sub(NEARBY_ENTRIES));
            Ok(nearby.map(|position| position.to_string()).collect())
        });
        let positions: HashSet<String> = listing.await?;
        for (id, position) in under_way {
            if positions.contains(&position) {
                self.consult(&id, player).await?;
            }
        }
        Ok(())
    }
}
