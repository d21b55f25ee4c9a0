//! Getting a token with a password, or with a recovery code.

use std::net::IpAddr;

use axum::http::StatusCode;
use rusqlite::Connection;
use starhop_protocol::accounts::{RecoveryRequest, SignInRequest, SignedIn};
use starhop_words::{Text, text};

use super::guesses::Guess;
use super::hasher::Password;
use super::queries;
use super::recovery_code::RecoveryCode;
use super::service::Accounts;
use crate::error::{Answer, ApiError};
use crate::ids::PlayerId;
use crate::players::{DeviceLabel, Person, Token, add_device};
use crate::storage::Statements;

impl Accounts {
    /// `caller` is whoever the device is until then.
    pub(super) async fn sign_in(
        &self,
        request: &SignInRequest,
        caller: Option<Person>,
        address: IpAddr,
        label: DeviceLabel,
    ) -> Answer<SignedIn> {
        let wrong = || refusal(text!("api-wrong-sign-in"));
        let player = self.named(&request.username).await?;
        let is_owner = caller
            .as_ref()
            .is_some_and(|caller| player.as_ref() == Some(&caller.id));
        let guess = Guess::at(&request.username, (!is_owner).then_some(address));
        let hash = self
            .try_password(player.clone(), &request.password, guess)
            .await?;
        let (player, hash) = player.zip(hash).ok_or_else(wrong)?;
        let person = self.players.find(player.clone()).await?.unless_banned()?;
        if let Some(guest) = caller.filter(|caller| request.bring_games && !caller.has_account) {
            self.bring_along(guest.id, &person).await?;
        }

        let token = Token::random();
        let device = token.hash();
        let adding = self.players.change(&person.id, move |db| {
            // A password that has been changed meanwhile lets nobody in.
            let still_fits = queries::password_of(db, Some(&player))? == hash;
            if still_fits {
                add_device(db, &player, device, &label)?;
            }
            Ok(still_fits)
        });
        adding
            .await?
            .then(|| signed_in(person, token))
            .ok_or_else(wrong)
    }

    /// Sets a new password, and signs out every other device.
    pub(super) async fn recover(
        &self,
        request: &RecoveryRequest,
        label: DeviceLabel,
    ) -> Answer<SignedIn> {
        let wrong = || refusal(text!("api-wrong-recovery"));
        let chosen = Password::chosen(&request.new_password)?;
        let code = RecoveryCode::typed(&request.code).hash();
        let named = self.named(&request.username).await?;
        let finding = self.database.read(move |db| {
            let has_code = queries::has_code(db, named.as_ref(), code)?;
            Ok(named.filter(|_| has_code))
        });
        let player = finding.await?.ok_or_else(wrong)?;
        let person = self.players.find(player.clone()).await?.unless_banned()?;
        let password = self.hasher.hash(chosen).await?;

        let token = Token::random();
        let device = token.hash();
        let recovering = self.players.change(&person.id, move |db| {
            let was_unused = queries::use_code(db, &player, code)?;
            if was_unused {
                queries::set_password(db, &player, &password, None)?;
                add_device(db, &player, device, &label)?;
            }
            Ok(was_unused)
        });
        recovering
            .await?
            .then(|| signed_in(person, token))
            .ok_or_else(wrong)
    }

    async fn named(&self, typed: &str) -> Answer<Option<PlayerId>> {
        let typed = typed.to_owned();
        self.database
            .read(move |db| queries::player_named(db, &typed))
            .await
    }

    async fn bring_along(&self, guest: PlayerId, heir: &Person) -> Answer<()> {
        self.tournaments.hand_over(&guest, heir).await?;
        self.games.hand_over(&guest, heir).await?;
        let heir = heir.id.clone();
        self.database
            .write(move |db| hand_over_work(db, &guest, &heir))
            .await
    }
}

/// An account that has practice of its own keeps that.
fn hand_over_work(db: &Connection, guest: &PlayerId, heir: &PlayerId) -> rusqlite::Result<()> {
    db.run(
        "UPDATE studies SET owner = ? WHERE owner = ?",
        [heir, guest],
    )?;
    db.run(
        "UPDATE OR IGNORE practice SET player = ? WHERE player = ?",
        [heir, guest],
    )?;
    Ok(())
}

fn refusal(reason: Text) -> ApiError {
    ApiError::new(StatusCode::UNAUTHORIZED, "unauthorized", reason)
}

pub(super) fn signed_in(person: Person, token: Token) -> SignedIn {
    SignedIn {
        id: person.id.into(),
        name: person.name,
        token: token.reveal(),
    }
}
