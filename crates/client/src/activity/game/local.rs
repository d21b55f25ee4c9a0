//! A game refereed in this process: its computers, its undo and its saving.

use std::time::Duration;

use starhop_career::assess;
use starhop_format::Record;
use starhop_rules::{Action, Move, Seat};
use starhop_store::{Slot, note_end_time};
use starhop_table::{Command, Millis, OfferKind, Player, Refusal, Standpoint, Table};
use starhop_words::{Text, text};

use super::computers::Computers;
use super::keeper::Keeper;
use super::sleep::SleepWatch;
use crate::activity::interface::Notice;
use crate::activity::undo::UndoStack;
use crate::client::Client;

pub(super) struct LocalGame {
    client: Client,
    record: Record,
    keeper: Keeper,
    undo_stack: UndoStack,
    computers: Computers,
    /// Kept only while a clock runs.
    sleep_watch: Option<SleepWatch>,
    /// What the people at the screen have yet to be told.
    message: Option<Text>,
    has_changed: bool,
}

impl LocalGame {
    pub(super) fn new(client: &Client, mut record: Record, slot: Option<Slot>) -> LocalGame {
        record.table.wake(client.now());
        LocalGame {
            client: client.clone(),
            record,
            keeper: Keeper::new(client, slot),
            undo_stack: UndoStack::default(),
            computers: Computers::default(),
            sleep_watch: None,
            message: None,
            has_changed: false,
        }
    }

    pub(super) fn record(&self) -> &Record {
        &self.record
    }

    /// Whether the table has changed since this was last asked.
    pub(super) fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    pub(super) fn keeper(&self) -> &Keeper {
        &self.keeper
    }

    pub(super) fn play(&mut self, legal: &Move) -> Result<(), Text> {
        let seat = self.record.game().position().turn();
        self.change(|table, now| table.apply(seat, Command::Move(legal.into()), now))
    }

    pub(super) fn resign(&mut self, seat: Seat) -> Result<(), Text> {
        self.change(|table, now| table.apply(seat, Command::Resign, now))
    }

    /// For everyone at the screen.
    pub(super) fn agree_to_draw(&mut self) -> Result<(), Text> {
        let everyone = Standpoint::local(&self.record.table);
        self.change(|table, now| table.agree_for_all(&everyone, OfferKind::Draw, now))
    }

    /// Asks something of the referee that leaves the line which undo took away.
    fn change<T>(
        &mut self,
        ask: impl FnOnce(&mut Table, Millis) -> Result<T, Refusal>,
    ) -> Result<(), Text> {
        let entries = self.entry_count();
        ask(&mut self.record.table, self.client.now()).map_err(|refusal| refusal.text())?;
        self.after_new_entries(entries);
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Result<(), Text> {
        let now = self.client.now();
        let before = self.record.clone();
        self.message = self.whose_undo();
        self.undo_stack.undo(&mut self.record.table, now)?;
        self.record.note_takeback();
        self.keeper
            .note_undo(before, self.entry_count(), self.undo_stack.depth());
        let table = &mut self.record.table;
        // With only computers playing, they would at once play on.
        if !table.players().iter().any(Player::is_person) {
            table.set_paused(true, now);
        }
        self.after_change();
        Ok(())
    }

    /// Says whose choice an undo takes back, where several people share the screen.
    fn whose_undo(&self) -> Option<Text> {
        let table = &self.record.table;
        let seats = table.game().rules().seats();
        let people = seats.filter(|&seat| table.player(seat).is_person());
        let mut names: Vec<Text> = people.map(|seat| self.record.player_name(seat)).collect();
        names.dedup();
        if names.len() < 2 {
            return None;
        }
        let entry = table.game().entries().get(table.undo_point()?)?;
        let name_of = |seat| self.record.distinct_name(seat);
        match entry.action {
            Action::Move(_) => Some(text!("notice-undid-move", name = name_of(entry.turn))),
            Action::Resign(seat) | Action::Timeout(seat) => {
                Some(text!("notice-undid-leaving", name = name_of(seat)))
            }
            Action::Draw => None,
        }
    }

    pub(super) fn can_redo(&self) -> bool {
        self.undo_stack.can_redo()
    }

    pub(super) fn redo(&mut self) -> Result<(), Text> {
        let now = self.client.now();
        self.undo_stack.redo(&mut self.record.table, now)?;
        // A finished game comes back exactly, with the clocks that it ended on.
        if !self.can_redo()
            && let Some(original) = self.keeper.note_return()
            && original.game().ending().is_some()
        {
            self.record = original;
        }
        self.after_change();
        Ok(())
    }

    pub(super) fn note_hint(&mut self) {
        self.record.note_hint();
        self.save_if_in_library();
    }

    /// Takes in what the study board has added to the saved game.
    pub(super) fn reload_notes(&mut self) {
        if let Some(mut saved) = self.keeper.reload(self.record.game()) {
            saved.table.wake(self.client.now());
            self.record = saved;
            self.undo_stack.clear();
        }
    }

    pub(super) fn set_paused(&mut self, paused: bool) {
        self.record.table.set_paused(paused, self.client.now());
        self.after_change();
    }

    /// Stops a running clock, for while the player is in another game.
    pub(super) fn suspend(&mut self) {
        if self.record.table.deadline().is_some() {
            self.record.table.set_paused(true, self.client.now());
            self.save_if_in_library();
        }
    }

    /// Does the next thing that needs no person: a timeout, a forced pass or a computer's move.
    ///
    /// A computer waits for the last move to be shown, so that a round of them can be followed.
    pub(super) fn poll(&mut self, is_animating: bool, notice: &mut Notice) {
        let now = self.client.now();
        self.pause_if_slept(notice);
        let entries = self.entry_count();
        if self.record.table.tick(now).is_some() {
            self.after_new_entries(entries);
        } else if let Some(&seat) = self.record.table.make_forced_passes(now).last() {
            self.after_new_entries(entries);
            notice.set(text!(
                "notice-passed",
                name = self.record.distinct_name(seat)
            ));
            self.client.wake();
        } else {
            self.poll_computers(is_animating);
        }
        if self.keeper.retry_in() == Some(Duration::ZERO) {
            self.save();
        }
        if let Some(message) = self.keeper.take_message().or(self.message.take()) {
            notice.set(message);
        }
    }

    /// Pauses the game as from the moment when the program fell asleep, if it did.
    fn pause_if_slept(&mut self, notice: &mut Notice) {
        if self.record.table.deadline().is_none() {
            self.sleep_watch = None;
            return;
        }
        let time = self.client.time();
        let watch = self
            .sleep_watch
            .get_or_insert_with(|| SleepWatch::start(time));
        if let Some(fell_asleep_at) = watch.take_sleep() {
            self.record.table.set_paused(true, fell_asleep_at);
            self.computers.stop();
            self.save_if_in_library();
            notice.set(text!("notice-slept"));
        }
    }

    fn poll_computers(&mut self, is_animating: bool) {
        let table = &self.record.table;
        let Some(seat) = table.game().turn() else {
            return;
        };
        let Some(strength) = table.strength(seat) else {
            return;
        };
        if table.is_paused() {
            return;
        }
        self.computers.think(strength, table, &self.client);
        if !is_animating
            && let Some(chosen) = self.computers.take_move()
            && self.play(&chosen).is_ok()
        {
            self.client.wake();
        }
    }

    fn entry_count(&self) -> usize {
        self.record.game().entries().len()
    }

    /// Gives up the line that undo took away after this many entries, and so what is said of it too.
    fn branch_at(&mut self, entries: usize) {
        self.record.forget_notes_after(entries);
        self.record.fit_tags_to_moves();
        self.undo_stack.clear();
        self.keeper.note_branch();
    }

    /// `entries` is how many the game had before.
    fn after_new_entries(&mut self, entries: usize) {
        self.branch_at(entries);
        if self.record.game().ending().is_some() && self.record.lone_person().is_some() {
            assess(&mut self.record);
            note_end_time(&mut self.record);
        }
        self.after_change();
    }

    fn after_change(&mut self) {
        self.computers.stop();
        self.has_changed = true;
        self.save();
    }

    fn save(&mut self) {
        self.keeper.save(&self.record);
    }

    /// For a change that is no reason for a game to join the library.
    fn save_if_in_library(&mut self) {
        if self.keeper.is_in_library() {
            self.save();
        }
    }
}

impl Drop for LocalGame {
    /// Keeps the time used since the last move, and makes a last try at a save that failed.
    fn drop(&mut self) {
        if self.keeper.has_failed() {
            self.save();
        } else if self.record.table.deadline().is_some() {
            self.save_if_in_library();
        }
    }
}
