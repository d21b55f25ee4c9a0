//! Moves being shown hop by hop. The game has already changed; this only trails behind it.

use std::collections::VecDeque;

use starhop_rules::{Hole, Move, Position};
use starhop_table::Millis;

use crate::{Flight, Picture};

/// A long Capture chain speeds up so as to take no longer than this many hops would.
const MOST_HOPS_OF_TIME: u64 = 8;
/// The rest after a move, in hops, so that one seat's move is seen to end before the next begins.
const REST: f32 = 0.6;

struct Motion {
    before: Position,
    played: Move,
    millis_a_hop: Millis,
}

#[derive(Default)]
pub(crate) struct Motions {
    queue: VecDeque<Motion>,
    /// When the first of the queue began.
    since: Millis,
    /// The hops that have landed, not counting the move in flight.
    landed: u64,
}

impl Motions {
    pub(crate) fn push(
        &mut self,
        before: Position,
        played: Move,
        millis_a_hop: Millis,
        now: Millis,
    ) {
        let hops = played.path().len().saturating_sub(1) as u64;
        if millis_a_hop == 0 || hops == 0 {
            self.landed += 1;
            return;
        } else if self.queue.is_empty() {
            self.since = now;
        }
        let millis_a_hop = (millis_a_hop * MOST_HOPS_OF_TIME / hops.max(MOST_HOPS_OF_TIME)).max(1);
        self.queue.push_back(Motion {
            before,
            played,
            millis_a_hop,
        });
    }

    pub(crate) fn clear(&mut self) {
        self.landed += self
            .queue
            .drain(..)
            .map(|motion| motion.played.path().len() as u64 - 1)
            .sum::<u64>();
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.queue.is_empty()
    }

    /// The moves not yet fully shown.
    pub(crate) fn len(&self) -> usize {
        self.queue.len()
    }

    /// The first move, and how many hops along it the piece is.
    fn progress(&self, now: Millis) -> Option<(&Motion, f32)> {
        self.queue.front().map(|motion| {
            (
                motion,
                now.saturating_sub(self.since) as f32 / motion.millis_a_hop as f32,
            )
        })
    }

    pub(crate) fn advance(&mut self, now: Millis) {
        if let Some((motion, along)) = self.progress(now)
            && let hops = motion.played.path().len() - 1
            && along >= hops as f32 + REST
        {
            self.landed += hops as u64;
            self.queue.pop_front();
            self.since = now;
        }
    }

    pub(crate) fn landings(&self, now: Millis) -> u64 {
        self.landed
            + self.progress(now).map_or(0, |(motion, along)| {
                (along as u64).min(motion.played.path().len() as u64 - 1)
            })
    }

    /// The board with a piece in flight, if a move is being shown.
    pub(crate) fn picture(&self, now: Millis) -> Option<Picture> {
        let (Motion { before, played, .. }, along) = self.progress(now)?;
        let (path, mut picture) = (played.path(), Picture::of(before));
        let hop = (along as usize).min(path.len() - 2);
        let taken: Vec<Hole> = played
            .hopped_over()
            .take(hop + 1)
            .filter(|_| before.rules().is_capture())
            .collect();
        picture
            .pieces
            .retain(|(hole, _)| *hole != path[0] && !taken.contains(hole));
        let (piece, seat, progress) = (
            before.piece(path[0])?,
            before.turn(),
            (along - hop as f32).min(1.0),
        );
        picture.flight = Some(Flight {
            piece,
            seat,
            from: path[hop],
            to: path[hop + 1],
            progress,
            taking: taken.last().copied(),
        });
        Some(picture)
    }
}
