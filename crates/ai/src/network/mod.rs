//! The learned evaluation: one hidden layer in 16-bit integers, updated as pieces move, and a table of move priorities.
//!
//! The score is a linear term for each input plus the sum of `weight * clip(hidden, 0, 1)^2`.

pub(crate) mod features;
mod vector;

use std::sync::LazyLock;

use starhop_rules::Hole;

use crate::search::Score;
use features::{FEATURES, Feature};

pub const HIDDEN: usize = 192;
/// The integer that stands for 1 in the hidden layer, where it is clipped.
pub const HIDDEN_ONE: i16 = 255;
/// The integer that stands for one move in an output weight. Weights stay within 127, so products fit 16 bits.
pub const OUTPUT_ONE: i16 = 64;
/// The integer that stands for one move in a linear weight.
pub const LINEAR_ONE: i16 = 1_600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(crate) struct Row([i16; HIDDEN]);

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

/// Trained weights. There are no biases: every position has ten own pieces, whose rows can carry them.
pub struct Network {
    rows: Vec<Row>,
    output: Row,
    linear: Vec<i16>,
    priorities: Vec<i16>,
    portable: bool,
}

impl Network {
    /// The little-endian 16-bit numbers of a weights file: rows, output weights, linear weights, then the
    /// priority of each move by its two ends.
    pub const NUMBERS: usize = (FEATURES + 1) * HIDDEN + FEATURES + Hole::COUNT * Hole::COUNT;

    pub(crate) fn built_in() -> &'static Network {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(WEIGHTS));
        &NETWORK
    }

    pub(crate) fn for_crowds() -> &'static Network {
        static NETWORK: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("../../weights/crowd.bin")));
        &NETWORK
    }

    pub fn from_bytes(bytes: &[u8; 2 * Network::NUMBERS]) -> Network {
        let mut numbers = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&pair| i16::from_le_bytes(pair));
        let mut row = || Row(std::array::from_fn(|_| numbers.next().unwrap_or(0)));
        let (rows, output) = ((0..FEATURES).map(|_| row()).collect(), row());
        let linear = numbers.by_ref().take(FEATURES).collect();
        Network {
            rows,
            output,
            linear,
            priorities: numbers.collect(),
            portable: false,
        }
    }

    /// The built-in weights, never run on vector instructions.
    pub fn portable() -> Network {
        Network {
            portable: true,
            ..Network::from_bytes(WEIGHTS)
        }
    }

    pub(crate) fn accumulate(&self, features: impl Iterator<Item = Feature>) -> Accumulator {
        let mut sum = Accumulator::default();
        for feature in features.map(usize::from) {
            add(&mut sum.hidden, &self.rows[feature]);
            sum.linear += i32::from(self.linear[feature]);
        }
        sum
    }

    /// Sets `after` to `before` with two moves made, each given as the features that it leaves and reaches.
    #[inline]
    pub(crate) fn advance(
        &self,
        before: &Accumulator,
        moves: [[Feature; 2]; 2],
        after: &mut Accumulator,
    ) {
        let [[a, b], [c, d]] = moves.map(|ends| ends.map(usize::from));
        let linear = |feature: usize| i32::from(self.linear[feature]);
        after.linear = before.linear - linear(a) + linear(b) - linear(c) + linear(d);
        let rows = [&self.rows[a], &self.rows[b], &self.rows[c], &self.rows[d]];
        let advance = if self.portable {
            advance
        } else {
            vector::advance
        };
        advance(&before.hidden, rows, &mut after.hidden);
    }

    /// The score for the side to move. `chains` change with most moves, so they are added afresh.
    #[inline]
    pub(crate) fn evaluate(&self, pieces: &Accumulator, chains: &[Feature]) -> Score {
        let linear = chains.iter().fold(pieces.linear, |sum, &at| {
            sum + i32::from(self.linear[usize::from(at)])
        });
        let activate = if self.portable {
            activate
        } else {
            vector::activate
        };
        let hidden = i64::from(activate(self, &pieces.hidden, chains)) * 100;
        (hidden / (i64::from(HIDDEN_ONE).pow(2) * i64::from(OUTPUT_ONE))) as Score
            + linear / i32::from(LINEAR_ONE / 100)
    }

    /// How often a move was the best one when it was legal, on a logarithmic scale.
    #[inline]
    pub(crate) fn priority(&self, from: Hole, to: Hole) -> i32 {
        self.priorities[from.index() * Hole::COUNT + to.index()].into()
    }
}

static WEIGHTS: &[u8; 2 * Network::NUMBERS] = include_bytes!("../../weights/duel.bin");

#[inline(always)]
fn add(sum: &mut Row, row: &Row) {
    sum.0
        .iter_mut()
        .zip(&row.0)
        .for_each(|(sum, &term)| *sum = sum.wrapping_add(term));
}

#[inline(always)]
fn advance(before: &Row, [a, b, c, d]: [&Row; 4], after: &mut Row) {
    for at in 0..HIDDEN {
        after.0[at] = before.0[at]
            .wrapping_sub(a.0[at])
            .wrapping_add(b.0[at])
            .wrapping_sub(c.0[at])
            .wrapping_add(d.0[at]);
    }
}

fn activate(network: &Network, pieces: &Row, chains: &[Feature]) -> i32 {
    let mut hidden = *pieces;
    chains
        .iter()
        .for_each(|&feature| add(&mut hidden, &network.rows[usize::from(feature)]));
    hidden
        .0
        .iter()
        .zip(&network.output.0)
        .fold(0_i32, |sum, (&value, &weight)| {
            let clipped = value.clamp(0, HIDDEN_ONE);
            sum.wrapping_add(i32::from(clipped.wrapping_mul(weight)) * i32::from(clipped))
        })
}
