use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, Hole};

use super::Style;
use crate::captures::{Captures, Haul, board_of};

const CHAINS_A_PIECE: usize = 400;

/// Weighs each haul against the biggest that it leaves the next player.
pub(super) fn choose(game: &Game, style: Style, rng: &mut Pcg64Mcg) -> Option<Vec<Hole>> {
    let (captures, board) = (
        Captures::new(game.rules()),
        board_of(game.position().occupied()),
    );
    let mut hauls = Vec::new();
    captures.list(board, CHAINS_A_PIECE, &mut hauls);
    hauls.shuffle(rng);
    let mut scored: Vec<(i32, Haul)> = hauls
        .into_iter()
        .map(|haul| (100 * i32::from(haul.taken), haul))
        .collect();
    scored.sort_by_key(|&(score, _)| -score);
    if style.second_looks == 0 {
        // Many chains take as many as the biggest, so a slip must reach a smaller one to cost anything.
        scored.dedup_by_key(|&mut (score, _)| score);
    }
    // What the next player takes matters less when there are more rivals.
    let weight = 90 / (game.rules().players() as i32 - 1).min(3);
    let left_behind =
        |haul: Haul| -weight * i32::from(captures.biggest(haul.after, CHAINS_A_PIECE));
    style
        .pick(&scored, left_behind, rng)
        .map(|haul| captures.path(board, &haul))
}
