//! The learned evaluation: one hidden layer in 16-bit integers, updated as pieces move, and a table
//! of move priorities.
//!
//! The score is a linear term for each input plus the sum of `weight * clip(hidden, 0, 1)^2`.

pub(crate) mod crowd_features;
pub(crate) mod features;
mod layer;
mod vector;

use std::sync::LazyLock;

use starhop_rules::{Hole, Rules, Star};

use crate::search::{Score, UNIT};
use features::{FEATURES, Feature, FeatureChange};
pub use layer::{HIDDEN, HIDDEN_ONE};
use layer::{Layer, Row};

/// The integer that stands for one move in an output weight. Weights stay within 127, so products
/// fit 16 bits.
pub const OUTPUT_ONE: i16 = 64;
/// The integer that stands for one move in a linear weight.
pub const LINEAR_ONE: i16 = 1_600;
/// The integer that stands for one move in the hidden layer's sum.
const ACTIVATION_ONE: i64 = HIDDEN_ONE as i64 * HIDDEN_ONE as i64 * OUTPUT_ONE as i64;

static DUEL_WEIGHTS: &[u8; 2 * Network::NUMBERS] = include_bytes!("../../weights/duel.bin");
static CROWD_WEIGHTS: &[u8; 2 * Network::NUMBERS] = include_bytes!("../../weights/crowd.bin");

/// The sum of the rows of a position's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Accumulator {
    hidden: Row,
    linear: i32,
}

impl Default for Accumulator {
    fn default() -> Accumulator {
        Accumulator {
            hidden: Row([0; HIDDEN]),
            linear: 0,
        }
    }
}

/// Trained weights. There are no biases: every position has ten own pieces, whose rows can carry
/// them.
pub struct Network {
    layer: Layer,
    linear: Vec<i16>,
    priorities: Vec<i16>,
    is_portable: bool,
}

fn read_row(numbers: &mut impl Iterator<Item = i16>) -> Row {
    Row(std::array::from_fn(|_| numbers.next().unwrap_or(0)))
}

impl Network {
    /// The little-endian 16-bit numbers of a weights file: rows, output weights, linear weights,
    /// then the priority of each move by its two ends.
    pub const NUMBERS: usize = (FEATURES + 1) * HIDDEN + FEATURES + Hole::COUNT * Hole::COUNT;

    /// Whether the built-in weights have learned this board, these pieces and these hops.
    pub(crate) fn knows(rules: &Rules) -> bool {
        let is_usual_board = rules.star() == Star::FULL && !rules.has_extra_row();
        !rules.is_capture() && is_usual_board && !rules.long_hops()
    }

    /// The weights for a duel.
    pub(crate) fn built_in() -> &'static Network {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(DUEL_WEIGHTS));
        &NETWORK
    }

    pub(crate) fn for_crowds() -> &'static Network {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(CROWD_WEIGHTS));
        &NETWORK
    }

    /// Reads a weights file.
    pub fn from_bytes(bytes: &[u8; 2 * Network::NUMBERS]) -> Network {
        let (pairs, _) = bytes.as_chunks();
        let mut numbers = pairs.iter().map(|&pair| i16::from_le_bytes(pair));
        let rows = (0..FEATURES).map(|_| read_row(&mut numbers)).collect();
        let output = read_row(&mut numbers);
        let linear = numbers.by_ref().take(FEATURES).collect();
        Network {
            layer: Layer { rows, output },
            linear,
            priorities: numbers.collect(),
            is_portable: false,
        }
    }

    /// The built-in weights, never run on vector instructions.
    pub fn portable() -> Network {
        Network {
            is_portable: true,
            ..Network::from_bytes(DUEL_WEIGHTS)
        }
    }

    #[inline]
    fn row(&self, feature: Feature) -> &Row {
        &self.layer.rows[usize::from(feature)]
    }

    #[inline]
    fn linear_weight(&self, feature: Feature) -> i32 {
        self.linear[usize::from(feature)].into()
    }

    pub(crate) fn accumulate(&self, features: impl Iterator<Item = Feature>) -> Accumulator {
        let mut sum = Accumulator::default();
        for feature in features {
            layer::add(&mut sum.hidden, self.row(feature));
            sum.linear += self.linear_weight(feature);
        }
        sum
    }

    /// Sets `after` to `before` with two moves made.
    #[inline]
    pub(crate) fn advance(
        &self,
        before: &Accumulator,
        moves: [FeatureChange; 2],
        after: &mut Accumulator,
    ) {
        let [first, second] = moves;
        let lost = self.linear_weight(first.off) + self.linear_weight(second.off);
        let gained = self.linear_weight(first.on) + self.linear_weight(second.on);
        after.linear = before.linear - lost + gained;
        let rows = [
            self.row(first.off),
            self.row(first.on),
            self.row(second.off),
            self.row(second.on),
        ];
        let advance = if self.is_portable {
            layer::advance
        } else {
            vector::advance
        };
        advance(&before.hidden, rows, &mut after.hidden);
    }

    /// The score for the side to move. `chains` change with most moves, so they are added afresh.
    #[inline]
    pub(crate) fn evaluate(&self, pieces: &Accumulator, chains: &[Feature]) -> Score {
        let mut linear = pieces.linear;
        for &feature in chains {
            linear += self.linear_weight(feature);
        }
        let activate = if self.is_portable {
            layer::activate
        } else {
            vector::activate
        };
        let activation = activate(&self.layer, &pieces.hidden, chains);
        let hidden_term = i64::from(activation) * i64::from(UNIT) / ACTIVATION_ONE;
        let linear_term = linear / (i32::from(LINEAR_ONE) / UNIT);
        hidden_term as Score + linear_term
    }

    /// How often a move was the best one when it was legal, on a logarithmic scale.
    #[inline]
    pub(crate) fn priority(&self, from: Hole, to: Hole) -> i32 {
        self.priorities[from.index() * Hole::COUNT + to.index()].into()
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn vector_equals_portable() {
        let vector = Network::built_in();
        let portable = Network::portable();
        let mut rng = rand_pcg::Pcg64Mcg::seed_from_u64(9);
        let mut any_feature = || rng.random_range(0..FEATURES as Feature);
        for _ in 0..500 {
            let before = vector.accumulate((0..20).map(|_| any_feature()));
            let moves = std::array::from_fn(|_| FeatureChange {
                off: any_feature(),
                on: any_feature(),
            });
            let chains: [Feature; 9] = std::array::from_fn(|_| any_feature());

            let mut fast = before;
            let mut plain = before;
            vector.advance(&before, moves, &mut fast);
            portable.advance(&before, moves, &mut plain);
            assert_eq!(fast, plain);
            assert_eq!(
                vector.evaluate(&fast, &chains),
                portable.evaluate(&plain, &chains)
            );
        }
    }
}
