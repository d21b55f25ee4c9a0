//! Fits weights to positions, a batch at a time.

use std::fmt;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;
use starhop_ai::lab::accelerated;
use starhop_rules::Rules;

use super::adam::Adam;
use super::gradient::{Answer, Lesson};
use super::weights::Weights;

const BATCH: usize = 8_192;
/// Fixed, so that the sums do not depend on the number of threads.
const SHARDS: usize = 2;
const HELD_OUT: usize = 50_000;

/// A position to learn from.
pub(super) trait Example: Sync {
    /// Fills an empty lesson with the position, or with its mirror image if that is worth the same.
    fn teach(&self, rules: &Rules, mirrored: bool, lesson: &mut Lesson);
}

pub(super) struct Schedule {
    pub(super) epochs: usize,
    pub(super) peak_rate: f32,
    pub(super) seed: u64,
}

/// How well weights do on some positions.
#[derive(Default)]
pub(super) struct Marks {
    /// The mean, in moves.
    error: f32,
    /// The mean cross-entropy of the best move.
    surprise: f32,
    /// The share of positions whose best move is thought likeliest.
    hits: f32,
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "error {:.4} moves, surprise {:.3}, hits {:.1}%",
            self.error,
            self.surprise,
            100.0 * self.hits
        )
    }
}

fn marks(weights: &Weights, rules: &Rules, samples: &[impl Example]) -> Marks {
    let summed = weights.summed();
    let mut values = 0.0;
    let mut choices = 0.0;
    let mut lesson = Lesson::default();
    let mut answer = Answer::new();
    let mut marks = Marks::default();
    for sample in samples {
        lesson.clear();
        sample.teach(rules, false, &mut lesson);
        answer.work_out(&summed, &lesson);
        marks.error += answer.error.abs();
        values += f32::from(lesson.value.is_some());
        if let Some(best) = lesson.best {
            choices += 1.0;
            let chance = answer.chances[best];
            let is_hit = answer.chances.iter().all(|&other| other <= chance);
            marks.surprise -= chance.ln();
            marks.hits += f32::from(is_hit);
        }
    }
    Marks {
        error: marks.error / values,
        surprise: marks.surprise / choices,
        hits: marks.hits / choices,
    }
}

#[inline(always)]
fn shard_slopes(
    summed: &Weights,
    rules: &Rules,
    shard: &[impl Example],
    mirrored: bool,
) -> Weights {
    let mut slopes = Weights::zero();
    let mut lesson = Lesson::default();
    let mut answer = Answer::new();
    for sample in shard {
        lesson.clear();
        sample.teach(rules, mirrored, &mut lesson);
        answer.work_out(summed, &lesson);
        answer.add_slopes(summed, &lesson, &mut slopes);
    }
    slopes
}

/// The slope of the loss for every weight. Every other shard is seen in a mirror.
fn batch_slopes(weights: &Weights, rules: &Rules, batch: &[impl Example]) -> Weights {
    let summed = weights.summed();
    let mut shards: Vec<Weights> = batch
        .par_chunks(BATCH / SHARDS)
        .enumerate()
        .map(|(index, shard)| {
            accelerated(
                #[inline(always)]
                || shard_slopes(&summed, rules, shard, index % 2 == 1),
            )
        })
        .collect();
    let mut total = shards.pop().unwrap_or_else(Weights::zero);
    for shard in &shards {
        total.add(shard);
    }
    total.share_slopes();
    total
}

/// Returns the marks before and after, on the last games' positions, which are not learned from.
pub(super) fn fit(
    weights: &mut Weights,
    rules: &Rules,
    samples: &mut [impl Example],
    schedule: &Schedule,
) -> [Marks; 2] {
    let held_out_count = HELD_OUT.min(samples.len() / 10);
    let (learned, held_out) = samples.split_at_mut(samples.len() - held_out_count);
    let before = marks(weights, rules, held_out);
    let mut rng = Pcg64Mcg::seed_from_u64(schedule.seed);
    let steps = schedule.epochs * (learned.len() / BATCH);
    let mut adam = Adam::new(steps, schedule.peak_rate);
    for _ in 0..schedule.epochs {
        learned.shuffle(&mut rng);
        for batch in learned.chunks_exact(BATCH) {
            let slopes = batch_slopes(weights, rules, batch);
            accelerated(
                #[inline(always)]
                || adam.step(weights, &slopes),
            );
        }
    }
    [before, marks(weights, rules, held_out)]
}
