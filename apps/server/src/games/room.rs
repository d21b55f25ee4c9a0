//! A game in memory. Changes to it happen one at a time, and each is on disk before anyone sees it.

use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use starhop_protocol::PublishedGame;
use starhop_table::{Millis, Time};
use tokio::sync::{Mutex, watch};

use super::change::Change;
use super::hosted::Hosted;
use super::loan::Loan;
use super::presence::{ABANDONED_AFTER, Presence};
use super::store::GameStore;
use super::updates::{Mark, Style, Update, Updates};
use super::view;
use crate::error::Answer;
use crate::ids::PlayerId;
use crate::sequence::Sequence;
use crate::uninterrupted::to_the_end;

/// How long after an alarm it rings again, if what it rang for could not be saved.
const ALARM_REPEAT: Millis = 2_000;
const NEVER: Millis = Millis::MAX;

/// What all rooms share.
pub(super) struct Common {
    pub(super) store: GameStore,
    pub(super) time: Time,
    pub(super) sequence: Sequence,
    pub(super) started_at: Millis,
}

pub(crate) struct Room {
    common: Arc<Common>,
    /// Whoever needs `presence` as well locks this first.
    hosted: Mutex<Hosted>,
    presence: parking_lot::Mutex<Presence>,
    /// Whoever needs `presence` as well locks this first, after `hosted`.
    updates: parking_lot::Mutex<Updates>,
    /// Two players who ask for a rematch at once must end up in the same game.
    pub(super) rematching: Mutex<()>,
    /// When a clock runs out, or the table has waited long enough for someone.
    alarm_at: AtomicU64,
    used_at: AtomicU64,
}

impl Room {
    /// Its alarm is due at once, since a clock may have run out while the game was on disk.
    pub(super) fn new(hosted: Hosted, common: Arc<Common>) -> Room {
        Room {
            updates: Updates::new(&hosted, common.sequence.next()).into(),
            hosted: Mutex::new(hosted),
            presence: parking_lot::Mutex::new(Presence::new(common.started_at)),
            rematching: Mutex::default(),
            alarm_at: AtomicU64::new(0),
            used_at: AtomicU64::new(common.time.now()),
            common,
        }
    }

    fn now(&self) -> Millis {
        self.common.time.now()
    }

    /// The game as it is on disk. It cannot change while this is held.
    pub(crate) async fn hosted(&self) -> impl Deref<Target = Hosted> {
        self.hosted.lock().await
    }

    pub(super) async fn view(&self) -> PublishedGame {
        let hosted = self.hosted.lock().await;
        let sequence = self.updates.lock().sequence();
        view::published(
            &hosted,
            0,
            &self.presence.lock(),
            sequence,
            &self.common.time,
        )
    }

    /// How the game that is held stands, for a reader who has it as far as `known`, or not at all.
    pub(super) fn update_for(&self, known: Option<Mark>, hosted: &Hosted) -> Update {
        let sequence = self.updates.lock().sequence();
        self.write_update(known, hosted, sequence)
    }

    fn write_update(&self, known: Option<Mark>, hosted: &Hosted, sequence: u64) -> Update {
        view::update_for(
            known,
            hosted,
            &self.presence.lock(),
            sequence,
            &self.common.time,
        )
    }

    /// The game as `.hop` text, with the clocks as they stand now.
    pub(super) async fn record_text(&self) -> String {
        self.hosted.lock().await.record.to_text(self.now())
    }

    pub(super) async fn subscribe(&self, style: Style) -> watch::Receiver<Update> {
        let _unchanging = self.hosted.lock().await;
        self.updates.lock().subscribe(style)
    }

    /// Changes the game, saves it and tells everyone. If `edit` or the save fails, nothing has
    /// changed.
    pub(crate) async fn change(
        self: &Arc<Room>,
        edit: impl FnOnce(&mut Change<'_>) -> Answer<()> + Send + 'static,
    ) -> Answer<()> {
        let room = self.clone();
        to_the_end(async move { room.change_and_save(edit).await }).await
    }

    /// [`Room::change`] for an edit that adds moves and does nothing else. It does not copy the move list.
    pub(crate) async fn add_moves(
        self: &Arc<Room>,
        edit: impl FnOnce(&mut Change<'_>) -> Answer<()> + Send + 'static,
    ) -> Answer<()> {
        let room = self.clone();
        to_the_end(async move { room.add_moves_and_save(edit).await }).await
    }

    async fn change_and_save(
        &self,
        edit: impl FnOnce(&mut Change<'_>) -> Answer<()>,
    ) -> Answer<()> {
        let mut current = self.hosted.lock().await;
        let mut change = Change::new(current.clone(), &self.presence, self.now());
        edit(&mut change)?;
        if change.is_nothing(&current) {
            return Ok(());
        }
        change.hosted.entries_on_disk = None;
        self.save(&current, &mut change).await?;
        *current = change.hosted;
        self.publish(&current);
        Ok(())
    }

    async fn add_moves_and_save(
        &self,
        edit: impl FnOnce(&mut Change<'_>) -> Answer<()>,
    ) -> Answer<()> {
        let mut current = self.hosted.lock().await;
        let mut loan = Loan::new(&mut current, &self.presence, self.now());
        edit(&mut loan.change)?;
        if !loan.has_moved() {
            return Ok(());
        }
        self.save(loan.lender, &mut loan.change).await?;
        loan.keep();
        self.publish(&current);
        Ok(())
    }

    async fn save(&self, before: &Hosted, change: &mut Change<'_>) -> Answer<()> {
        let after = &mut change.hosted;
        after.settle(change.now);
        let store = &self.common.store;
        store.save(Some(before), after, change.said.take()).await?;
        after.entries_on_disk = Some(after.game().entries().len());
        Ok(())
    }

    /// Tells everyone how the game stands.
    fn publish(&self, hosted: &Hosted) {
        let sequence = self.common.sequence.next();
        let write = |known| self.write_update(known, hosted, sequence);
        self.updates.lock().publish(hosted, sequence, write);
        self.mark_used();
        self.set_alarm(hosted);
    }

    pub(super) async fn republish(self: Arc<Room>) {
        let hosted = self.hosted.lock().await;
        self.publish(&hosted);
    }

    /// Counts one more connection. A player's second one is no news.
    pub(super) async fn enter(&self, player: Option<PlayerId>) {
        let hosted = self.hosted.lock().await;
        let was_here = self.is_connected(player.as_ref());
        self.presence.lock().enter(player);
        if !was_here {
            self.publish(&hosted);
        }
    }

    pub(super) async fn leave(&self, player: Option<&PlayerId>) {
        let hosted = self.hosted.lock().await;
        if self.presence.lock().leave(player, &hosted, self.now()) {
            // Only memory knows when they left, and it matters for this long.
            self.used_at
                .fetch_max(self.now() + ABANDONED_AFTER, Relaxed);
        }
        if !self.is_connected(player) {
            self.publish(&hosted);
        }
    }

    fn is_connected(&self, player: Option<&PlayerId>) -> bool {
        player.is_some_and(|player| self.presence.lock().is_connected(player))
    }

    fn set_alarm(&self, hosted: &Hosted) {
        let mut alarm_at = NEVER;
        if hosted.computer_to_move().is_none() {
            alarm_at = hosted.deadline().unwrap_or(NEVER);
        }
        if let Some(patience_ends_at) = self.presence.lock().patience_ends_at(hosted)
            && patience_ends_at > self.now()
        {
            alarm_at = alarm_at.min(patience_ends_at);
        }
        self.alarm_at.store(alarm_at, Relaxed);
    }

    /// Whether it is time to call [`Room::wake`]. If so, the alarm is put off meanwhile.
    pub(super) fn take_alarm(&self, now: Millis) -> bool {
        if self.alarm_at.load(Relaxed) > now {
            return false;
        }
        self.alarm_at.store(now + ALARM_REPEAT, Relaxed);
        true
    }

    /// Does what the passing of time calls for, and sets the next alarm.
    pub(super) async fn wake(self: Arc<Room>) -> Answer<()> {
        self.change(|change| change.tick()).await?;
        let hosted = self.hosted.lock().await;
        let has_patience_ended = self.presence.lock().has_patience_ended(&hosted, self.now());
        if has_patience_ended && self.updates.lock().has_subscribers() {
            self.publish(&hosted);
        }
        self.set_alarm(&hosted);
        Ok(())
    }

    pub(super) fn mark_used(&self) {
        self.used_at.fetch_max(self.now(), Relaxed);
    }

    pub(super) fn used_at(&self) -> Millis {
        self.used_at.load(Relaxed)
    }
}
