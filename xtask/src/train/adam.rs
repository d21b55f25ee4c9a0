//! The optimiser. Its rate warms up, then falls to zero at the last step.

use starhop_ai::lab::HIDDEN;

use super::weights::{LARGEST_OUTPUT, OUTPUT, Weights};

/// Linear weights and priorities are large, so they have further to go than hidden ones.
const LINEAR_SPEED_UP: f32 = 4.0;
const DECAY: f32 = 0.04;
const WARM_UP_STEPS: f32 = 50.0;
// What the two running averages keep of their old value at each step.
const MEAN_KEEPS: f32 = 0.9;
const SQUARE_KEEPS: f32 = 0.995;
/// Damps the steps of weights whose slopes have been small.
const EPSILON: f32 = 0.05;
/// Keeps the averages of unused weights out of the slow denormal range.
const TINY: f32 = 1e-20;

pub(super) struct Adam {
    means: Weights,
    squares: Weights,
    peak_rate: f32,
    steps_taken: f32,
    steps_in_all: f32,
}

/// Takes a slope into a weight's averages, and returns which way and how surely it should go.
#[inline(always)]
fn push(slope: f32, mean: &mut f32, square: &mut f32) -> f32 {
    *mean = MEAN_KEEPS * *mean + (1.0 - MEAN_KEEPS) * slope + TINY;
    *square = SQUARE_KEEPS * *square + (1.0 - SQUARE_KEEPS) * slope * slope + TINY;
    *mean / (square.sqrt() + EPSILON)
}

impl Adam {
    pub(super) fn new(steps: usize, peak_rate: f32) -> Adam {
        Adam {
            means: Weights::zero(),
            squares: Weights::zero(),
            peak_rate,
            steps_taken: 0.0,
            steps_in_all: steps as f32,
        }
    }

    #[inline(always)]
    pub(super) fn step(&mut self, weights: &mut Weights, slopes: &Weights) {
        self.steps_taken += 1.0;
        let warm_up = (self.steps_taken / WARM_UP_STEPS).min(1.0);
        let rate = self.peak_rate * warm_up * (1.0 - self.steps_taken / self.steps_in_all);
        let unbias = (1.0 - SQUARE_KEEPS.powf(self.steps_taken)).sqrt();
        let linear_rate = LINEAR_SPEED_UP * rate * unbias;
        for (index, row) in weights.rows.iter_mut().enumerate() {
            let row = &mut row.0;
            let slopes = &slopes.rows[index].0;
            let means = &mut self.means.rows[index].0;
            let squares = &mut self.squares.rows[index].0;
            for at in 0..HIDDEN {
                let push = push(slopes[at], &mut means[at], &mut squares[at]);
                row[at] -= rate * (unbias * push + DECAY * row[at]);
            }
            row[HIDDEN] -=
                linear_rate * push(slopes[HIDDEN], &mut means[HIDDEN], &mut squares[HIDDEN]);
        }
        for (at, priority) in weights.priorities.iter_mut().enumerate() {
            let mean = &mut self.means.priorities[at];
            let square = &mut self.squares.priorities[at];
            *priority -= linear_rate * push(slopes.priorities[at], mean, square);
        }
        for weight in &mut weights.rows[OUTPUT].0 {
            *weight = weight.clamp(-LARGEST_OUTPUT, LARGEST_OUTPUT);
        }
    }
}
