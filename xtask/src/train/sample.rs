//! A position of a two-player race to learn from, and its form on disk.

use starhop_ai::lab::{Feature, add_features};
use starhop_rules::{Hole, HoleSet, Position, Seat};

use super::fit::Example;

const ARMY: usize = 10;
const HOLES: usize = 2 * ARMY + 2;
/// A byte for each hole, then the value.
const BYTES: usize = HOLES + size_of::<i16>();

/// It is turned so that the side to move races upwards.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    /// The mover's pieces, then the other side's, then the two ends of the best move.
    holes: [Hole; HOLES],
    /// Hundredths of a move by which the mover is ahead.
    pub(super) value: i16,
}

impl Sample {
    pub(super) fn new(position: &Position, best: &[Hole]) -> Sample {
        let mut listed = Vec::with_capacity(HOLES);
        for seat in position.rules().seats_from(position.turn()) {
            listed.extend(position.army(seat).iter());
        }
        if let (Some(&from), Some(&to)) = (best.first(), best.last()) {
            listed.extend([from, to]);
        }
        let mut holes = std::array::from_fn(|at| listed.get(at).copied().unwrap_or_default());
        if position.turn() != Seat::FIRST {
            holes = holes.map(Hole::opposite);
        }
        Sample { holes, value: 0 }
    }

    pub(super) fn armies(&self) -> [HoleSet; 2] {
        let own = &self.holes[..ARMY];
        let other = &self.holes[ARMY..2 * ARMY];
        [own, other].map(|army| army.iter().copied().collect())
    }

    pub(super) fn best(&self) -> (Hole, Hole) {
        let [.., from, to] = self.holes;
        (from, to)
    }

    pub(super) fn to_bytes(self) -> [u8; BYTES] {
        let mut bytes = [0; BYTES];
        bytes[..HOLES].copy_from_slice(&self.holes.map(|hole| hole.index() as u8));
        bytes[HOLES..].copy_from_slice(&self.value.to_le_bytes());
        bytes
    }

    pub(super) fn from_bytes(bytes: &[u8; BYTES]) -> Sample {
        let [indices @ .., low, high] = *bytes;
        Sample {
            holes: indices.map(|index| Hole::from_index(index.into()).unwrap_or_default()),
            value: i16::from_le_bytes([low, high]),
        }
    }
}

impl Example for Sample {
    fn add_features(&self, mirrored: bool, features: &mut Vec<Feature>) {
        let mut seen = *self;
        if mirrored {
            seen.holes = seen.holes.map(Hole::mirrored);
        }
        add_features(seen.armies(), features);
    }

    fn value(&self) -> i16 {
        self.value
    }
}
