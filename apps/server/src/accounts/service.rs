use std::sync::Arc;

use rusqlite::Connection;
use starhop_protocol::accounts::{AccountInfo, PasswordChange, RecoveryCodes, SignInRequest};
use starhop_words::text;
use tokio::sync::Notify;

use super::guesses::{Guess, Guesses};
use super::hasher::{Hasher, Password};
use super::queries::{self, Obstacle};
use super::recovery_code::RecoveryCode;
use super::username;
use crate::config::Config;
use crate::error::{Answer, ApiError};
use crate::games::Games;
use crate::ids::PlayerId;
use crate::players::{Bearer, Person, Players, SecretHash};
use crate::storage::Database;
use crate::tournaments::Tournaments;

const RECOVERY_CODES: usize = 8;

pub(crate) struct Accounts {
    pub(super) database: Database,
    pub(super) games: Arc<Games>,
    pub(super) tournaments: Arc<Tournaments>,
    pub(super) players: Arc<Players>,
    pub(super) hasher: Hasher,
    guesses: Arc<Guesses>,
    pub(super) someone_is_leaving: Notify,
}

impl Accounts {
    pub(crate) fn new(
        config: &Config,
        database: Database,
        games: Arc<Games>,
        tournaments: Arc<Tournaments>,
    ) -> std::io::Result<Accounts> {
        let hasher = Hasher::start(database.sequence())?;
        Ok(Accounts {
            database,
            players: games.players.clone(),
            games,
            tournaments,
            hasher,
            guesses: Arc::new(Guesses::new(config.rate_limits, config.time.clone())),
            someone_is_leaving: Notify::new(),
        })
    }

    pub(crate) async fn info(&self, bearer: &Bearer) -> Answer<AccountInfo> {
        let person = bearer.person.clone();
        let device = bearer.device;
        let reading = self.database.read(move |db| {
            Ok(AccountInfo {
                is_admin: queries::is_admin(db, &person.id)?,
                recovery_codes_left: queries::codes_left(db, &person.id)?,
                devices: queries::devices_of(db, &person.id, device)?,
                username: person.has_account.then_some(person.name),
            })
        });
        reading.await
    }

    pub(super) async fn register(
        &self,
        person: Person,
        request: &SignInRequest,
    ) -> Answer<RecoveryCodes> {
        let name = username::checked(&request.username)?;
        let password = self
            .hasher
            .hash(Password::chosen(&request.password)?)
            .await?;
        let (hashes, codes) = fresh_codes();
        let named = Person { name, ..person };
        let added = named.clone();
        let adding = self.players.change(&named.id, move |db| {
            let obstacle = queries::obstacle(db, &added.id, &added.name)?;
            if obstacle.is_none() {
                queries::add_account(db, &added.id, &added.name, &password)?;
                queries::replace_codes(db, &added.id, &hashes)?;
            }
            Ok(obstacle)
        });
        if let Some(obstacle) = adding.await? {
            return Err(match obstacle {
                Obstacle::Closed => {
                    ApiError::forbidden("registration_closed", text!("api-registration-closed"))
                }
                Obstacle::Deleted => ApiError::unauthorized(),
                Obstacle::HasAccount => ApiError::conflict("has_account", text!("api-has-account")),
                Obstacle::NameTaken => ApiError::conflict("name_taken", text!("api-name-taken")),
            });
        }
        self.players.announce_name(named);
        Ok(codes)
    }

    /// The stored hash, if the password fits it.
    pub(super) async fn try_password(
        &self,
        player: Option<PlayerId>,
        typed: &str,
        guess: Guess,
    ) -> Answer<Option<String>> {
        self.guesses.check(&guess)?;
        let stored = self
            .database
            .read(move |db| queries::password_of(db, player.as_ref()))
            .await?;
        let password = Password::typed(typed);
        let guesses = self.guesses.clone();
        let trying = self.hasher.run(move || {
            // Again, since any number of guesses may have been queued at once.
            guesses.check(&guess)?;
            if password.fits(&stored) {
                return Ok(Some(stored));
            }
            guesses.note_wrong(guess);
            Ok(None)
        });
        trying.await
    }

    /// For what a borrowed device must not be enough to do. Returns the stored hash.
    pub(super) async fn confirm(&self, person: &Person, typed: &str) -> Answer<String> {
        if !person.has_account {
            return Err(ApiError::forbidden(
                "account_needed",
                text!("api-no-account"),
            ));
        }
        let guess = Guess::at(&person.name, None);
        let hash = self
            .try_password(Some(person.id.clone()), typed, guess)
            .await?;
        hash.ok_or_else(wrong_password)
    }

    /// Makes a change that a password has allowed, unless the password has been changed meanwhile.
    async fn change_while_confirmed(
        &self,
        player: &PlayerId,
        confirmed: String,
        statements: impl Fn(&Connection, &PlayerId) -> rusqlite::Result<()> + Send + 'static,
    ) -> Answer<()> {
        let id = player.clone();
        let changing = self.players.change(player, move |db| {
            let still_fits = queries::password_of(db, Some(&id))? == confirmed;
            if still_fits {
                statements(db, &id)?;
            }
            Ok(still_fits)
        });
        changing.await?.then_some(()).ok_or_else(wrong_password)
    }

    pub(super) async fn change_password(
        &self,
        bearer: Bearer,
        change: &PasswordChange,
    ) -> Answer<()> {
        let person = bearer.person.unless_banned()?;
        let chosen = Password::chosen(&change.new_password)?;
        let confirmed = self.confirm(&person, &change.password).await?;
        let hash = self.hasher.hash(chosen).await?;
        let changing = self.change_while_confirmed(&person.id, confirmed, move |db, id| {
            queries::set_password(db, id, &hash, Some(bearer.device))
        });
        changing.await
    }

    pub(super) async fn renew_codes(
        &self,
        person: Person,
        password: &str,
    ) -> Answer<RecoveryCodes> {
        let confirmed = self.confirm(&person, password).await?;
        let (hashes, codes) = fresh_codes();
        let renewing = self.change_while_confirmed(&person.id, confirmed, move |db, id| {
            queries::replace_codes(db, id, &hashes)
        });
        renewing.await?;
        Ok(codes)
    }
}

fn wrong_password() -> ApiError {
    ApiError::forbidden("wrong_password", text!("api-wrong-password"))
}

fn fresh_codes() -> (Vec<SecretHash>, RecoveryCodes) {
    let codes: [RecoveryCode; RECOVERY_CODES] = std::array::from_fn(|_| RecoveryCode::random());
    let hashes = codes.iter().map(RecoveryCode::hash).collect();
    let recovery_codes = codes.map(RecoveryCode::reveal).into();
    (hashes, RecoveryCodes { recovery_codes })
}

impl AsRef<Players> for Accounts {
    fn as_ref(&self) -> &Players {
        &self.players
    }
}
