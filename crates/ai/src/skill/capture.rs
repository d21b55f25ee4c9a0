//! A glance at a position of Capture: the biggest hauls that are seen, whatever they leave.

use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, Hole};

use super::sight::Sight;
use crate::captures::{Captures, board_of};
use crate::score::{Score, UNIT};
use crate::scored::Scored;

const CHAINS_A_PIECE: usize = 400;

/// At least one path, since a single hop is always seen.
pub(super) fn glance(game: &Game, sight: &Sight, rng: &mut Pcg64Mcg) -> Vec<Vec<Hole>> {
    let captures = Captures::new(game.rules());
    let board = board_of(game.position().occupied());
    let mut hauls = Vec::new();
    captures.list(board, CHAINS_A_PIECE, &mut hauls);
    let mut candidates = Vec::new();
    for haul in hauls {
        // This spares finding the paths of most.
        if sight.could_see(haul.start(), haul.taken.into()) {
            candidates.push(Scored {
                score: UNIT * Score::from(haul.taken),
                choice: haul,
            });
        }
    }
    sight.rank(&mut candidates, rng);
    candidates
        .iter()
        .map(|candidate| captures.path(board, &candidate.choice))
        .filter(|path| sight.sees(path))
        .take(sight.breadth)
        .collect()
}
