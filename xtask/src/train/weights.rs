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

const BY_ROW: usize = FEATURES + 1;
const BY_HOLE: usize = BY_ROW + 2 * 17 * (1 + CHAIN_LENGTHS);
const BY_LENGTH: usize = BY_HOLE + PIECE_FEATURES;
const ROWS: usize = BY_LENGTH + 2 * CHAIN_LENGTHS;
/// The index of the output weights, which follow the inputs' rows.
pub(super) const OUTPUT: usize = FEATURES;
pub(super) const LARGEST_OUTPUT: f32 = 127.0 / OUTPUT_ONE as f32;

/// An input's weights are the sum of its own row and of rows that it shares with similar inputs, so that a rare
/// input learns from common ones. The sums are what the engine gets.
pub(super) fn parts(feature: usize) -> impl Iterator<Item = usize> {
    let (length, piece) = (feature / PIECE_FEATURES, feature % PIECE_FEATURES);
    let (army, row) = (
        piece / Hole::COUNT,
        Hole::from_index(piece % Hole::COUNT).map_or(0, |hole| hole.row() - 1),
    );
    let shared = [
        BY_ROW + (length * 2 + army) * 17 + row as usize,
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
        Weights(vec![[0.0; HIDDEN + 1]; ROWS])
    }

    pub(super) fn random(seed: u64) -> Weights {
        let (mut rng, mut weights) = (Pcg64Mcg::seed_from_u64(seed), Weights::zero());
        for row in &mut weights.0[..PIECE_FEATURES] {
            row[..HIDDEN].fill_with(|| rng.random_range(-0.06..0.08));
        }
        weights.0[OUTPUT].fill_with(|| rng.random_range(-0.3..0.3));
        weights
    }

    /// The row of each input with its shared rows added, then the output weights.
    pub(super) fn summed(&self) -> Vec<Row> {
        let sum = |feature| {
            parts(feature).fold([0.0; HIDDEN + 1], |mut sum, part| {
                *add_to(&mut sum, &self.0[part])
            })
        };
        (0..=OUTPUT).map(sum).collect()
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        self.0
            .as_flattened()
            .iter()
            .flat_map(|weight| weight.to_le_bytes())
            .collect()
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Weights> {
        let floats: Vec<f32> = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&four| f32::from_le_bytes(four))
            .collect();
        ensure!(
            floats.len() == ROWS * (HIDDEN + 1),
            "the checkpoint is for a network of another shape"
        );
        Ok(Weights(floats.as_chunks().0.to_vec()))
    }

    /// The engine's weights file.
    pub(super) fn quantised(&self, priorities: &[i16]) -> Vec<u8> {
        let (rows, round) = (self.summed(), |weight: f32, one: i16| {
            (weight * f32::from(one)).round() as i16
        });
        let hidden = rows[..FEATURES]
            .iter()
            .flat_map(|row| &row[..HIDDEN])
            .map(|&weight| round(weight, HIDDEN_ONE));
        let output = rows[OUTPUT][..HIDDEN]
            .iter()
            .map(|&weight| round(weight, OUTPUT_ONE));
        let linear = rows[..FEATURES]
            .iter()
            .map(|row| round(row[HIDDEN], LINEAR_ONE));
        let priorities = priorities
            .iter()
            .copied()
            .chain(std::iter::repeat(0))
            .take(Hole::COUNT * Hole::COUNT);
        hidden
            .chain(output)
            .chain(linear)
            .chain(priorities)
            .flat_map(i16::to_le_bytes)
            .collect()
    }
}

#[inline]
pub(super) fn add_to<'a>(sum: &'a mut Row, term: &Row) -> &'a mut Row {
    sum.iter_mut()
        .zip(term)
        .for_each(|(sum, term)| *sum += term);
    sum
}
