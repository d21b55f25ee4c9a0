//! What keeps a computer from locking up a race, at every level.

use starhop_rules::{Game, Hole, HoleSet, Seat};

/// How many of a seat's own moves are remembered so as not to repeat a formation.
const MEMORY: usize = 24;

/// The other seats' pieces in a target that its own pieces leave no way out for.
pub(crate) fn walled_in(target: HoleSet, own: HoleSet, occupied: HoleSet) -> usize {
    let strangers = (occupied - own) & target;
    if strangers.is_empty() || (own & target).len() < 2 {
        return 0;
    }
    let escapes = |start: Hole| {
        let (mut reached, mut waiting) = (HoleSet::from(start), HoleSet::from(start));
        while let Some(at) = waiting.iter().next() {
            waiting = waiting.without(at);
            for next in at.neighbours() {
                let beyond =
                    || Hole::at(2 * next.column() - at.column(), 2 * next.row() - at.row());
                let landing = if own.contains(next) {
                    beyond()
                } else {
                    Some(next)
                };
                match landing.filter(|&hole| !(own | reached).contains(hole)) {
                    Some(hole) if !target.contains(hole) => return true,
                    Some(hole) => {
                        reached |= hole.into();
                        waiting |= hole.into();
                    }
                    None => {}
                }
            }
        }
        false
    };
    strangers.iter().filter(|&piece| !escapes(piece)).count()
}

/// The formations that a seat's army has stood in lately, the present one included.
pub(crate) fn recent_formations(game: &Game, seat: Seat) -> Vec<HoleSet> {
    let mut army = game.position().army(seat);
    let own_moves = game
        .entries()
        .iter()
        .rev()
        .filter(|entry| entry.turn == seat);
    let mut formations = vec![army];
    for (from, to) in own_moves
        .take(MEMORY)
        .filter_map(|entry| entry.as_move()?.ends())
    {
        army = army.moved(to, from);
        formations.push(army);
    }
    formations
}
