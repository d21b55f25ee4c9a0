use starhop_ai::lab::{Feature, add_features};
use starhop_rules::{Hole, HoleSet, Position, Seat};

use super::fit::Example;

/// A position to learn from, turned so that the side to move races upwards.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    /// The mover's ten pieces, then the other side's, then the two ends of the best move.
    holes: [Hole; 22],
    /// Hundredths of a move by which the mover is ahead.
    pub(super) value: i16,
}

impl Sample {
    pub(super) fn new(position: &Position, best: &[Hole]) -> Sample {
        let pieces = position
            .rules()
            .seats_from(position.turn())
            .flat_map(|seat| position.army(seat).iter());
        let mut holes = pieces
            .chain(best.first().copied())
            .chain(best.last().copied());
        let turned = |hole: Hole| {
            if position.turn() == Seat::FIRST {
                hole
            } else {
                hole.opposite()
            }
        };
        Sample {
            holes: std::array::from_fn(|_| turned(holes.next().unwrap_or_default())),
            value: 0,
        }
    }

    pub(super) fn armies(&self) -> [HoleSet; 2] {
        [&self.holes[..10], &self.holes[10..20]].map(|army| army.iter().copied().collect())
    }

    pub(super) fn best(&self) -> (Hole, Hole) {
        (self.holes[20], self.holes[21])
    }

    pub(super) fn to_bytes(self) -> [u8; 24] {
        std::array::from_fn(|at| {
            self.holes.get(at).map_or_else(
                || self.value.to_le_bytes()[at - 22],
                |hole| hole.index() as u8,
            )
        })
    }

    pub(super) fn from_bytes(bytes: &[u8; 24]) -> Sample {
        let holes =
            std::array::from_fn(|at| Hole::from_index(bytes[at].into()).unwrap_or_default());
        Sample {
            holes,
            value: i16::from_le_bytes([bytes[22], bytes[23]]),
        }
    }
}

impl Example for Sample {
    fn add_features(&self, mirrored: bool, features: &mut Vec<Feature>) {
        let holes = if mirrored {
            self.holes.map(Hole::mirrored)
        } else {
            self.holes
        };
        add_features(Sample { holes, ..*self }.armies(), features);
    }

    fn value(&self) -> i16 {
        self.value
    }
}
