//! Ending a player's tokens.

use starhop_protocol::accounts::SignedIn;

use super::queries;
use super::service::Accounts;
use super::signing_in::signed_in;
use crate::error::Answer;
use crate::ids::PlayerId;
use crate::players::{Bearer, DeviceLabel, Person, Token, add_device};

impl Accounts {
    pub(super) async fn sign_out(&self, bearer: Bearer) -> Answer<usize> {
        let ending = self.players.change(&bearer.person.id, move |db| {
            queries::end_token(db, bearer.device)
        });
        ending.await
    }

    pub(super) async fn end_device(&self, player: &PlayerId, device: String) -> Answer<usize> {
        let owner = player.clone();
        self.players
            .change(player, move |db| queries::end_device(db, &owner, &device))
            .await
    }

    /// The old tokens work until the new one is used, so a guest whose answer is lost is not shut out.
    pub(super) async fn replace_tokens(
        &self,
        person: Person,
        label: DeviceLabel,
    ) -> Answer<SignedIn> {
        let token = Token::random();
        let device = token.hash();
        let owner = person.id.clone();
        let adding = self.players.change(&person.id, move |db| {
            add_device(db, &owner, device, &label)?;
            queries::mark_replacement(db, device)
        });
        adding.await?;
        Ok(signed_in(person, token))
    }
}
