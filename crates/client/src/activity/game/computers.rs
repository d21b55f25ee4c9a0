//! The computer seats of a local game, thinking on another thread.

use std::sync::Arc;

use parking_lot::Mutex;
use starhop_ai::{Computer, Limits};
use starhop_rules::{Move, Strength};
use starhop_table::Table;

use crate::client::Client;
use crate::job::Job;

#[derive(Default)]
pub(super) struct Computers {
    thinking: Option<Job<Move>>,
    /// `master` keeps what it has worked out from move to move.
    master: Option<Arc<Mutex<Computer>>>,
}

impl Computers {
    /// Begins to think for the seat to move, unless that has already begun.
    pub(super) fn think(&mut self, strength: Strength, table: &Table, client: &Client) {
        if self.thinking.is_some() {
            return;
        }
        let computer = self.computer(strength);
        let game = table.game().clone();
        let seed = table.seed();
        let by_clock = table.thinking_time(client.now());
        let limits = Limits::of_turn(strength, by_clock, Limits::USUAL_TIME);
        self.thinking = Some(Job::spawn(client.waker(), move |job| {
            let limits = limits.with_stop(&job.stop);
            let chosen = computer.lock().choose(&game, seed, &limits);
            if let Some(chosen) = chosen {
                job.report(chosen);
            }
        }));
    }

    fn computer(&mut self, strength: Strength) -> Arc<Mutex<Computer>> {
        let fresh = || Arc::new(Mutex::new(Computer::at(strength)));
        if strength == Strength::STRONGEST {
            self.master.get_or_insert_with(fresh).clone()
        } else {
            fresh()
        }
    }

    /// The chosen move, once there is one.
    pub(super) fn take_move(&self) -> Option<Move> {
        self.thinking.as_ref()?.take()
    }

    /// Any change to the game calls for this, so that an answer to an old position is never played.
    pub(super) fn stop(&mut self) {
        self.thinking = None;
    }
}
