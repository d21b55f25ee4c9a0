//! Moves being shown hop by hop. The game has already changed; this only trails behind it.

use std::collections::VecDeque;

use starhop_rules::{Hole, Move, Position};
use starhop_table::Millis;

use crate::picture::{Flight, Picture};

/// A long Capture chain speeds up so as to take no longer than this many hops would.
const MOST_HOPS_OF_TIME: u64 = 8;
/// The rest after a move, in hops, so that one seat's move is seen to end before the next begins.
const REST: f32 = 0.6;

/// A move of at least one step or hop.
struct Motion {
    before: Position,
    played: Move,
    millis_a_hop: Millis,
}

fn hops_of(played: &Move) -> u64 {
    played.path().len().saturating_sub(1) as u64
}

impl Motion {
    /// The board when the piece has come this many hops.
    fn picture(&self, hops_flown: f32) -> Option<Picture> {
        let path = self.played.path();
        let hop = (hops_flown as usize).min(path.len() - 2);
        let taken: Vec<Hole> = if self.before.rules().is_capture() {
            self.played.hopped_over().take(hop + 1).collect()
        } else {
            Vec::new()
        };
        let mut picture = Picture::of(&self.before);
        picture
            .pieces
            .retain(|(hole, _)| *hole != path[0] && !taken.contains(hole));
        picture.flight = Some(Flight {
            piece: self.before.piece(path[0])?,
            seat: self.before.turn(),
            from: path[hop],
            to: path[hop + 1],
            progress: (hops_flown - hop as f32).min(1.0),
            taking: taken.last().copied(),
        });
        Some(picture)
    }
}

/// The moves not yet fully shown, oldest first.
#[derive(Default)]
pub(super) struct Motions {
    queue: VecDeque<Motion>,
    /// When the first of the queue began.
    since: Millis,
    /// The hops that have landed, not counting the move in flight.
    landed: u64,
}

impl Motions {
    /// Shows a move after the others. With no time for a hop, it lands at once.
    pub(super) fn push(
        &mut self,
        before: Position,
        played: Move,
        millis_a_hop: Millis,
        now: Millis,
    ) {
        let hops = hops_of(&played);
        if millis_a_hop == 0 || hops == 0 {
            self.landed += 1;
            return;
        }
        if self.queue.is_empty() {
            self.since = now;
        }
        let hurried = millis_a_hop * MOST_HOPS_OF_TIME / hops.max(MOST_HOPS_OF_TIME);
        self.queue.push_back(Motion {
            before,
            played,
            millis_a_hop: hurried.max(1),
        });
    }

    /// Lands every move at once.
    pub(super) fn finish(&mut self) {
        for motion in self.queue.drain(..) {
            self.landed += hops_of(&motion.played);
        }
    }

    pub(super) fn is_running(&self) -> bool {
        !self.queue.is_empty()
    }

    pub(super) fn len(&self) -> usize {
        self.queue.len()
    }

    fn hops_flown(&self, first: &Motion, now: Millis) -> f32 {
        now.saturating_sub(self.since) as f32 / first.millis_a_hop as f32
    }

    /// Goes on to the next move if the first has landed and rested.
    pub(super) fn advance(&mut self, now: Millis) {
        let Some(first) = self.queue.front() else {
            return;
        };
        let hops = hops_of(&first.played);
        if self.hops_flown(first, now) >= hops as f32 + REST {
            self.landed += hops;
            self.queue.pop_front();
            self.since = now;
        }
    }

    /// How many times a piece has come down so far.
    pub(super) fn landings(&self, now: Millis) -> u64 {
        let Some(first) = self.queue.front() else {
            return self.landed;
        };
        let whole_hops = self.hops_flown(first, now) as u64;
        self.landed + whole_hops.min(hops_of(&first.played))
    }

    /// The board with a piece in flight, if a move is being shown.
    pub(super) fn picture(&self, now: Millis) -> Option<Picture> {
        let first = self.queue.front()?;
        first.picture(self.hops_flown(first, now))
    }
}
