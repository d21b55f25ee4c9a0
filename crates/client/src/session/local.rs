//! A game refereed in this process: its computers, its undo and its saving.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use starhop_ai::coach::Verdict;
use starhop_ai::{Computer, Limits};
use starhop_rules::{Action, Ending, Entry, Level, Move, Notation, Position, Rules, Seat};
use starhop_store::{Slot, StoreError};
use starhop_table::{Command, Millis, Refusal, Table};

use super::{Host, Session};
use crate::job::Job;

const SAVE_RETRY: Millis = 2_000;

#[derive(Default)]
pub(super) struct Local {
    slot: Option<Slot>,
    /// Why the last save failed, and when to try again.
    pub(super) unsaved: Option<(String, Millis)>,
    /// What undo took away, last first.
    pub(super) undone: Vec<Entry>,
    /// Any change to the game drops this, so that an answer to an old position is never played.
    thinking: Option<Job<Move>>,
    /// `master` keeps what it has worked out from move to move.
    master: Option<Arc<Mutex<Computer>>>,
}

impl Local {
    pub(super) fn new(slot: Option<Slot>) -> Local {
        Local {
            slot,
            ..Local::default()
        }
    }

    pub(super) fn retry_in(&self, now: Millis) -> Option<Millis> {
        self.unsaved.as_ref().map(|(_, at)| at.saturating_sub(now))
    }
}

impl Session {
    fn local_host(&mut self) -> Option<&mut Local> {
        if let Host::Local(local) = &mut self.host {
            Some(local)
        } else {
            None
        }
    }

    /// Changes the table, then shows and saves the result.
    pub(super) fn change(
        &mut self,
        edit: impl FnOnce(&mut Table, Millis) -> Result<(), Refusal>,
    ) -> Result<(), String> {
        let (old, now) = (self.game().clone(), self.now());
        edit(&mut self.record.table, now).map_err(|refusal| refusal.to_string())?;
        if let Some(local) = self.local_host() {
            local.thinking = None;
        }
        self.moved_on_from(&old);
        self.save();
        Ok(())
    }

    /// A change that leaves the line which undo took away, and so its comments too.
    pub(super) fn branch(
        &mut self,
        edit: impl FnOnce(&mut Table, Millis) -> Result<(), Refusal>,
    ) -> Result<(), String> {
        let entries = self.game().entries().len();
        self.record
            .comments
            .retain(|comment| comment.after <= entries);
        self.local_host()
            .into_iter()
            .for_each(|local| local.undone.clear());
        self.change(edit)
    }

    pub(super) fn play_locally(&mut self, legal: &Move) -> Result<(), String> {
        let seat = self.game().position().turn();
        self.branch(|table, now| {
            table
                .apply(seat, Command::Move(legal.into()), now)
                .map(drop)
        })
    }

    /// Whether a person chose to do this, so that undo and redo stop there. Nobody chooses to pass.
    fn is_own_doing(&self, entry: &Entry) -> bool {
        let is_pass = entry
            .as_move()
            .is_some_and(|played| played.ends().is_none());
        let nobody_plays = self
            .record
            .table
            .players()
            .iter()
            .all(|player| !player.is_person());
        nobody_plays || (self.is_mine(entry.turn) && !is_pass) || entry.as_move().is_none()
    }

    /// Where undo goes back to.
    pub(super) fn last_own_entry(&self) -> Option<usize> {
        self.game()
            .entries()
            .iter()
            .rposition(|entry| self.is_own_doing(entry))
    }

    pub(super) fn undo(&mut self) -> Result<(), String> {
        let entries = self.last_own_entry().ok_or("there is nothing to undo")?;
        let undone: Vec<Entry> = self.game().entries()[entries..]
            .iter()
            .rev()
            .cloned()
            .collect();
        self.local_host()
            .into_iter()
            .for_each(|local| local.undone.extend_from_slice(&undone));
        self.change(|table, now| {
            table.rewind(entries, now);
            // With only computers playing, they would at once play on.
            table.set_paused(
                table.is_paused() || table.players().iter().all(|player| !player.is_person()),
                now,
            );
            Ok(())
        })
    }

    pub(super) fn redo(&mut self) -> Result<(), String> {
        let mut undone = self
            .local_host()
            .map(|local| std::mem::take(&mut local.undone))
            .unwrap_or_default();
        let replies = undone
            .iter()
            .rev()
            .skip(1)
            .take_while(|entry| !self.is_own_doing(entry))
            .count();
        let again = undone.split_off(undone.len().saturating_sub(replies + 1));
        self.local_host()
            .into_iter()
            .for_each(|local| local.undone = std::mem::take(&mut undone));
        self.change(|table, now| {
            again
                .iter()
                .rev()
                .try_for_each(|entry| table.replay(Action::from(&entry.action), now).map(drop))
        })
    }

    pub(super) fn poll_local(&mut self) {
        let (now, table) = (self.now(), &self.record.table);
        let turn = table
            .game()
            .turn()
            .filter(|_| !table.is_paused() && self.exercise.is_none());
        // The referee cannot refuse these: the clock has run out, the pass is forced, and the move was checked.
        let _ = match turn.map(|seat| (seat, table.player(seat).level)) {
            _ if table.deadline().is_some_and(|deadline| deadline <= now) => {
                self.branch(|table, now| {
                    table.tick(now);
                    Ok(())
                })
            }
            Some((seat, _)) if table.game().position().movable().is_empty() => self.pass(seat),
            Some((_, Some(level))) => self.let_computer_move(level),
            _ => Ok(()),
        };
        if self
            .local_host()
            .is_some_and(|local| local.retry_in(now) == Some(0))
        {
            self.save();
        }
    }

    fn pass(&mut self, seat: Seat) -> Result<(), String> {
        self.branch(|table, now| {
            table
                .apply(seat, Command::Move(Notation::PASS), now)
                .map(drop)
        })?;
        self.notify(&format!(
            "{} had no move, and passed.",
            self.record.name(seat)
        ));
        (self.client.waker)();
        Ok(())
    }

    fn let_computer_move(&mut self, level: Level) -> Result<(), String> {
        let (Host::Local(local), table) = (&mut self.host, &self.record.table) else {
            return Ok(());
        };
        let thinking = local.thinking.get_or_insert_with(|| {
            let fresh = || Arc::new(Mutex::new(Computer::new(level)));
            let computer = if level == Level::Master {
                local.master.get_or_insert_with(fresh).clone()
            } else {
                fresh()
            };
            let allowed = table
                .thinking_time(self.client.time.now())
                .unwrap_or(Duration::MAX);
            let (game, seed, limits) = (
                table.game().clone(),
                table.seed(),
                Limits::time(allowed.min(Limits::USUAL_TIME)),
            );
            Job::spawn(&self.client.waker, move |job| {
                let chosen = computer
                    .lock()
                    .choose(&game, seed, &limits.with_stop(&job.stop));
                chosen.into_iter().for_each(|chosen| job.report(chosen));
            })
        });
        // It waits for the last move to be shown, so that a round of computers can be followed.
        let Some(chosen) = Some(thinking)
            .filter(|_| !self.motions.is_running())
            .and_then(|job| job.take())
        else {
            return Ok(());
        };
        self.play_locally(&chosen)?;
        (self.client.waker)();
        Ok(())
    }

    fn save(&mut self) {
        let (saved, retry_at) = (self.write(), self.now() + SAVE_RETRY);
        if let Some(local) = self.local_host() {
            local.unsaved = saved
                .err()
                .map(|error| (format!("Not saved, but play can go on. {error}"), retry_at));
        }
    }

    fn write(&mut self) -> Result<(), StoreError> {
        if let Some(exercise) = self.exercise {
            let is_solved = exercise.judge(self.game()).0 == Verdict::Solved;
            return if is_solved {
                self.client.mark_solved(exercise)
            } else {
                Ok(())
            };
        }
        let (Host::Local(local), now) = (&mut self.host, self.client.time.now()) else {
            return Ok(());
        };
        local.slot = Some(
            self.client
                .library(|library| library.save(local.slot, &self.record, now))?,
        );
        let game = self.game();
        let is_crossing = *game.start() == Position::start(Rules::default().for_players(1))
            && self.is_mine(Seat::FIRST);
        if is_crossing && game.ending() == Some(Ending::Goal) {
            self.client.note_solitaire(game.move_count())
        } else {
            Ok(())
        }
    }
}

impl Drop for Session {
    /// Keeps the time used since the last move, and makes a last try at a save that failed.
    fn drop(&mut self) {
        let clock_runs = self.record.table.deadline().is_some();
        if self
            .local_host()
            .is_some_and(|local| local.unsaved.is_some() || (clock_runs && local.slot.is_some()))
        {
            self.save();
        }
    }
}
