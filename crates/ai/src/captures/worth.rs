//! What a Capture board and its chains are worth between two sides.
//!
//! The estimate's weights are a least-squares fit to the final margins of games that the engine played against itself.

use super::{Board, Haul, Hauls, bit};
use crate::score::{Score, UNIT};

const BASE: Score = -96;
const A_PIECE_OF_THE_BIGGEST_CHAIN: Score = 78;
const A_PIECE_LEFT_STANDING: Score = -31;
/// For each piece that can make a chain as big as the biggest.
const A_CHOICE: Score = 14;
const MOST_CHOICES: u32 = 4;
const CHAINS_SEEN_FOR_CHOICES: usize = 8;
const A_HUNDRED_LONGER_CHAINS: Score = 77;
const MOST_LONGER_CHAINS: usize = 110;
const A_HUNDRED_SINGLE_HOPS: Score = -98;
const A_HUNDRED_PIECES: Score = 180;
const PRIORITY_OF_A_PIECE_LEFT_STANDING: i32 = -35;

/// The most pieces that the other side can take after `haul` by a chain that was already there.
#[inline(always)]
fn left_standing(board: Board, shortest_first: &[Haul], haul: &Haul) -> Score {
    let changed = board ^ haul.after;
    let mut longest_first = shortest_first.iter().rev();
    let untouched = longest_first.find(|other| (board ^ other.after) & changed == 0);
    untouched.map_or(0, |other| other.taken.into())
}

/// How promising `haul` is among the board's chains.
#[inline(always)]
pub(crate) fn priority(board: Board, shortest_first: &[Haul], haul: &Haul) -> i32 {
    let reply = left_standing(board, shortest_first, haul);
    UNIT * Score::from(haul.taken) + PRIORITY_OF_A_PIECE_LEFT_STANDING * reply
}

#[inline(always)]
fn choices(hauls: &Hauls, biggest: &Haul) -> Score {
    let mut starts = 0;
    for haul in hauls.iter().rev().take(CHAINS_SEEN_FOR_CHOICES) {
        if haul.taken == biggest.taken {
            starts |= bit(haul.from);
        }
    }
    starts.count_ones().min(MOST_CHOICES) as Score
}

/// How much more of what is on the board the side to move will take than the other.
#[inline(always)]
pub(crate) fn estimate(board: Board, hauls: &Hauls) -> Score {
    let Some(biggest) = hauls.last() else {
        return 0;
    };
    let longer_chains = (hauls.len() - hauls.single_hops()).min(MOST_LONGER_CHAINS);
    let hundredfold_fullness = A_HUNDRED_LONGER_CHAINS * longer_chains as Score
        + A_HUNDRED_SINGLE_HOPS * hauls.single_hops() as Score
        + A_HUNDRED_PIECES * board.count_ones() as Score;
    BASE + A_PIECE_OF_THE_BIGGEST_CHAIN * Score::from(biggest.taken)
        + A_PIECE_LEFT_STANDING * left_standing(board, hauls, biggest)
        + A_CHOICE * choices(hauls, biggest)
        + hundredfold_fullness / 100
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chain(board: Board, changed: Board, taken: u8) -> Haul {
        Haul {
            after: board ^ changed,
            taken,
            ..Haul::default()
        }
    }

    #[test]
    fn of_two_equal_chains_the_one_that_spoils_the_biggest_comes_first() {
        let board = 0xffff_ffff;
        let elsewhere = chain(board, 0xf000, 2);
        let across = chain(board, 0x00f0, 2);
        let biggest = chain(board, 0x001f, 3);
        let hauls = [elsewhere, across, biggest];
        assert_eq!(left_standing(board, &hauls, &elsewhere), 3);
        assert_eq!(left_standing(board, &hauls, &across), 2);
        assert!(priority(board, &hauls, &across) > priority(board, &hauls, &elsewhere));
    }
}
