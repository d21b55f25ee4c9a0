//! The order in which the search tries moves, from how often each was best when it was legal.

use starhop_rules::{Hole, Rules, Seat};

use super::sample::Sample;

/// A move seen fewer times than this leans on all the moves that gain as many rows.
const PRIOR_WEIGHT: f64 = 30.0;
const PER_DOUBLING: f64 = 32.0;
const MOST_ROWS_GAINED: usize = 16;

/// How often some moves were legal, and how often best.
#[derive(Clone, Copy)]
struct Tally {
    best: f64,
    legal: f64,
}

impl Tally {
    const EMPTY: Tally = Tally {
        best: 0.0,
        legal: 0.0,
    };
    /// A start above zero, so that what was never seen still has a share with a logarithm.
    const UNLIKELY: Tally = Tally {
        best: 0.01,
        legal: 1.0,
    };

    fn add(&mut self, was_best: bool) {
        self.best += f64::from(was_best);
        self.legal += 1.0;
    }
}

fn move_index(from: Hole, to: Hole) -> usize {
    from.index() * Hole::COUNT + to.index()
}

fn gain_index(from: Hole, to: Hole) -> usize {
    (MOST_ROWS_GAINED as i32 + to.row() - from.row()) as usize
}

/// A priority for every pair of holes.
pub(super) fn count(samples: &[Sample]) -> Vec<i16> {
    let course = Rules::default().course(Seat::FIRST);
    let mut by_move = vec![Tally::EMPTY; Hole::COUNT * Hole::COUNT];
    let mut by_gain = [Tally::UNLIKELY; 2 * MOST_ROWS_GAINED + 1];
    for sample in samples {
        let [own, other] = sample.armies();
        course.for_each_move(own, own | other, |from, to| {
            let was_best = sample.best() == (from, to);
            by_move[move_index(from, to)].add(was_best);
            by_gain[gain_index(from, to)].add(was_best);
        });
    }
    let mut priorities = Vec::new();
    for from in Hole::all() {
        for to in Hole::all() {
            let seen = by_move[move_index(from, to)];
            let mirror = by_move[move_index(from.mirrored(), to.mirrored())];
            let prior = by_gain[gain_index(from, to)];
            let best = seen.best + mirror.best + PRIOR_WEIGHT * prior.best / prior.legal;
            let legal = seen.legal + mirror.legal + PRIOR_WEIGHT;
            priorities.push((PER_DOUBLING * (best / legal).log2()) as i16);
        }
    }
    priorities
}
