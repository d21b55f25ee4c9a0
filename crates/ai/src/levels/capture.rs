//! Weighs each haul against the biggest that it leaves the next player.

use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, Hole};

use super::style::{Style, sort_best_first};
use crate::captures::{Captures, Haul, board_of};
use crate::score::UNIT;
use crate::scored::Scored;

const CHAINS_A_PIECE: usize = 400;
/// What each piece left for a lone rival costs. With more rivals it is shared among them.
const LEFT_PIECE_COST: i32 = 90;
const MOST_RIVALS_COUNTED: i32 = 3;

pub(super) fn choose(game: &Game, style: Style, rng: &mut Pcg64Mcg) -> Option<Vec<Hole>> {
    let captures = Captures::new(game.rules());
    let board = board_of(game.position().occupied());
    let mut hauls = Vec::new();
    captures.list(board, CHAINS_A_PIECE, &mut hauls);
    let mut candidates: Vec<Scored<Haul>> = hauls
        .into_iter()
        .map(|haul| Scored {
            score: UNIT * i32::from(haul.taken),
            choice: haul,
        })
        .collect();
    sort_best_first(&mut candidates, rng);
    if style.second_looks == 0 {
        // Many chains take as many as the biggest, so a slip must reach a smaller one to cost
        // anything.
        candidates.dedup_by_key(|candidate| candidate.score);
    }

    let rivals = game.rules().players() as i32 - 1;
    let left_piece_cost = LEFT_PIECE_COST / rivals.min(MOST_RIVALS_COUNTED);
    let second_look = |haul: Haul| {
        let left = captures.biggest(haul.after, CHAINS_A_PIECE);
        -left_piece_cost * i32::from(left)
    };
    let haul = style.pick(&candidates, second_look, rng)?;
    Some(captures.path(board, &haul))
}
