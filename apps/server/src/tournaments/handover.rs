//! What becomes of a player's tournaments when they sign in to an account, or are deleted. Doing it twice does no harm.

use std::sync::Arc;

use starhop_tournament::{Stage, Status, Venue};

use super::organised::Organised;
use super::queries;
use super::service::Tournaments;
use crate::error::Answer;
use crate::ids::PlayerId;
use crate::players::Person;

impl Tournaments {
    /// Gives a guest's places to an account, except where that has one of its own.
    pub(crate) async fn hand_over(
        self: &Arc<Tournaments>,
        guest: &PlayerId,
        heir: &Person,
    ) -> Answer<()> {
        let heir = heir.id.clone();
        let handing = self.change_all_with(guest, move |organised, guest| {
            if organised.organiser == *guest {
                organised.organiser = heir.clone();
            }
            let play = &mut organised.play;
            if let (Some(number), None) =
                (play.find(&guest.to_string()), play.find(&heir.to_string()))
            {
                play.entrants[number].id = heir.to_string();
            }
        });
        handing.await
    }

    /// Takes a player and their name out of every tournament.
    pub(crate) async fn withdraw(self: &Arc<Tournaments>, player: &PlayerId) -> Answer<()> {
        let withdrawing = self.change_all_with(player, |organised, player| {
            if let Some(number) = organised.play.find(&player.to_string()) {
                let entrant = &mut organised.play.entrants[number];
                entrant.name.clear();
                entrant.status = Status::Withdrawn;
            }
            if organised.organiser == *player {
                organised.go_on_alone();
            }
        });
        withdrawing.await
    }

    async fn change_all_with(
        self: &Arc<Tournaments>,
        player: &PlayerId,
        edit: impl Fn(&mut Organised, &PlayerId) + Clone + Send + 'static,
    ) -> Answer<()> {
        let key = player.clone();
        for id in self
            .database
            .read(move |db| queries::with_player(db, &key))
            .await?
        {
            let desk = match self.desk(id).await {
                Err(error) if error.is_damage() => continue,
                desk => desk?,
            };
            let edit = edit.clone();
            let player = player.clone();
            let changing = self.change(desk, move |organised| {
                edit(organised, &player);
                Ok(())
            });
            changing.await?;
        }
        Ok(())
    }
}

impl Organised {
    /// With no organiser, it plays on if it can do without one, and otherwise ends.
    fn go_on_alone(&mut self) {
        self.is_held = false;
        let awaits_start = self.play.stage == Stage::Open && self.starts_at().is_none();
        let awaits_result = self
            .play
            .pairings
            .iter()
            .any(|pairing| pairing.is_pending() && pairing.venue == Venue::Elsewhere);
        if awaits_start || awaits_result {
            self.play.end();
        }
    }
}
