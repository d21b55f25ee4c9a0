//! The network's weights as floats, and their rounding into the engine's file.

use anyhow::{Result, ensure};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use starhop_ai::lab::{
    CHAIN_LENGTHS, FEATURES, HIDDEN, HIDDEN_ONE, LINEAR_ONE, OUTPUT_ONE, PIECE_FEATURES,
};
use starhop_rules::Hole;

/// An input's hidden weights, then its linear weight.
pub(super) type Row = [f32; HIDDEN + 1];
pub(super) const ZERO_ROW: Row = [0.0; HIDDEN + 1];

const BOARD_ROWS: usize = 17;

// Where each group of shared rows begins.
const BY_ROW: usize = FEATURES + 1;
const BY_HOLE: usize = BY_ROW + 2 * BOARD_ROWS * (1 + CHAIN_LENGTHS);
const BY_LENGTH: usize = BY_HOLE + PIECE_FEATURES;
const ROWS: usize = BY_LENGTH + 2 * CHAIN_LENGTHS;
/// The index of the output weights, which follow the inputs' rows.
pub(super) const OUTPUT: usize = FEATURES;
pub(super) const LARGEST_OUTPUT: f32 = 127.0 / OUTPUT_ONE as f32;

/// An input's weights are the sum of its own row and of rows that it shares with similar inputs, so that a rare
/// input learns from common ones. The sums are what the engine gets.
pub(super) fn parts(feature: usize) -> impl Iterator<Item = usize> {
    // 0 for a piece itself, and otherwise the length of a chain that it has.
    let length = feature / PIECE_FEATURES;
    let piece = feature % PIECE_FEATURES;
    let army = piece / Hole::COUNT;
    let row = Hole::from_index(piece % Hole::COUNT).map_or(0, |hole| hole.row() - 1);
    let shared = [
        BY_ROW + (length * 2 + army) * BOARD_ROWS + row as usize,
        BY_HOLE + piece,
        BY_LENGTH + length * 2 + army - 2,
    ];
    let shared_count = if feature == OUTPUT {
        0
    } else if length == 0 {
        1
    } else {
        3
    };
    std::iter::once(feature).chain(shared.into_iter().take(shared_count))
}

#[derive(Clone)]
pub(super) struct Weights(pub(super) Vec<Row>);

impl Weights {
    pub(super) fn zero() -> Weights {
        Weights(vec![ZERO_ROW; ROWS])
    }

    pub(super) fn random(seed: u64) -> Weights {
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        let mut weights = Weights::zero();
        for row in &mut weights.0[..PIECE_FEATURES] {
            row[..HIDDEN].fill_with(|| rng.random_range(-0.06..0.08));
        }
        weights.0[OUTPUT].fill_with(|| rng.random_range(-0.3..0.3));
        weights
    }

    /// The row of each input with its shared rows added, then the output weights.
    pub(super) fn summed(&self) -> Vec<Row> {
        let mut sums = vec![ZERO_ROW; OUTPUT + 1];
        for (feature, sum) in sums.iter_mut().enumerate() {
            for part in parts(feature) {
                add_to(sum, &self.0[part]);
            }
        }
        sums
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        self.0
            .as_flattened()
            .iter()
            .flat_map(|weight| weight.to_le_bytes())
            .collect()
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Weights> {
        let (words, _) = bytes.as_chunks();
        let floats: Vec<f32> = words.iter().copied().map(f32::from_le_bytes).collect();
        ensure!(
            floats.len() == ROWS * (HIDDEN + 1),
            "the checkpoint is for a network of another shape"
        );
        let (rows, _) = floats.as_chunks();
        Ok(Weights(rows.to_vec()))
    }

    /// The engine's weights file: the hidden, output and linear weights, then the move priorities or zeros.
    pub(super) fn quantised(&self, priorities: &[i16]) -> Vec<u8> {
        let rows = self.summed();
        let inputs = &rows[..FEATURES];
        let mut numbers = Vec::new();
        for row in inputs {
            numbers.extend(
                row[..HIDDEN]
                    .iter()
                    .map(|&weight| round(weight, HIDDEN_ONE)),
            );
        }
        let output = &rows[OUTPUT][..HIDDEN];
        numbers.extend(output.iter().map(|&weight| round(weight, OUTPUT_ONE)));
        numbers.extend(inputs.iter().map(|row| round(row[HIDDEN], LINEAR_ONE)));
        let length = numbers.len() + Hole::COUNT * Hole::COUNT;
        numbers.extend(priorities);
        numbers.resize(length, 0);
        numbers.into_iter().flat_map(i16::to_le_bytes).collect()
    }
}

/// A weight in the fixed point in which 1.0 is `one`.
fn round(weight: f32, one: i16) -> i16 {
    (weight * f32::from(one)).round() as i16
}

#[inline]
pub(super) fn add_to(sum: &mut Row, term: &Row) {
    for (total, value) in sum.iter_mut().zip(term) {
        *total += value;
    }
}
