//! Zobrist keys: a position's key is the exclusive or of a fixed random number for each piece.

use starhop_rules::Hole;

use crate::ends::Ends;

/// Both are powers of two, so that an index is brought into range by a mask and needs no check.
const ARMIES: usize = 8;
const HOLES: usize = 128;

/// An army that no seat has, whose keys can stand for something other than a piece.
pub(crate) const SPARE_ARMY: usize = ARMIES - 1;
/// What a key changes by when the turn passes to the other side.
pub(crate) const OTHER_SIDE: u64 = 0xD6E8_FEB8_6659_FD93;
/// The odd number nearest to 2^64 divided by the golden ratio. Its multiples are well spread.
const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;

static KEYS: [[u64; HOLES]; ARMIES] = {
    let mut keys = [[0; HOLES]; ARMIES];
    let mut index = 0;
    while index < ARMIES * HOLES {
        keys[index / HOLES][index % HOLES] = split_mix(index as u64 + 1);
        index += 1;
    }
    keys
};

/// SplitMix64, because a generator from a library cannot run at compile time.
const fn split_mix(step: u64) -> u64 {
    let mut mixed = step.wrapping_mul(GOLDEN_RATIO);
    mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    mixed ^ (mixed >> 31)
}

/// The key of a piece of some army in some hole.
#[inline]
pub(crate) fn piece_key(army: usize, hole: Hole) -> u64 {
    KEYS[army % ARMIES][hole.index() % HOLES]
}

/// What a key changes by when an army moves and the turn passes.
#[inline]
pub(crate) fn move_key(army: usize, ends: Ends) -> u64 {
    piece_key(army, ends.from) ^ piece_key(army, ends.to) ^ OTHER_SIDE
}

/// Stirs a word into a key, for a position that is not keyed piece by piece.
#[inline]
pub(crate) fn stirred(key: u64, word: u64) -> u64 {
    /// Keeps a word of 0 from giving a key of 0.
    const SALT: u64 = 0xA076_1D64_78BD_642F;
    let product = u128::from(key ^ word ^ SALT) * u128::from(GOLDEN_RATIO);
    (product >> 64) as u64 ^ product as u64
}
