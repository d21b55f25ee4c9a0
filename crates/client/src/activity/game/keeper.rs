//! Keeps a local game in the library, and keeps undo from destroying it there.
//!
//! Undoing a slip changes the saved game. An undo that would lose more leaves the saved game
//! whole, and whatever is played next is saved as a copy.

use std::time::Duration;

use starhop_format::Record;
use starhop_rules::Game;
use starhop_store::{Slot, StoreError};
use starhop_words::{Text, text};

use crate::activity::saving::SaveState;
use crate::client::Client;

/// More undos in a row than this do not put a slip right, but try another game.
const MOST_UNDOS_IN_PLACE: usize = 3;

/// The game as it was before the first of a run of undos.
struct Original {
    record: Record,
    /// Whether the library, or the file that it came from, holds it as it is.
    is_stored: bool,
    /// Whether too much has been undone for the saved game to follow.
    is_protected: bool,
}

pub(super) struct Keeper {
    client: Client,
    /// The game's place in the library, once it has one.
    slot: Option<Slot>,
    state: SaveState,
    original: Option<Original>,
    /// Originals that were left for a copy while saving failed.
    owed: Vec<(Option<Slot>, Record)>,
    message: Option<Text>,
}

impl Keeper {
    pub(super) fn new(client: &Client, slot: Option<Slot>) -> Keeper {
        Keeper {
            client: client.clone(),
            slot,
            state: SaveState::default(),
            original: None,
            owed: Vec::new(),
            message: None,
        }
    }

    pub(super) fn is_in_library(&self) -> bool {
        self.slot.is_some()
    }

    pub(super) fn id(&self) -> Option<i64> {
        self.slot.map(|slot| slot.id)
    }

    /// The saved record, if it has been changed and still has this game.
    pub(super) fn reload(&mut self, game: &Game) -> Option<Record> {
        let known = self.slot?;
        let (record, slot) = self.client.library(|library| library.load(known.id)).ok()?;
        if slot == known || record.game() != game {
            return None;
        }
        self.slot = Some(slot);
        self.original = None;
        Some(record)
    }

    pub(super) fn has_failed(&self) -> bool {
        self.state.has_failed()
    }

    pub(super) fn warning(&self) -> Option<Text> {
        self.state.warning()
    }

    /// How long until a failed save is tried again.
    pub(super) fn retry_in(&self) -> Option<Duration> {
        self.state.retry_in(self.client.now())
    }

    /// What the player has yet to be told about where the game went.
    pub(super) fn take_message(&mut self) -> Option<Text> {
        self.message.take()
    }

    /// Whether the next move begins a copy.
    pub(super) fn is_protecting(&self) -> bool {
        self.original
            .as_ref()
            .is_some_and(|original| original.is_protected)
    }

    /// Takes note that the game went from `before` back to `entries`, by the last of `undos` in a row.
    pub(super) fn note_undo(&mut self, mut before: Record, entries: usize, undos: usize) {
        if before.table.deadline().is_some() {
            before.table.set_paused(true, self.client.now());
        }
        // Whoever returns to it has seen other moves tried.
        let loses_rating = before.is_rated() && before.minds_help();
        if loses_rating {
            before.note_takeback();
        }
        let original = self.original.get_or_insert(Original {
            record: before,
            is_stored: !self.state.has_failed() && !loses_rating,
            is_protected: false,
        });
        let whole = &original.record;
        let loses_ending = whole.game().ending().is_some();
        let loses_comment = whole.has_notes_after(entries);
        if loses_ending || loses_comment || undos > MOST_UNDOS_IN_PLACE {
            original.is_protected = true;
        }
    }

    /// Takes note that everything undone has been redone. Returns the game as it was before.
    pub(super) fn note_return(&mut self) -> Option<Record> {
        Some(self.original.take()?.record)
    }

    /// Takes note that the game has left the line which undo took away.
    pub(super) fn note_branch(&mut self) {
        let Some(original) = self.original.take() else {
            return;
        };
        if !original.is_protected {
            return;
        }
        let slot = self.slot.take();
        if !original.is_stored {
            self.owed.push((slot, original.record));
        }
        self.message = Some(text!("notice-copy-begun"));
    }

    pub(super) fn save(&mut self, record: &Record) {
        let outcome = self.write_owed().and_then(|()| self.write(record));
        self.state.note(outcome, self.client.now());
    }

    fn write_owed(&mut self) -> Result<(), StoreError> {
        while let Some((slot, record)) = self.owed.last() {
            store(&self.client, *slot, record)?;
            self.owed.pop();
        }
        Ok(())
    }

    fn write(&mut self, record: &Record) -> Result<(), StoreError> {
        let to_store = match &self.original {
            Some(original) if original.is_protected && original.is_stored => return Ok(()),
            Some(original) if original.is_protected => &original.record,
            _ => record,
        };
        let saved = store(&self.client, self.slot, to_store)?;
        if self.slot.is_some_and(|slot| slot.id != saved.id) {
            self.message = Some(text!("notice-changed-elsewhere"));
        }
        self.slot = Some(saved);
        if let Some(original) = &mut self.original {
            original.is_stored = original.is_protected;
        }
        self.client.note_solitaire(record)
    }
}

fn store(client: &Client, slot: Option<Slot>, record: &Record) -> Result<Slot, StoreError> {
    client.library(|library| library.save(slot, record, client.now()))
}
