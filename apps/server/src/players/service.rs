use std::collections::{HashMap, VecDeque};

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::person::Person;
use super::queries::PlayerStore;
use super::token::{SecretHash, Token};
use crate::error::{Answer, ApiError};
use crate::ids::PlayerId;
use crate::storage::Database;

const REMEMBERED_TOKENS: usize = 50_000;

/// Everyone who has a name on this server.
pub(crate) struct Players {
    store: PlayerStore,
    /// Who the tokens in use belong to, so that a request seldom waits for the disk.
    owners: Mutex<HashMap<SecretHash, Person>>,
    /// Those whose games have yet to hear of their new name, each at most once.
    renamed: Mutex<VecDeque<Person>>,
    someone_was_renamed: Notify,
}

impl Players {
    pub(crate) fn new(database: Database) -> Players {
        Players {
            store: PlayerStore(database),
            owners: Mutex::default(),
            renamed: Mutex::default(),
            someone_was_renamed: Notify::new(),
        }
    }

    /// Makes a player, and their first token.
    pub(super) async fn create(&self, name: String) -> Answer<(PlayerId, Token)> {
        let id = PlayerId::random();
        let token = Token::random();
        let person = Person {
            id: id.clone(),
            name,
        };
        self.store.add(person.clone(), token.hash()).await?;
        self.remember(token.hash(), person);
        Ok((id, token))
    }

    pub(crate) async fn identify(&self, token: &Token) -> Answer<Person> {
        let hash = token.hash();
        if let Some(person) = self.owners.lock().get(&hash) {
            return Ok(person.clone());
        }
        let Some(person) = self.store.owner_of(hash).await? else {
            return Err(ApiError::unauthorized());
        };
        self.remember(hash, person.clone());
        Ok(person)
    }

    pub(super) async fn rename(&self, id: PlayerId, name: String) -> Answer<Person> {
        let renamed = Person { id, name };
        self.store.save_name(renamed.clone()).await?;
        for person in self.owners.lock().values_mut() {
            if person.id == renamed.id {
                person.name.clone_from(&renamed.name);
            }
        }
        let mut waiting = self.renamed.lock();
        waiting.retain(|person| person.id != renamed.id);
        waiting.push_back(renamed.clone());
        self.someone_was_renamed.notify_one();
        Ok(renamed)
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

    fn remember(&self, token: SecretHash, person: Person) {
        let mut owners = self.owners.lock();
        if owners.len() >= REMEMBERED_TOKENS {
            owners.clear();
        }
        owners.insert(token, person);
    }
}

impl AsRef<Players> for Players {
    fn as_ref(&self) -> &Players {
        self
    }
}
