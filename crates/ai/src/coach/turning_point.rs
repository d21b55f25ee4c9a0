//! One costly move of a review.

use serde::{Serialize, Serializer};
use starhop_rules::{Hole, Move, Rules, Seat};

use super::mistakes::{Mistake, MistakeReason};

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

pub(super) fn as_number<S: Serializer>(seat: &Seat, serializer: S) -> Result<S::Ok, S::Error> {
    seat.number().serialize(serializer)
}

fn as_text<S: Serializer>(played: &Move, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(played)
}

fn as_names<S: Serializer>(holes: &[Hole], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(holes.iter().map(Hole::to_string))
}

/// What a move must lose to be a turning point.
pub(super) fn least_loss(rules: &Rules) -> f32 {
    if rules.is_capture() {
        LEAST_CAPTURE_LOSS
    } else {
        LEAST_RACE_LOSS
    }
}
