//! The kinds of game that the search plays.

mod capture;
mod crowd;
mod duel;

use starhop_rules::Hole;

use crate::search::Code;
pub(crate) use capture::CaptureDuel;
pub(crate) use crowd::Crowd;
pub(crate) use duel::Duel;

/// A race move by its ends. A pass has both the same.
#[inline]
pub(crate) fn code_of(from: Hole, to: Hole) -> Code {
    (from.index() << 7 | to.index()) as Code
}

#[inline]
fn ends_of(code: Code) -> (Hole, Hole) {
    let hole = |index: Code| Hole::from_index(index.into()).unwrap_or_default();
    (hole(code >> 7), hole(code & 127))
}

fn race_path(code: Code) -> Vec<Hole> {
    let (from, to) = ends_of(code);
    if from == to {
        Vec::new()
    } else {
        vec![from, to]
    }
}

/// A fixed random number for a piece of some army in some hole.
#[inline]
pub(crate) fn piece_key(army: usize, hole: Hole) -> u64 {
    static KEYS: [[u64; 128]; 8] = {
        let (mut keys, mut index) = ([[0; 128]; 8], 0);
        while index < 8 * 128 {
            // SplitMix64, because a generator from a library cannot run at compile time.
            let mut mixed = (index as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            mixed = (mixed ^ mixed >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
            mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
            keys[index / 128][index % 128] = mixed ^ mixed >> 31;
            index += 1;
        }
        keys
    };
    KEYS[army % 8][hole.index() % 128]
}

/// What a key changes by when the turn passes to the other side.
const OTHER_SIDE: u64 = 0xD6E8_FEB8_6659_FD93;
