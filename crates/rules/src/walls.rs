//! Pieces that an army walls into its target.

use crate::{Hole, HoleSet, Star};

impl Star {
    /// Those of the `others` that are in a target, with no way out past its `own` pieces.
    #[doc(hidden)]
    #[inline]
    pub fn walled_in(self, target: HoleSet, own: HoleSet, others: HoleSet) -> HoleSet {
        let mut walled_in = HoleSet::EMPTY;
        let strangers = others & target;
        if strangers.is_empty() || (own & target).len() < 2 {
            return walled_in;
        }
        for piece in strangers.iter() {
            if !can_escape(self, piece, target, own) {
                walled_in |= piece.into();
            }
        }
        walled_in
    }
}

/// Whether a piece can leave a target by steps and hops, if only the `walls` stay where they are.
fn can_escape(star: Star, piece: Hole, target: HoleSet, walls: HoleSet) -> bool {
    let mut reached = HoleSet::from(piece);
    let mut waiting = HoleSet::from(piece);
    while let Some(at) = waiting.iter().next() {
        waiting = waiting.without(at);
        for neighbour in at.neighbours() {
            let Some(landing) = landing_towards(at, neighbour, walls) else {
                continue;
            };
            if (walls | reached).contains(landing) || !star.contains(landing) {
                continue;
            }
            if !target.contains(landing) {
                return true;
            }
            reached |= landing.into();
            waiting |= landing.into();
        }
    }
    false
}

/// The neighbour itself, or the hole beyond if the neighbour is a wall to hop over.
fn landing_towards(at: Hole, neighbour: Hole, walls: HoleSet) -> Option<Hole> {
    if !walls.contains(neighbour) {
        return Some(neighbour);
    }
    Hole::at(
        2 * neighbour.column() - at.column(),
        2 * neighbour.row() - at.row(),
    )
}
