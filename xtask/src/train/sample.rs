//! A position of a two-player race to learn from, and its form on disk.

use starhop_ai::lab::add_features;
use starhop_rules::{Hole, HoleSet, Position, Rules, Seat};

use super::fit::Example;
use super::gradient::{Lesson, ONE_MOVE};

const ARMY_BYTES: usize = size_of::<u128>();
/// Two armies, a byte for each end of the best move, then the value.
const BYTES: usize = 2 * ARMY_BYTES + 2 + size_of::<i16>();

/// It is turned so that the side to move races upwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Sample {
    /// The mover's pieces and then the other side's, with a bit for each hole's index.
    armies: [[u8; ARMY_BYTES]; 2],
    /// The ends of the best move.
    best: [Hole; 2],
    /// Hundredths of a move by which the mover is ahead.
    pub(super) value: i16,
}

fn hole_at(index: usize) -> Hole {
    Hole::from_index(index).unwrap_or_default()
}

fn unpacked(army: [u8; ARMY_BYTES], seen: impl Fn(Hole) -> Hole) -> HoleSet {
    let mut bits = u128::from_le_bytes(army);
    let mut holes = HoleSet::EMPTY;
    while bits != 0 {
        holes |= seen(hole_at(bits.trailing_zeros() as usize)).into();
        bits &= bits - 1;
    }
    holes
}

impl Sample {
    pub(super) fn new(position: &Position, best: &[Hole]) -> Sample {
        let is_upright = position.turn() == Seat::FIRST;
        let seen = |hole: Hole| if is_upright { hole } else { hole.opposite() };
        let mut armies = [[0; ARMY_BYTES]; 2];
        let seats = position.rules().seats_from(position.turn());
        for (army, seat) in armies.iter_mut().zip(seats) {
            let bits = position
                .army(seat)
                .iter()
                .map(|hole| 1 << seen(hole).index());
            *army = bits.sum::<u128>().to_le_bytes();
        }
        let ends = [best.first(), best.last()];
        Sample {
            armies,
            best: ends.map(|end| seen(end.copied().unwrap_or_default())),
            value: 0,
        }
    }

    pub(super) fn to_bytes(self) -> [u8; BYTES] {
        let mut bytes = [0; BYTES];
        let (armies, rest) = bytes.split_at_mut(2 * ARMY_BYTES);
        armies.copy_from_slice(self.armies.as_flattened());
        rest[..2].copy_from_slice(&self.best.map(|hole| hole.index() as u8));
        rest[2..].copy_from_slice(&self.value.to_le_bytes());
        bytes
    }

    pub(super) fn from_bytes(bytes: &[u8; BYTES]) -> Sample {
        let [ref both @ .., from, to, low, high] = *bytes;
        let (armies, _) = both.as_chunks();
        Sample {
            armies: [armies[0], armies[1]],
            best: [from, to].map(|index| hole_at(index.into())),
            value: i16::from_le_bytes([low, high]),
        }
    }
}

impl Example for Sample {
    fn teach(&self, rules: &Rules, mirrored: bool, lesson: &mut Lesson) {
        let seen = |hole: Hole| if mirrored { hole.mirrored() } else { hole };
        let [own, other] = self.armies.map(|army| unpacked(army, seen));
        add_features(rules, [own, other], &mut lesson.features);
        let course = rules.course(Seat::FIRST);
        course.for_each_move(own, own | other, |from, to| lesson.moves.push([from, to]));
        let best = self.best.map(seen);
        lesson.best = lesson.moves.iter().position(|&ends| ends == best);
        lesson.value = Some(f32::from(self.value) / ONE_MOVE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::opening::opening;

    #[test]
    fn a_stored_sample_teaches_its_move_from_either_seat_and_in_a_mirror() {
        let rules: Rules = "pieces=15".parse().unwrap();
        for plies in [6, 7] {
            let before = opening(rules, plies, 3).unwrap();
            let after = opening(rules, plies + 1, 3).unwrap();
            let played = after.entries()[plies].as_move().unwrap();
            let mut sample = Sample::new(before.position(), played.path());
            sample.value = -250;
            assert_eq!(Sample::from_bytes(&sample.to_bytes()), sample);

            for mirrored in [false, true] {
                let mut lesson = Lesson::default();
                sample.teach(&rules, mirrored, &mut lesson);
                let [from, to] = lesson.moves[lesson.best.unwrap()];
                assert!(to.row() > from.row());
                assert_eq!(lesson.value, Some(-2.5));
            }
        }
    }
}
