//! Who the tokens in use belong to, so that a request seldom waits for the disk.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::person::Person;
use super::token::SecretHash;
use crate::ids::PlayerId;

const REMEMBERED_TOKENS: usize = 50_000;
/// Then a token is looked up again, which notes that it is still in use.
const REMEMBERED_FOR: Duration = Duration::from_secs(6 * 60 * 60);

#[derive(Default)]
pub(super) struct Owners {
    by_token: HashMap<SecretHash, (Person, Instant)>,
    /// Counts the times that someone was forgotten.
    era: u64,
}

impl Owners {
    pub(super) fn era(&self) -> u64 {
        self.era
    }

    pub(super) fn get(&self, token: SecretHash) -> Option<Person> {
        let (person, since) = self.by_token.get(&token)?;
        (since.elapsed() < REMEMBERED_FOR).then(|| person.clone())
    }

    /// What was read in an earlier era may be of a device that has been signed out since.
    pub(super) fn remember(&mut self, token: SecretHash, person: Person, read_in_era: u64) {
        if read_in_era != self.era {
            return;
        }
        if self.by_token.len() >= REMEMBERED_TOKENS {
            self.by_token.clear();
        }
        self.by_token.insert(token, (person, Instant::now()));
    }

    pub(super) fn forget(&mut self, players: &[PlayerId]) {
        self.era += 1;
        self.by_token
            .retain(|_, (person, _)| !players.contains(&person.id));
    }
}
