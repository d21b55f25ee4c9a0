//! The network's inputs in a duel, all from the view of the side to move, turned so that it races
//! upwards.
//!
//! They lie in planes of one input for each army and hole. The first plane has the pieces. Each
//! later one has the pieces whose longest chain forwards is of one length.

use std::ops::Deref;

use starhop_rules::{Chains, Hole, HoleSet};

use crate::ends::Ends;

/// The index of an input that is on.
pub type Feature = u16;

/// Chains that gain 2, 4, 6, 8, 10, 12, and 14 or more rows.
pub const CHAIN_LENGTHS: usize = 7;
/// The inputs in one plane.
pub const PIECE_FEATURES: usize = 2 * Hole::COUNT;
/// The inputs in all.
pub const FEATURES: usize = PIECE_FEATURES * (1 + CHAIN_LENGTHS);

/// More than both armies can have. It is a power of two, so that an index is brought into range by
/// a mask and needs no check.
const CHAIN_ROOM: usize = 32;

/// The inputs that a move turns off and on.
#[derive(Clone, Copy)]
pub(crate) struct FeatureChange {
    pub(crate) off: Feature,
    pub(crate) on: Feature,
}

#[inline]
pub(crate) fn seen_by(side: usize, hole: Hole) -> Hole {
    if side == 0 { hole } else { hole.opposite() }
}

/// The side's own pieces come first in a plane, and then the opponent's.
#[inline]
fn of_piece(side: usize, army: usize, hole: Hole) -> Feature {
    let half = side ^ army;
    (half * Hole::COUNT + seen_by(side, hole).index()) as Feature
}

pub(crate) fn of_pieces(armies: [HoleSet; 2], side: usize) -> impl Iterator<Item = Feature> {
    (0..2).flat_map(move |army| {
        armies[army]
            .iter()
            .map(move |hole| of_piece(side, army, hole))
    })
}

#[inline]
pub(crate) fn of_move(side: usize, army: usize, ends: Ends) -> FeatureChange {
    FeatureChange {
        off: of_piece(side, army, ends.from),
        on: of_piece(side, army, ends.to),
    }
}

/// The chain features of a position, kept without allocating.
pub(crate) struct ChainFeatures {
    features: [Feature; CHAIN_ROOM],
    len: usize,
}

impl ChainFeatures {
    pub(super) const EMPTY: ChainFeatures = ChainFeatures {
        features: [0; CHAIN_ROOM],
        len: 0,
    };

    /// Adds the input for a piece whose longest chain gains so many rows, if that is forwards.
    #[inline(always)]
    pub(super) fn push(&mut self, piece: Feature, rows: i32) {
        let plane = (rows / 2).clamp(0, CHAIN_LENGTHS as i32) as Feature;
        // Always writing, and only sometimes keeping, saves a branch that is hard to predict.
        self.features[self.len % CHAIN_ROOM] = plane * PIECE_FEATURES as Feature + piece;
        self.len += usize::from(plane > 0);
    }
}

impl Deref for ChainFeatures {
    type Target = [Feature];

    #[inline]
    fn deref(&self) -> &[Feature] {
        &self.features[..self.len % CHAIN_ROOM]
    }
}

#[inline(always)]
pub(crate) fn of_chains(moving: &Chains, waiting: &Chains, side: usize) -> ChainFeatures {
    let mut found = ChainFeatures::EMPTY;
    for (army, chains) in [(side, moving), (1 - side, waiting)] {
        for reach in chains.iter() {
            let from = reach.from();
            let rows = if army == 0 {
                reach.highest().row() - from.row()
            } else {
                from.row() - reach.lowest().row()
            };
            found.push(of_piece(side, army, from), rows);
        }
    }
    found
}
