//! The order in which the search tries moves, from how often each was best when it was legal.

use starhop_rules::{Hole, Rules, Seat};

use super::Sample;

/// A move seen fewer times than this leans on all the moves that gain as many rows.
const PRIOR_WEIGHT: f64 = 30.0;
const PER_DOUBLING: f64 = 32.0;

pub(super) fn count(samples: &[Sample]) -> Vec<i16> {
    let course = Rules::default().course(Seat::FIRST);
    let index = |from: Hole, to: Hole| from.index() * Hole::COUNT + to.index();
    let rows_gained = |from: Hole, to: Hole| (16 + to.row() - from.row()) as usize;
    let (mut by_move, mut by_gain) = (vec![[0.0; 2]; Hole::COUNT * Hole::COUNT], [[0.01, 1.0]; 33]);
    for sample in samples {
        let [own, other] = sample.armies();
        course.for_each_move(own, own | other, |from, to| {
            for [best, legal] in [
                &mut by_move[index(from, to)],
                &mut by_gain[rows_gained(from, to)],
            ] {
                *best += f64::from(sample.best() == (from, to));
                *legal += 1.0;
            }
        });
    }
    let priority = |from: Hole, to: Hole| {
        let (seen, mirror) = (
            by_move[index(from, to)],
            by_move[index(from.mirrored(), to.mirrored())],
        );
        let [prior_best, prior_legal] = by_gain[rows_gained(from, to)];
        let best = seen[0] + mirror[0] + PRIOR_WEIGHT * prior_best / prior_legal;
        (PER_DOUBLING * (best / (seen[1] + mirror[1] + PRIOR_WEIGHT)).log2()) as i16
    };
    Hole::all()
        .flat_map(|from| Hole::all().map(move |to| priority(from, to)))
        .collect()
}
