//! Adam on a Huber loss. The inputs are so sparse that this beats a dense library many times over on a CPU.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;
use starhop_ai::lab::{Feature, HIDDEN};

use super::weights::{LARGEST_OUTPUT, OUTPUT, Row, Weights, ZERO_ROW, add_to, parts};

/// Values are in hundredths of a move.
pub(super) const ONE_MOVE: f32 = 100.0;

const BATCH: usize = 4_096;
/// Fixed, so that the sums do not depend on the number of threads.
const SHARDS: usize = 2;
const PEAK_RATE: f32 = 2e-3;
/// Linear weights are in moves, so they have further to go than hidden ones.
const LINEAR_SPEED_UP: f32 = 4.0;
const DECAY: f32 = 0.04;
const WARM_UP_STEPS: f32 = 50.0;
const HELD_OUT: usize = 20_000;
/// The error, in moves, beyond which the loss grows only linearly.
const HUBER_LIMIT: f32 = 0.6;
/// Partial sums kept apart, so that the compiler can add them in one vector.
const LANES: usize = 8;

// What Adam's two running averages keep of their old value at each step, and take from the new one. Both are written
// out, because a subtraction would round differently and the built-in weights could not be made again.
const MEAN_KEEPS: f32 = 0.9;
const MEAN_TAKES: f32 = 0.1;
const SQUARE_KEEPS: f32 = 0.995;
const SQUARE_TAKES: f32 = 0.005;
/// Damps the steps of weights whose slopes have been small.
const EPSILON: f32 = 0.05;
/// Keeps the averages of unused weights out of the slow denormal range.
const TINY: f32 = 1e-20;

/// A position to learn from.
pub(super) trait Example: Sync {
    /// Appends its inputs, or those of its mirror image if that is worth the same.
    fn add_features(&self, mirrored: bool, features: &mut Vec<Feature>);
    /// In hundredths of a move.
    fn value(&self) -> i16;
}

/// The hidden layer after clipping, and the error in moves. `features` is left holding the sample's inputs.
fn forward(
    rows: &[Row],
    sample: &impl Example,
    mirrored: bool,
    features: &mut Vec<Feature>,
) -> (Row, f32) {
    features.clear();
    sample.add_features(mirrored, features);
    let mut hidden = ZERO_ROW;
    for &feature in features.iter() {
        add_to(&mut hidden, &rows[usize::from(feature)]);
    }
    for value in &mut hidden[..HIDDEN] {
        *value = value.clamp(0.0, 1.0);
    }
    let (value_chunks, _) = hidden.as_chunks::<LANES>();
    let (weight_chunks, _) = rows[OUTPUT].as_chunks::<LANES>();
    let mut sums = [0.0; LANES];
    for (values, weights) in value_chunks.iter().zip(weight_chunks) {
        for lane in 0..LANES {
            sums[lane] += values[lane] * values[lane] * weights[lane];
        }
    }
    let predicted = sums.iter().sum::<f32>() + hidden[HIDDEN];
    (hidden, predicted - f32::from(sample.value()) / ONE_MOVE)
}

/// The slope of the loss for each of the summed rows.
fn gradient(rows: &[Row], samples: &[impl Example], mirrored: bool) -> Vec<Row> {
    let mut gradient = vec![ZERO_ROW; rows.len()];
    let mut features = Vec::new();
    for sample in samples {
        let (hidden, error) = forward(rows, sample, mirrored, &mut features);
        let slope = error.clamp(-HUBER_LIMIT, HUBER_LIMIT);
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

/// The slope of the loss for every weight, the shared rows included. Every other shard is seen in a mirror.
fn batch_gradient(weights: &Weights, batch: &[impl Example]) -> Weights {
    let rows = weights.summed();
    let shards: Vec<Vec<Row>> = batch
        .par_chunks(BATCH / SHARDS)
        .enumerate()
        .map(|(index, shard)| gradient(&rows, shard, index % 2 == 1))
        .collect();
    let mut total = Weights::zero();
    for shard in &shards {
        for (feature, slopes) in shard.iter().enumerate() {
            for part in parts(feature) {
                add_to(&mut total.0[part], slopes);
            }
        }
    }
    total
}

/// The optimiser. Its rate warms up, then falls to zero at the last step.
struct Adam {
    means: Weights,
    squares: Weights,
    steps_taken: f32,
    steps_in_all: f32,
}

impl Adam {
    fn new(steps: usize) -> Adam {
        Adam {
            means: Weights::zero(),
            squares: Weights::zero(),
            steps_taken: 0.0,
            steps_in_all: steps as f32,
        }
    }

    fn step(&mut self, weights: &mut Weights, gradient: &Weights) {
        self.steps_taken += 1.0;
        let warm_up = (self.steps_taken / WARM_UP_STEPS).min(1.0);
        let rate = PEAK_RATE * warm_up * (1.0 - self.steps_taken / self.steps_in_all);
        let unbias = (1.0 - SQUARE_KEEPS.powf(self.steps_taken)).sqrt();
        for (index, row) in weights.0.iter_mut().enumerate() {
            let slopes = &gradient.0[index];
            let means = &mut self.means.0[index];
            let squares = &mut self.squares.0[index];
            for at in 0..=HIDDEN {
                let slope = slopes[at];
                means[at] = MEAN_KEEPS * means[at] + MEAN_TAKES * slope + TINY;
                squares[at] = SQUARE_KEEPS * squares[at] + SQUARE_TAKES * slope * slope + TINY;
                let push = unbias * means[at] / (squares[at].sqrt() + EPSILON);
                let change = if at == HIDDEN {
                    LINEAR_SPEED_UP * push
                } else {
                    push + DECAY * row[at]
                };
                row[at] -= rate * change;
            }
        }
        for weight in &mut weights.0[OUTPUT] {
            *weight = weight.clamp(-LARGEST_OUTPUT, LARGEST_OUTPUT);
        }
    }
}

fn mean_error(weights: &Weights, samples: &[impl Example]) -> f32 {
    let rows = weights.summed();
    let mut features = Vec::new();
    let mut total = 0.0;
    for sample in samples {
        let (_, error) = forward(&rows, sample, false, &mut features);
        total += error.abs();
    }
    total / samples.len() as f32
}

/// Returns the mean error, in moves, on the last games' positions, which are not learned from.
pub(super) fn fit(
    weights: &mut Weights,
    samples: &mut [impl Example],
    epochs: usize,
    seed: u64,
) -> f32 {
    let held_out_count = HELD_OUT.min(samples.len() / 10);
    let (learned, held_out) = samples.split_at_mut(samples.len() - held_out_count);
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let mut adam = Adam::new(epochs * (learned.len() / BATCH));
    for _ in 0..epochs {
        learned.shuffle(&mut rng);
        for batch in learned.chunks_exact(BATCH) {
            let gradient = batch_gradient(weights, batch);
            adam.step(weights, &gradient);
        }
    }
    mean_error(weights, held_out)
}
