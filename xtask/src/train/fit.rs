//! Adam on a Huber loss. The inputs are so sparse that this beats a dense library many times over on a CPU.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;
use starhop_ai::lab::{Feature, HIDDEN};

use super::weights::{LARGEST_OUTPUT, OUTPUT, Row, Weights, add_to, parts};

const BATCH: usize = 4_096;
/// Fixed, so that the sums do not depend on the number of threads.
const SHARDS: usize = 2;
const PEAK_RATE: f32 = 2e-3;
/// Linear weights are in moves, so they have further to go than hidden ones.
const LINEAR_SPEED_UP: f32 = 4.0;
const DECAY: f32 = 0.04;
const WARM_UP_STEPS: f32 = 50.0;
const HELD_OUT: usize = 20_000;

/// A position to learn from.
pub(super) trait Example: Sync {
    /// Appends its inputs, or those of its mirror image if that is worth the same.
    fn add_features(&self, mirrored: bool, features: &mut Vec<Feature>);
    /// In hundredths of a move.
    fn value(&self) -> i16;
}

/// The hidden layer after clipping, and the error in moves.
fn forward(
    rows: &[Row],
    sample: &impl Example,
    mirrored: bool,
    features: &mut Vec<Feature>,
) -> (Row, f32) {
    features.clear();
    sample.add_features(mirrored, features);
    let mut hidden = [0.0; HIDDEN + 1];
    for &feature in features.iter() {
        add_to(&mut hidden, &rows[usize::from(feature)]);
    }
    let mut sums = [0.0; 8];
    hidden[..HIDDEN]
        .iter_mut()
        .for_each(|value| *value = value.clamp(0.0, 1.0));
    for (values, weights) in hidden
        .as_chunks::<8>()
        .0
        .iter()
        .zip(rows[OUTPUT].as_chunks::<8>().0)
    {
        (0..8).for_each(|lane| sums[lane] += values[lane] * values[lane] * weights[lane]);
    }
    (
        hidden,
        sums.iter().sum::<f32>() + hidden[HIDDEN] - f32::from(sample.value()) / 100.0,
    )
}

fn gradient(rows: &[Row], samples: &[impl Example], mirrored: bool) -> Vec<Row> {
    let (mut gradient, mut features) = (vec![[0.0; HIDDEN + 1]; rows.len()], Vec::new());
    for sample in samples {
        let (hidden, error) = forward(rows, sample, mirrored, &mut features);
        let slope = error.clamp(-0.6, 0.6);
        let mut back = [slope; HIDDEN + 1];
        for at in 0..HIDDEN {
            gradient[OUTPUT][at] += slope * hidden[at] * hidden[at];
            back[at] = if hidden[at] < 1.0 {
                2.0 * slope * hidden[at] * rows[OUTPUT][at]
            } else {
                0.0
            };
        }
        for &feature in &features {
            add_to(&mut gradient[usize::from(feature)], &back);
        }
    }
    gradient
}

/// Returns the mean error, in moves, on the last games' positions, which are not learned from.
pub(super) fn fit(
    weights: &mut Weights,
    samples: &mut [impl Example],
    epochs: usize,
    seed: u64,
) -> f32 {
    let (learned, held_out) =
        samples.split_at_mut(samples.len() - HELD_OUT.min(samples.len() / 10));
    let (mut rng, mut means, mut squares) = (
        Pcg64Mcg::seed_from_u64(seed),
        Weights::zero(),
        Weights::zero(),
    );
    let (steps, mut step) = ((epochs * (learned.len() / BATCH)) as f32, 0.0_f32);
    for _ in 0..epochs {
        learned.shuffle(&mut rng);
        for batch in learned.chunks_exact(BATCH) {
            let (rows, mut total) = (weights.summed(), Weights::zero());
            let shards = batch.par_chunks(BATCH / SHARDS).enumerate();
            for shard in shards
                .map(|(at, shard)| gradient(&rows, shard, at % 2 == 1))
                .collect::<Vec<_>>()
            {
                for (feature, part) in
                    (0..=OUTPUT).flat_map(|feature| parts(feature).map(move |part| (feature, part)))
                {
                    add_to(&mut total.0[part], &shard[feature]);
                }
            }
            step += 1.0;
            let rate = PEAK_RATE * (step / WARM_UP_STEPS).min(1.0) * (1.0 - step / steps);
            let unbias = (1.0 - 0.995_f32.powf(step)).sqrt();
            for (((row, slopes), means), squares) in weights
                .0
                .iter_mut()
                .zip(&total.0)
                .zip(&mut means.0)
                .zip(&mut squares.0)
            {
                for at in 0..=HIDDEN {
                    // The small terms keep unused weights' moments out of the slow denormal range.
                    means[at] = 0.9 * means[at] + 0.1 * slopes[at] + 1e-20;
                    squares[at] = 0.995 * squares[at] + 0.005 * slopes[at] * slopes[at] + 1e-20;
                    let push = unbias * means[at] / (squares[at].sqrt() + 0.05);
                    row[at] -= rate
                        * if at == HIDDEN {
                            LINEAR_SPEED_UP * push
                        } else {
                            push + DECAY * row[at]
                        };
                }
            }
            weights.0[OUTPUT] =
                weights.0[OUTPUT].map(|weight| weight.clamp(-LARGEST_OUTPUT, LARGEST_OUTPUT));
        }
    }
    let (rows, mut features) = (weights.summed(), Vec::new());
    held_out
        .iter()
        .map(|sample| forward(&rows, sample, false, &mut features).1.abs())
        .sum::<f32>()
        / held_out.len() as f32
}
