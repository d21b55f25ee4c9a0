//! What becomes of a player's tournaments when they sign in to an account, or are banned or deleted. Doing it twice does no harm.

use std::sync::Arc;

use starhop_tournament::{Entrant, Kind, Pairing, Stage, Status};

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
            match (play.find(&guest.to_string()), play.find(&heir.to_string())) {
                (Some(number), None) => play.entrants[number].id = heir.to_string(),
                (Some(_), Some(_)) => organised.take_out(guest),
                (None, _) => {}
            }
        });
        handing.await
    }

    /// Takes a player and their name out of every tournament.
    pub(crate) async fn withdraw(self: &Arc<Tournaments>, player: &PlayerId) -> Answer<()> {
        let withdrawing = self.change_all_with(player, |organised, player| {
            organised.take_out(player);
            if let Some(number) = organised.play.find(&player.to_string()) {
                let entrant = &mut organised.play.entrants[number];
                entrant.name.clear();
                entrant.status = Status::Withdrawn;
            }
        });
        withdrawing.await
    }

    /// For someone who has been banned.
    pub(crate) async fn bar(self: &Arc<Tournaments>, player: &PlayerId) -> Answer<()> {
        self.change_all_with(player, Organised::take_out).await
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
            let editing = move |organised: &mut Organised| {
                edit(organised, &player);
                Ok(())
            };
            let _sequel = self.change(desk, editing).await?;
        }
        Ok(())
    }
}

impl Organised {
    fn take_out(&mut self, player: &PlayerId) {
        if let Some(number) = self.play.find(&player.to_string())
            && !self.play.entrants[number].is_gone()
        {
            // Refused only once it is over.
            let _ = self.play.set_status(number, Status::Withdrawn);
        }
        if self.organiser == *player {
            self.go_on_alone();
        }
    }

    /// With no organiser, it plays on if it can do without one, and otherwise ends.
    fn go_on_alone(&mut self) {
        self.is_held = false;
        let awaits_start = self.play.stage == Stage::Open && self.starts_at().is_none();
        let has_no_device = |entrant: &Entrant| entrant.kind == Kind::Offline && !entrant.is_gone();
        let needs_results = self.play.is_on_boards
            || self.play.entrants.iter().any(has_no_device)
            || self.play.pairings.iter().any(Pairing::awaits_organiser);
        if awaits_start || needs_results {
            self.play.end();
        }
    }
}
