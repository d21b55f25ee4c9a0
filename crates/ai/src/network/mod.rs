//! The learned evaluation and move policy: one hidden layer in 16-bit integers, updated as pieces move.
//!
//! The score is a linear term for each input plus the sum of `weight * clip(hidden, 0, 1)^2`. A move's priority is a
//! term for its pair of ends, plus a weighted sum of the clipped units for each end.

mod built_in;
pub(crate) mod crowd_features;
pub(crate) mod features;
mod layer;
mod policy;
mod vector;
mod view;

use starhop_rules::Hole;

use crate::score::{Score, UNIT};
use features::{FEATURES, Feature, FeatureChange};
use layer::Layer;
pub(crate) use layer::Row;
pub use layer::{HIDDEN, HIDDEN_ONE};
pub(crate) use policy::{Outlook, Policy};
pub use vector::accelerated;
pub(crate) use vector::prefetch;
pub(crate) use view::View;

/// The integer that stands for one move in an output weight. Weights stay within 127, so products
/// fit 16 bits.
pub const OUTPUT_ONE: i16 = 64;
/// The integer that stands for one move in a linear weight.
pub const LINEAR_ONE: i16 = 1_600;
/// The integer that stands for one move in the hidden layer's sum.
const ACTIVATION_ONE: i64 = HIDDEN_ONE as i64 * HIDDEN_ONE as i64 * OUTPUT_ONE as i64;
/// The priority of a move that is e times as likely to be best as one of priority 0.
pub const PRIORITY_ONE: i16 = 64;
/// The integer that stands for 1 in a policy weight.
pub const POLICY_ONE: i16 = 257;
/// Turns a sum of units times policy weights into a priority.
const POLICY_SHIFT: u32 = 10;
/// Policy weights for leaving each hole, and then for arriving at each.
pub const POLICY_ROWS: usize = 2 * Hole::COUNT;

/// The sum of the rows of a position's pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Accumulator {
    hidden: Row,
    linear: i32,
}

/// Trained weights. There are no biases: every position has as many own pieces, whose rows can
/// carry them.
pub struct Network {
    layer: Layer,
    linear: Vec<i16>,
    priorities: Vec<i16>,
    policy: Vec<Row>,
    is_portable: bool,
}

fn read_row(numbers: &mut impl Iterator<Item = i16>) -> Row {
    Row(std::array::from_fn(|_| numbers.next().unwrap_or(0)))
}

impl Network {
    /// The size of a weights file. It holds little-endian 16-bit numbers: rows, output weights, linear weights, the
    /// priority of each move by its two ends, and policy rows.
    pub const BYTES: usize =
        2 * ((FEATURES + 1 + POLICY_ROWS) * HIDDEN + FEATURES + Hole::COUNT * Hole::COUNT);

    /// Reads a weights file.
    pub fn from_bytes(bytes: &[u8; Network::BYTES]) -> Network {
        let (pairs, _) = bytes.as_chunks();
        let mut numbers = pairs.iter().map(|&pair| i16::from_le_bytes(pair));
        let rows = (0..FEATURES).map(|_| read_row(&mut numbers)).collect();
        let output = read_row(&mut numbers);
        let linear = numbers.by_ref().take(FEATURES).collect();
        let priorities = numbers.by_ref().take(Hole::COUNT * Hole::COUNT).collect();
        let policy = (0..POLICY_ROWS).map(|_| read_row(&mut numbers)).collect();
        Network {
            layer: Layer { rows, output },
            linear,
            priorities,
            policy,
            is_portable: false,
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

    /// Makes one move.
    #[inline(always)]
    pub(crate) fn shift(&self, sum: &mut Accumulator, change: FeatureChange) {
        sum.linear += self.linear_weight(change.on) - self.linear_weight(change.off);
        layer::shift(&mut sum.hidden, self.row(change.off), self.row(change.on));
    }

    /// Sets `after` to `before` with two moves made.
    #[inline(always)]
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
        layer::advance(&before.hidden, rows, &mut after.hidden);
    }

    /// The score for the side to move. `chains` change with most moves, so they are added afresh. `hidden` gets the
    /// units that the policy reads.
    #[inline(always)]
    pub(crate) fn evaluate(
        &self,
        pieces: &Accumulator,
        chains: &[Feature],
        hidden: &mut Row,
    ) -> Score {
        let mut linear = pieces.linear;
        for &feature in chains {
            linear += self.linear_weight(feature);
        }
        let activation = if self.is_portable {
            layer::activate(&self.layer, &pieces.hidden, chains, hidden)
        } else {
            vector::activate(&self.layer, &pieces.hidden, chains, hidden)
        };
        let hidden_term = i64::from(activation) * i64::from(UNIT) / ACTIVATION_ONE;
        let linear_term = linear / (i32::from(LINEAR_ONE) / UNIT);
        hidden_term as Score + linear_term
    }

    /// What leaving a hole adds to a move's priority in the position that gave `hidden`.
    #[inline(always)]
    fn departure(&self, hidden: &Row, from: Hole) -> i32 {
        self.policy_term(hidden, from.index())
    }

    /// The same for arriving.
    #[inline(always)]
    fn arrival(&self, hidden: &Row, to: Hole) -> i32 {
        self.policy_term(hidden, Hole::COUNT + to.index())
    }

    #[inline(always)]
    fn policy_term(&self, hidden: &Row, row: usize) -> i32 {
        let sum = if self.is_portable {
            layer::dot(hidden, &self.policy[row])
        } else {
            vector::dot(hidden, &self.policy[row])
        };
        sum >> POLICY_SHIFT
    }

    /// The part of a move's priority that is the same in every position.
    #[inline]
    fn priority(&self, from: Hole, to: Hole) -> i32 {
        self.priorities[from.index() * Hole::COUNT + to.index()].into()
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use starhop_rules::Rules;

    use super::*;

    #[test]
    fn vector_equals_portable() {
        let vector = Network::for_duel(&Rules::default()).unwrap();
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

            let mut after = before;
            accelerated(|| vector.advance(&before, moves, &mut after));
            let mut plain_after = before;
            portable.advance(&before, moves, &mut plain_after);
            assert_eq!(after, plain_after);

            let mut fast = Row::default();
            let mut plain = Row::default();
            assert_eq!(
                vector.evaluate(&after, &chains, &mut fast),
                portable.evaluate(&after, &chains, &mut plain)
            );
            assert_eq!(fast, plain);
            for hole in Hole::all() {
                assert_eq!(vector.arrival(&fast, hole), portable.arrival(&plain, hole));
            }
        }
    }
}
