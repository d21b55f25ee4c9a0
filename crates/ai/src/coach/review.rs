//! A finished review, and the choice of its turning points.

use serde::Serialize;
use starhop_rules::Game;

use super::mistakes::Mistake;
use super::performance::Performance;
use super::turning_point::{TurningPoint, least_loss};

const TURNING_POINTS_A_SEAT: usize = 3;
const MOST_TURNING_POINTS: usize = 10;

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
    /// By seat.
    pub seats: Vec<Performance>,
}

impl Review {
    /// `suspects` are all the moves that lost anything.
    pub(super) fn new(game: &Game, leads: Vec<Vec<f32>>, suspects: &[TurningPoint]) -> Review {
        let rules = game.rules();
        let performance = |seat| Performance::of(game, seat, suspects);
        Review {
            unit: if rules.is_capture() {
                "pieces"
            } else {
                "moves"
            },
            leads,
            turning_points: worth_telling(suspects, least_loss(rules)),
            seats: rules.seats().map(performance).collect(),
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
