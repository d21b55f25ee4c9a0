//! The network's inputs, all from the view of the side to move, turned so that it races upwards.
//!
//! There is one for each army's piece in each hole, and one for each piece that has a chain forwards, by its
//! hole and the rows that the chain gains.

use std::ops::Deref;

use starhop_rules::{Chains, Hole, HoleSet};

pub type Feature = u16;

/// Chains that gain 2, 4, 6, 8, and 10 or more rows.
pub const CHAIN_LENGTHS: usize = 5;
pub const PIECE_FEATURES: usize = 2 * Hole::COUNT;
pub const FEATURES: usize = PIECE_FEATURES * (1 + CHAIN_LENGTHS);

#[inline]
pub(crate) fn seen_by(side: usize, hole: Hole) -> Hole {
    if side == 0 { hole } else { hole.opposite() }
}

#[inline]
pub(crate) fn of_piece(side: usize, army: usize, hole: Hole) -> Feature {
    ((side ^ army) * Hole::COUNT + seen_by(side, hole).index()) as Feature
}

pub(crate) fn of_pieces(armies: [HoleSet; 2], side: usize) -> impl Iterator<Item = Feature> {
    (0..2).flat_map(move |army| {
        armies[army]
            .iter()
            .map(move |hole| of_piece(side, army, hole))
    })
}

/// The chain features of a position.
pub(crate) struct ChainFeatures {
    features: [Feature; 32],
    len: usize,
}

impl Deref for ChainFeatures {
    type Target = [Feature];

    #[inline]
    fn deref(&self) -> &[Feature] {
        &self.features[..self.len % 32]
    }
}

#[inline]
pub(crate) fn of_chains(moving: &Chains, waiting: &Chains, side: usize) -> ChainFeatures {
    let mut found = ChainFeatures {
        features: [0; 32],
        len: 0,
    };
    for (army, chains) in [(side, moving), (1 - side, waiting)] {
        for reach in chains.iter() {
            let from = reach.from();
            let rows = if army == 0 {
                reach.highest().row() - from.row()
            } else {
                from.row() - reach.lowest().row()
            };
            let length = (rows / 2).clamp(0, CHAIN_LENGTHS as i32) as Feature;
            found.features[found.len % 32] =
                length * PIECE_FEATURES as Feature + of_piece(side, army, from);
            found.len += usize::from(length > 0);
        }
    }
    found
}
