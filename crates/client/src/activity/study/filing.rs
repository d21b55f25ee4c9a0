//! Keeps what is on the study board in the library. A saved game keeps its entry while its moves stay as they were
//! played. Anything else is saved as a study, so that no game counts twice.

use starhop_format::Record;
use starhop_store::{Slot, StoreError};
use starhop_words::{Text, text};

use crate::activity::saving::SaveState;
use crate::client::Client;

pub(super) struct Filing {
    client: Client,
    game: Option<Slot>,
    study: Option<Slot>,
    pub(super) state: SaveState,
    /// What the player has yet to be told about where the record went.
    pub(super) message: Option<Text>,
}

impl Filing {
    pub(super) fn new(client: &Client, record: &Record, slot: Option<Slot>) -> Filing {
        Filing {
            client: client.clone(),
            game: slot.filter(|_| !record.is_study()),
            study: slot.filter(|_| record.is_study()),
            state: SaveState::default(),
            message: None,
        }
    }

    pub(super) fn study_id(&self) -> Option<i64> {
        self.study.map(|slot| slot.id)
    }

    pub(super) fn save(&mut self, record: &Record) {
        let outcome = self.write(record);
        self.state.note(outcome, self.client.now());
    }

    fn write(&mut self, record: &Record) -> Result<(), StoreError> {
        if record.is_study() || self.game.is_none() {
            let mut study = record.clone();
            study.set_study(true);
            let slot = self.store(self.study, &study)?;
            if self.study.is_none() && !record.is_study() {
                self.message = Some(text!("study-filed"));
            }
            self.study = Some(slot);
            return Ok(());
        }
        self.game = Some(self.store(self.game, record)?);
        // Only undo makes a game of a study again, and that takes back the copy too.
        if let Some(copy) = self.study.take() {
            self.client.library(|library| library.withdraw(copy))?;
        }
        Ok(())
    }

    fn store(&mut self, slot: Option<Slot>, record: &Record) -> Result<Slot, StoreError> {
        let saved = self
            .client
            .library(|library| library.save(slot, record, self.client.now()))?;
        if slot.is_some_and(|slot| slot.id != saved.id) {
            self.message = Some(text!("notice-changed-elsewhere"));
        }
        Ok(saved)
    }
}
