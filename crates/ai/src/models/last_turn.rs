//! Under equal turns, a finish by the first of two seats leaves the second one move to tie.

use starhop_rules::{Course, HoleSet};

/// Whether an army has finished, or can with one move.
#[cold]
pub(super) fn can_tie(
    course: &Course,
    army: HoleSet,
    occupied: HoleSet,
    blockers_fill: bool,
) -> bool {
    let mut ties = course.is_finished(army, occupied, blockers_fill);
    course.for_each_move(army, occupied, |from, to| {
        ties |= course.is_finished(
            army.moved(from, to),
            occupied.moved(from, to),
            blockers_fill,
        );
    });
    ties
}
