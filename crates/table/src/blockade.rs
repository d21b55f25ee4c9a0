use starhop_rules::{Hole, Piece, Seat};

use crate::Table;

/// How near the target the blocked seat's last pieces must be for the blocker to be all that it waits for.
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
        let (game, position, rules) = (self.game(), self.game().position(), self.game().rules());
        if rules.is_capture() || rules.blockers_fill() {
            return None;
        }
        rules
            .seats()
            .filter(|&seat| game.is_playing(seat))
            .find_map(|blocked| {
                let (course, own) = (rules.course(blocked), position.army(blocked));
                let blockers = (course.target() & position.occupied()) - own;
                let sealed_in = |hole: Hole| hole.neighbours().all(|next| blockers.contains(next));
                let waiting = own
                    .iter()
                    .all(|hole| course.distance(hole) <= WAITING_DISTANCE)
                    && (course.target() - position.occupied())
                        .iter()
                        .all(sealed_in);
                blockers
                    .iter()
                    .filter(|_| waiting)
                    .find_map(|hole| match position.piece(hole) {
                        Some(Piece::Of(by)) if self.player(by).is_person() => {
                            Some(Blockade { blocked, by, hole })
                        }
                        _ => None,
                    })
            })
    }
}
