//! What the network makes of one position, and which way each weight should go for it.
//!
//! The loss is a Huber loss on the value plus a share of the cross-entropy of the best move. The inputs are so sparse
//! that this beats a dense library many times over on a CPU.

use starhop_ai::lab::{Feature, HIDDEN, POLICY_ROWS};
use starhop_rules::Hole;

use super::weights::{OUTPUT, POLICY, Row, Weights, priority_index};

/// Scores are in hundredths of a move.
pub(super) const ONE_MOVE: f32 = 100.0;

/// The error, in moves, beyond which the loss grows only linearly.
const HUBER_LIMIT: f32 = 0.6;
/// How much the policy has to say about the hidden layer, which it shares with the value.
const POLICY_SHARE: f32 = 0.1;
/// Most holes are rightly thought unlikely, and leaving out their slopes saves half the time.
const NEGLIGIBLE_SLOPE: f32 = 0.002;

/// One position, as the network sees it and as it should judge it.
#[derive(Default)]
pub(super) struct Lesson {
    pub(super) features: Vec<Feature>,
    /// In moves, if there is one to learn.
    pub(super) value: Option<f32>,
    /// The ends of the legal moves.
    pub(super) moves: Vec<[Hole; 2]>,
    /// The best one's place among them, if there is one to learn.
    pub(super) best: Option<usize>,
}

impl Lesson {
    pub(super) fn clear(&mut self) {
        self.features.clear();
        self.moves.clear();
        self.best = None;
    }
}

fn policy_rows([from, to]: [Hole; 2]) -> [usize; 2] {
    [from.index(), Hole::COUNT + to.index()]
}

/// The network's answer to a lesson.
pub(super) struct Answer {
    /// The units after clipping, then the linear term.
    hidden: Row,
    squares: Row,
    /// In moves.
    pub(super) error: f32,
    /// How likely it thinks each move is to be best.
    pub(super) chances: Vec<f32>,
}

impl Answer {
    pub(super) fn new() -> Answer {
        Answer {
            hidden: Row::ZERO,
            squares: Row::ZERO,
            error: 0.0,
            chances: Vec::new(),
        }
    }

    /// `weights` are summed.
    #[inline(always)]
    pub(super) fn work_out(&mut self, weights: &Weights, lesson: &Lesson) {
        self.hidden = Row::ZERO;
        for &feature in &lesson.features {
            self.hidden.add(&weights.rows[usize::from(feature)]);
        }
        for unit in 0..HIDDEN {
            let clipped = self.hidden.0[unit].clamp(0.0, 1.0);
            self.hidden.0[unit] = clipped;
            self.squares.0[unit] = clipped * clipped;
        }
        let value = self.squares.dot(&weights.rows[OUTPUT]) + self.hidden.0[HIDDEN];
        self.error = lesson.value.map_or(0.0, |target| value - target);

        self.chances.clear();
        if lesson.best.is_none() {
            return;
        }
        let mut terms = [None; POLICY_ROWS];
        for &ends in &lesson.moves {
            let mut priority = weights.priorities[priority_index(ends)];
            for row in policy_rows(ends) {
                let term = match terms[row] {
                    Some(term) => term,
                    None => self.hidden.dot(&weights.rows[POLICY + row]),
                };
                terms[row] = Some(term);
                priority += term;
            }
            self.chances.push(priority);
        }
        soften(&mut self.chances);
    }

    /// Adds the slope of the loss for each summed weight to `slopes`.
    #[inline(always)]
    pub(super) fn add_slopes(&self, weights: &Weights, lesson: &Lesson, slopes: &mut Weights) {
        let mut back = self.add_policy_slopes(weights, lesson, slopes);
        let slope = self.error.clamp(-HUBER_LIMIT, HUBER_LIMIT);
        slopes.rows[OUTPUT].add_scaled(&self.squares, slope);
        let output = &weights.rows[OUTPUT];
        for unit in 0..HIDDEN {
            let value = self.hidden.0[unit];
            let is_clipped = (value <= 0.0) | (value >= 1.0);
            let unclipped = back.0[unit] + 2.0 * slope * value * output.0[unit];
            back.0[unit] = if is_clipped { 0.0 } else { unclipped };
        }
        back.0[HIDDEN] = slope;
        for &feature in &lesson.features {
            slopes.rows[usize::from(feature)].add(&back);
        }
    }

    /// Returns the policy's slope for each hidden unit.
    #[inline(always)]
    fn add_policy_slopes(&self, weights: &Weights, lesson: &Lesson, slopes: &mut Weights) -> Row {
        let mut back = Row::ZERO;
        let Some(best) = lesson.best else {
            return back;
        };
        let mut by_row = [0.0; POLICY_ROWS];
        for (number, &ends) in lesson.moves.iter().enumerate() {
            let slope = self.chances[number] - f32::from(number == best);
            slopes.priorities[priority_index(ends)] += slope;
            for row in policy_rows(ends) {
                by_row[row] += slope;
            }
        }
        for (row, slope) in by_row.into_iter().enumerate() {
            if slope.abs() > NEGLIGIBLE_SLOPE {
                slopes.rows[POLICY + row].add_scaled(&self.hidden, slope);
                back.add_scaled(&weights.rows[POLICY + row], POLICY_SHARE * slope);
            }
        }
        back
    }
}

/// Turns logarithms of odds into chances that add up to 1.
#[inline(always)]
fn soften(values: &mut [f32]) {
    let highest = values.iter().copied().fold(f32::MIN, f32::max);
    let mut total = 0.0;
    for value in values.iter_mut() {
        *value = (*value - highest).exp();
        total += *value;
    }
    for value in values {
        *value /= total;
    }
}
