use starhop_rules::{Hole, HoleSet, Piece, Position, Seat};

use crate::Table;

/// How near the target the blocked seat's last pieces must be for the blocker to be all that it
/// waits for.
const WAITING_DISTANCE: u32 = 2;

/// A person's piece that is all that keeps another seat from finishing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blockade {
    pub blocked: Seat,
    pub by: Seat,
    pub hole: Hole,
}

impl Table {
    /// Finds a seat that has come all the way and waits only for a person to leave its target.
    pub fn blockade(&self) -> Option<Blockade> {
        let game = self.game();
        if game.rules().is_capture() || game.rules().blockers_fill() {
            return None;
        }
        for blocked in game.rules().seats() {
            if !game.is_playing(blocked) {
                continue;
            }
            for hole in last_obstacles(game.position(), blocked).iter() {
                if let Some(Piece::Of(by)) = game.position().piece(hole)
                    && self.player(by).is_person()
                {
                    return Some(Blockade { blocked, by, hole });
                }
            }
        }
        None
    }
}

/// The other seats' pieces in a seat's target, once nothing else is left for it to do.
fn last_obstacles(position: &Position, seat: Seat) -> HoleSet {
    let course = position.rules().course(seat);
    let army = position.army(seat);
    let blockers = (course.target() & position.occupied()) - army;
    let unfilled = course.target() - position.occupied();

    let is_near = |hole: Hole| course.distance(hole) <= WAITING_DISTANCE;
    let is_sealed_in = |hole: Hole| hole.neighbours().all(|next| blockers.contains(next));
    if army.iter().all(is_near) && unfilled.iter().all(is_sealed_in) {
        blockers
    } else {
        HoleSet::EMPTY
    }
}
