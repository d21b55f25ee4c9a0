//! The network's weights as floats, and their rounding into the engine's file.

use anyhow::{Result, ensure};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use starhop_ai::lab::{
    CHAIN_LENGTHS, FEATURES, HIDDEN, HIDDEN_ONE, LINEAR_ONE, Network, OUTPUT_ONE, PIECE_FEATURES,
    POLICY_ONE, POLICY_ROWS, PRIORITY_ONE,
};
use starhop_rules::Hole;

/// Floats that the compiler can add in one vector.
pub(super) const LANES: usize = 8;
/// A weight for each hidden unit, then an input's linear weight, then zeros up to a whole vector.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Row(pub(super) [f32; HIDDEN + LANES]);

impl Row {
    pub(super) const ZERO: Row = Row([0.0; HIDDEN + LANES]);

    #[inline(always)]
    pub(super) fn add(&mut self, term: &Row) {
        for (total, value) in self.0.iter_mut().zip(&term.0) {
            *total += value;
        }
    }

    #[inline(always)]
    pub(super) fn add_scaled(&mut self, term: &Row, factor: f32) {
        for (total, value) in self.0[..HIDDEN].iter_mut().zip(&term.0) {
            *total += factor * value;
        }
    }

    /// Over the hidden units alone.
    #[inline(always)]
    pub(super) fn dot(&self, other: &Row) -> f32 {
        // Several vectors of partial sums, so that no addition waits for the last.
        const PARTS: usize = 4 * LANES;
        let (ours, _) = self.0.as_chunks::<PARTS>();
        let (theirs, _) = other.0.as_chunks::<PARTS>();
        let mut sums = [0.0; PARTS];
        for (ours, theirs) in ours.iter().zip(theirs) {
            for part in 0..PARTS {
                sums[part] += ours[part] * theirs[part];
            }
        }
        let (vectors, _) = sums.as_chunks::<LANES>();
        let mut lanes = [0.0; LANES];
        for vector in vectors {
            for lane in 0..LANES {
                lanes[lane] += vector[lane];
            }
        }
        lanes.iter().sum()
    }
}

const BOARD_ROWS: usize = 17;
const BOARD_COLUMNS: usize = 25;

// Where each group of rows begins. The inputs' own come first.
pub(super) const OUTPUT: usize = FEATURES;
pub(super) const POLICY: usize = OUTPUT + 1;
const BY_ROW: usize = POLICY + POLICY_ROWS;
const BY_HOLE: usize = BY_ROW + 2 * BOARD_ROWS * (1 + CHAIN_LENGTHS);
const BY_LENGTH: usize = BY_HOLE + PIECE_FEATURES;
const ROWS: usize = BY_LENGTH + 2 * CHAIN_LENGTHS;

// The same for priorities: one for each pair of ends, then one for each way of moving.
const BY_WAY: usize = Hole::COUNT * Hole::COUNT;
const PRIORITIES: usize = BY_WAY + 2 * BOARD_ROWS * BOARD_COLUMNS;

pub(super) const LARGEST_OUTPUT: f32 = 127.0 / OUTPUT_ONE as f32;

/// An input's weights are the sum of its own row and of rows that it shares with similar inputs, so that a rare
/// input learns from common ones.
fn shared_rows(feature: usize) -> Vec<usize> {
    // 0 for a piece itself, and otherwise the length of a chain that it has.
    let length = feature / PIECE_FEATURES;
    let piece = feature % PIECE_FEATURES;
    let army = piece / Hole::COUNT;
    let row = Hole::from_index(piece % Hole::COUNT).map_or(0, |hole| hole.row() - 1);
    let by_row = BY_ROW + (length * 2 + army) * BOARD_ROWS + row as usize;
    if length == 0 {
        return vec![by_row];
    }
    vec![by_row, BY_HOLE + piece, BY_LENGTH + (length - 1) * 2 + army]
}

#[inline]
pub(super) fn priority_index([from, to]: [Hole; 2]) -> usize {
    from.index() * Hole::COUNT + to.index()
}

/// Each priority's own place, with the one that it shares with all moves of as many rows and columns.
fn shared_priorities() -> impl Iterator<Item = (usize, usize)> {
    Hole::all().flat_map(|from| {
        Hole::all().map(move |to| {
            let rows = (BOARD_ROWS as i32 + to.row() - from.row()) as usize;
            let columns = to.column().abs_diff(from.column()) as usize;
            let shared = BY_WAY + rows * BOARD_COLUMNS + columns;
            (priority_index([from, to]), shared)
        })
    })
}

#[derive(Clone)]
pub(super) struct Weights {
    pub(super) rows: Vec<Row>,
    pub(super) priorities: Vec<f32>,
}

impl Weights {
    pub(super) fn zero() -> Weights {
        Weights {
            rows: vec![Row::ZERO; ROWS],
            priorities: vec![0.0; PRIORITIES],
        }
    }

    pub(super) fn random(seed: u64) -> Weights {
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        let mut weights = Weights::zero();
        for row in &mut weights.rows[..PIECE_FEATURES] {
            row.0[..HIDDEN].fill_with(|| rng.random_range(-0.06..0.08));
        }
        weights.rows[OUTPUT].0[..HIDDEN].fill_with(|| rng.random_range(-0.3..0.3));
        weights
    }

    /// The weights with what they share added in, which is what the engine gets.
    pub(super) fn summed(&self) -> Weights {
        let mut sums = self.clone();
        for feature in 0..FEATURES {
            for shared in shared_rows(feature) {
                sums.rows[feature].add(&self.rows[shared]);
            }
        }
        for (own, shared) in shared_priorities() {
            sums.priorities[own] += self.priorities[shared];
        }
        sums
    }

    /// Passes the slopes of summed weights on to what they share.
    pub(super) fn share_slopes(&mut self) {
        for feature in 0..FEATURES {
            let slopes = self.rows[feature];
            for shared in shared_rows(feature) {
                self.rows[shared].add(&slopes);
            }
        }
        for (own, shared) in shared_priorities() {
            self.priorities[shared] += self.priorities[own];
        }
    }

    pub(super) fn add(&mut self, other: &Weights) {
        for (row, term) in self.rows.iter_mut().zip(&other.rows) {
            row.add(term);
        }
        for (priority, term) in self.priorities.iter_mut().zip(&other.priorities) {
            *priority += term;
        }
    }

    /// Visits the weights in the order of the engine's file, each with the integer that stands for 1 there.
    fn in_file_order(&mut self, mut visit: impl FnMut(&mut f32, f32)) {
        let mut visit_all = |weights: &mut [f32], one: i16| {
            for weight in weights {
                visit(weight, one.into());
            }
        };
        for row in &mut self.rows[..FEATURES] {
            visit_all(&mut row.0[..HIDDEN], HIDDEN_ONE);
        }
        visit_all(&mut self.rows[OUTPUT].0[..HIDDEN], OUTPUT_ONE);
        for row in &mut self.rows[..FEATURES] {
            visit_all(&mut row.0[HIDDEN..=HIDDEN], LINEAR_ONE);
        }
        visit_all(&mut self.priorities[..BY_WAY], PRIORITY_ONE);
        for row in &mut self.rows[POLICY..BY_ROW] {
            visit_all(&mut row.0[..HIDDEN], POLICY_ONE);
        }
    }

    /// The engine's weights file.
    pub(super) fn quantised(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(Network::BYTES);
        self.summed().in_file_order(|weight, one| {
            bytes.extend(((*weight * one).round() as i16).to_le_bytes());
        });
        bytes
    }

    /// Reads the engine's file, with nothing shared to begin with.
    pub(super) fn dequantised(bytes: &[u8]) -> Result<Weights> {
        ensure!(
            bytes.len() == Network::BYTES,
            "the weights are for a network of another shape"
        );
        let (pairs, _) = bytes.as_chunks();
        let mut numbers = pairs.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut weights = Weights::zero();
        weights.in_file_order(|weight, one| *weight = f32::from(numbers.next().unwrap_or(0)) / one);
        Ok(weights)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_weights_can_be_trained_on_without_loss() {
        let file = include_bytes!("../../../crates/ai/weights/duel.bin");
        assert!(Weights::dequantised(file).unwrap().quantised() == file);
    }
}
