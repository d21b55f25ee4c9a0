//! A finished review, and the choice of its turning points.

use serde::{Serialize, Serializer};
use starhop_rules::{Hole, Move, Rules, Seat};

use super::mistakes::{Mistake, MistakeReason};

const TURNING_POINTS_A_SEAT: usize = 3;
const MOST_TURNING_POINTS: usize = 10;
/// A turning point in a race loses at least this many moves.
const LEAST_RACE_LOSS: f32 = 0.6;
/// A turning point in Capture loses at least this many pieces.
const LEAST_CAPTURE_LOSS: f32 = 1.5;

/// A move that cost its seat much.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TurningPoint {
    /// The number of entries before the move.
    pub index: usize,
    /// The move's number, which is its round as in the record.
    pub round: usize,
    /// Who played it.
    #[serde(serialize_with = "as_number")]
    pub seat: Seat,
    /// The move itself.
    #[serde(serialize_with = "as_text")]
    pub played: Move,
    /// The move that the coach prefers.
    #[serde(serialize_with = "as_text")]
    pub better: Move,
    /// The difference between the two, in the review's unit.
    pub loss: f32,
    /// What sort of mistake it was.
    pub kind: Mistake,
    /// [`TurningPoint::why`], in English.
    pub reason: String,
    /// The whole path of the chain that the reason names. Empty if it names none but the two moves.
    #[serde(serialize_with = "as_names")]
    pub ladder: Vec<Hole>,
    #[serde(skip)]
    pub(super) why: MistakeReason,
}

impl TurningPoint {
    /// Why the move was worse than the better one.
    pub fn why(&self) -> &MistakeReason {
        &self.why
    }
}

fn as_number<S: Serializer>(seat: &Seat, serializer: S) -> Result<S::Ok, S::Error> {
    seat.number().serialize(serializer)
}

fn as_text<S: Serializer>(played: &Move, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(played)
}

fn as_names<S: Serializer>(holes: &[Hole], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(holes.iter().map(Hole::to_string))
}

/// Who was ahead during a game, and the moves that cost most. A [`Reviewer`](super::Reviewer)
/// makes one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// `moves` in a race, `pieces` in Capture.
    pub unit: &'static str,
    /// For the start and after each entry, by seat: how far its side is ahead of its best rival, or
    /// alone of the record.
    pub leads: Vec<Vec<f32>>,
    /// In the order of the game.
    pub turning_points: Vec<TurningPoint>,
}

impl Review {
    /// `suspects` are all the moves that lost anything.
    pub(super) fn new(rules: &Rules, leads: Vec<Vec<f32>>, suspects: &[TurningPoint]) -> Review {
        let (unit, least_loss) = if rules.is_capture() {
            ("pieces", LEAST_CAPTURE_LOSS)
        } else {
            ("moves", LEAST_RACE_LOSS)
        };
        Review {
            unit,
            leads,
            turning_points: worth_telling(suspects, least_loss),
        }
    }
}

/// The costliest of the suspects, in the order of the game.
fn worth_telling(suspects: &[TurningPoint], least_loss: f32) -> Vec<TurningPoint> {
    let mut worst_first: Vec<&TurningPoint> = suspects.iter().collect();
    worst_first.sort_by(|a, b| b.loss.total_cmp(&a.loss).then(a.index.cmp(&b.index)));
    let mut kept = Vec::new();
    for suspect in worst_first {
        let is_costly = suspect.loss >= least_loss && has_room_for(&kept, suspect);
        // Stranding a piece costs a little at a time, so its worst moment is told even if it is
        // small.
        let is_stranding = suspect.loss >= least_loss / 2.0 && is_first_stranding(&kept, suspect);
        if is_costly || is_stranding {
            kept.push(suspect.clone());
        }
    }
    kept.sort_by_key(|point| point.index);
    kept
}

fn has_room_for(kept: &[TurningPoint], suspect: &TurningPoint) -> bool {
    let of_same_seat = kept
        .iter()
        .filter(|point| point.seat == suspect.seat)
        .count();
    of_same_seat < TURNING_POINTS_A_SEAT && kept.len() < MOST_TURNING_POINTS
}

fn is_first_stranding(kept: &[TurningPoint], suspect: &TurningPoint) -> bool {
    let seat_has_one = kept
        .iter()
        .any(|point| point.seat == suspect.seat && point.kind == Mistake::Stranded);
    suspect.kind == Mistake::Stranded && !seat_has_one
}
