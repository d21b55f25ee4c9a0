use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;
use rusqlite::Connection;
use starhop_words::text;
use tokio::sync::Notify;

use super::device_label::DeviceLabel;
use super::owners::Owners;
use super::person::Person;
use super::queries;
use super::token::{SecretHash, Token};
use crate::error::{Answer, ApiError};
use crate::ids::PlayerId;
use crate::storage::Database;
use crate::uninterrupted::to_the_end;

/// Everyone who has a name on this server.
pub(crate) struct Players {
    database: Database,
    owners: Arc<Mutex<Owners>>,
    /// Those whose games have yet to hear of their new name, each at most once.
    renamed: Mutex<VecDeque<Person>>,
    someone_was_renamed: Notify,
}

impl Players {
    pub(crate) fn new(database: Database) -> Players {
        Players {
            database,
            owners: Arc::default(),
            renamed: Mutex::default(),
            someone_was_renamed: Notify::new(),
        }
    }

    /// Makes a player, and their first token.
    pub(super) async fn create(
        &self,
        name: String,
        label: DeviceLabel,
    ) -> Answer<(PlayerId, Token)> {
        let person = Person::guest(PlayerId::random(), name);
        let token = Token::random();
        let hash = token.hash();
        let added = person.clone();
        let adding = self.database.write(move |db| {
            queries::add_player(db, &added)?;
            queries::add_device(db, &added.id, hash, &label)
        });
        adding.await?;
        let mut owners = self.owners.lock();
        let era = owners.era();
        owners.remember(hash, person.clone(), era);
        Ok((person.id, token))
    }

    /// The owner of a token, unless they are banned.
    pub(crate) async fn admit(&self, token: SecretHash) -> Answer<Person> {
        self.identify(token).await?.unless_banned()
    }

    pub(super) async fn identify(&self, token: SecretHash) -> Answer<Person> {
        let remembered = self.owners.lock().get(token);
        match remembered {
            Some(person) => Ok(person),
            // Boxed, since it is rare, and every socket's task would otherwise have room for it.
            None => Box::pin(self.look_up(token)).await,
        }
    }

    async fn look_up(&self, token: SecretHash) -> Answer<Person> {
        let era = self.owners.lock().era();
        let device = self
            .database
            .read(move |db| queries::find_device(db, token));
        let device = device.await?.ok_or_else(ApiError::unauthorized)?;
        if device.is_replacement {
            self.change(&device.owner.id, move |db| {
                queries::complete_replacement(db, token)
            })
            .await?;
        } else if !device.was_used_lately {
            let database = self.database.clone();
            // A full disk must not keep anyone from watching.
            tokio::spawn(
                async move { database.write(move |db| queries::note_use(db, token)).await },
            );
        }
        self.owners
            .lock()
            .remember(token, device.owner.clone(), era);
        Ok(device.owner)
    }

    pub(crate) async fn find(&self, id: PlayerId) -> Answer<Person> {
        let reading = self.database.read(move |db| queries::find_person(db, &id));
        reading.await?.ok_or_else(ApiError::no_such_player)
    }

    /// For any write that changes who a player is, or which tokens are theirs.
    pub(crate) async fn change<T: Send + 'static>(
        &self,
        player: &PlayerId,
        statements: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Answer<T> {
        let changed = vec![player.clone()];
        self.change_several(move |db| Ok((changed.clone(), statements(db)?)))
            .await
    }

    /// The same, with statements that also return whom they have changed.
    pub(crate) async fn change_several<T: Send + 'static>(
        &self,
        statements: impl Fn(&Connection) -> rusqlite::Result<(Vec<PlayerId>, T)> + Send + 'static,
    ) -> Answer<T> {
        let database = self.database.clone();
        let owners = self.owners.clone();
        to_the_end(async move {
            let (changed, returned) = database.write(statements).await?;
            owners.lock().forget(&changed);
            Ok(returned)
        })
        .await
    }

    /// An account keeps its username. That is no refusal, since the apps send their name at every visit.
    pub(crate) async fn rename(&self, person: Person, name: String) -> Answer<Person> {
        if person.has_account {
            return Ok(person);
        }
        let renamed = Person { name, ..person };
        let saved = renamed.clone();
        self.change(&renamed.id, move |db| queries::save_name(db, &saved))
            .await?;
        self.announce_name(renamed.clone());
        Ok(renamed)
    }

    pub(crate) fn announce_name(&self, renamed: Person) {
        let mut waiting = self.renamed.lock();
        waiting.retain(|person| person.id != renamed.id);
        waiting.push_back(renamed);
        self.someone_was_renamed.notify_one();
    }

    /// Waits for the next player with a new name. There can be only one listener.
    pub(crate) async fn next_renamed(&self) -> Person {
        loop {
            if let Some(person) = self.renamed.lock().pop_front() {
                return person;
            }
            self.someone_was_renamed.notified().await;
        }
    }

    /// Refuses a player whom any of the others has blocked.
    pub(crate) async fn check_welcome(
        &self,
        player: PlayerId,
        others: Vec<PlayerId>,
    ) -> Answer<()> {
        let reading = self.database.read(move |db| {
            for other in &others {
                if queries::is_blocked(db, &player, other)? {
                    return Ok(false);
                }
            }
            Ok(true)
        });
        if !reading.await? {
            return Err(ApiError::forbidden("blocked", text!("api-blocked")));
        }
        Ok(())
    }
}

impl AsRef<Players> for Players {
    fn as_ref(&self) -> &Players {
        self
    }
}
