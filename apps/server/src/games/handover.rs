//! What becomes of a player's games when they sign in to an account, or ask to be deleted.
//!
//! Each game is changed by itself, and doing it twice does no harm, so work that is cut short can be begun again.

use std::sync::Arc;

use super::change::Change;
use super::holder::Holder;
use super::room::Room;
use super::service::Games;
use crate::error::Answer;
use crate::ids::{GameId, PlayerId};
use crate::players::Person;

impl Games {
    pub(crate) async fn count_with(&self, player: PlayerId) -> Answer<usize> {
        Ok(self.rooms().store().games_with(player).await?.len())
    }

    /// Gives a guest's games to an account, except those in which the two have met.
    pub(crate) async fn hand_over(&self, guest: &PlayerId, heir: &Person) -> Answer<()> {
        let store = self.rooms().store();
        for id in store.games_with(guest.clone()).await? {
            let Some(room) = self.unless_damaged(&id).await? else {
                continue;
            };
            if room.hosted().await.people().contains(&heir.id) {
                continue;
            }
            store
                .hand_over(id.clone(), guest.clone(), heir.id.clone())
                .await?;
            let giver = guest.clone();
            let heir = heir.clone();
            let handing = room.change(move |change| {
                change.hand_over(&giver, &heir);
                Ok(())
            });
            handing.await?;
            store.unlist(id, guest.clone()).await?;
        }
        Ok(())
    }

    /// Gives up a player's unfinished games, and takes their name out of all of them.
    pub(crate) async fn withdraw(&self, player: &PlayerId) -> Answer<()> {
        let store = self.rooms().store();
        for id in store.games_with(player.clone()).await? {
            let Some(room) = self.unless_damaged(&id).await? else {
                continue;
            };
            let player = player.clone();
            let withdrawing = room.change(move |change| {
                change.withdraw(&player);
                Ok(())
            });
            withdrawing.await?;
            store.forget_scoresheet(id).await?;
        }
        Ok(())
    }

    /// A game that cannot be read must not hold up the others. The cause is logged where it is found.
    pub(super) async fn unless_damaged(&self, id: &GameId) -> Answer<Option<Arc<Room>>> {
        match self.rooms().get(id).await {
            Err(error) if error.is_damage() || error.is_not_found() => Ok(None),
            room => room.map(Some),
        }
    }
}

impl Change<'_> {
    fn hand_over(&mut self, guest: &PlayerId, heir: &Person) {
        let hosted = &mut self.hosted;
        if hosted.people().contains(&heir.id) {
            return;
        }
        let held: Vec<_> = hosted
            .seats()
            .map(|(seat, holder)| (seat, holder.clone()))
            .collect();
        for (seat, holder) in held {
            let inherited = match holder {
                Holder::Person(player) if player == *guest => Holder::Person(heir.id.clone()),
                Holder::Reserved(player) if player == *guest => Holder::Reserved(heir.id.clone()),
                _ => continue,
            };
            hosted.set_holder(seat, inherited, self.now);
        }
        let state = &mut hosted.state;
        let replaced = state
            .replaced
            .iter_mut()
            .map(|replaced| &mut replaced.player);
        for player in replaced
            .chain([&mut state.host])
            .filter(|player| *player == guest)
        {
            player.clone_from(&heir.id);
        }
        if !hosted.is_over() {
            self.rename(heir);
        }
    }

    fn withdraw(&mut self, player: &PlayerId) {
        self.rename(&Person::guest(player.clone(), String::new()));
        // It may have the name.
        self.hosted.state.news.clear();
        // Whichever way out is open is taken, and the others are refused.
        let _ = self.cancel(player);
        let _ = self.leave(player);
        for seat in self.seats_of(player).unwrap_or_default() {
            let _ = self.resign(player, Some(seat.number()));
        }
    }
}
