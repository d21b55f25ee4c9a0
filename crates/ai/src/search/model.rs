//! What the search needs to know of a game.

use starhop_rules::Hole;

use super::tuning::Tuning;
use crate::score::Score;

/// A model's name for a move, which fits in `CODE_BITS`.
pub(crate) type Code = u16;

pub(super) const CODE_BITS: u32 = 14;
pub(crate) const CODE_MASK: Code = (1 << CODE_BITS) - 1;

/// A move with its priority in the high bits, so that the plain maximum is the one to try next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ranked(i32);

impl Ranked {
    #[inline]
    pub(crate) fn new(code: Code, priority: i32) -> Ranked {
        Ranked((priority << CODE_BITS) | i32::from(code))
    }

    #[inline]
    pub(crate) fn code(self) -> Code {
        self.0 as Code & CODE_MASK
    }

    #[inline]
    pub(crate) fn priority(self) -> i32 {
        self.0 >> CODE_BITS
    }

    #[inline]
    pub(crate) fn raised(self, priority: i32) -> Ranked {
        Ranked(self.0 + (priority << CODE_BITS))
    }
}

/// A game as two sides that take turns.
pub(crate) trait Model: Clone + Sync {
    const TUNING: Tuning;
    /// The nodes between looks at the clock. A power of two makes the test cheap.
    const CLOCK_INTERVAL: u64;

    /// What the transposition table knows the position by.
    fn key(&self) -> u64;
    /// The part of the score that is already won, and that the key leaves out. What is known of the rest serves
    /// wherever the key is met.
    fn banked(&self) -> Score {
        0
    }
    /// The score if the game has ended, `ply` plies below the root.
    fn outcome(&self, ply: usize) -> Option<Score>;
    /// An estimate of the score, without search.
    fn evaluate(&mut self) -> Score;
    /// Adds the moves worth searching, at least one. Called after `evaluate` on the same position. Unless
    /// the list must be thorough, it may leave out kinds of move that are seldom best.
    fn moves(&mut self, list: &mut Vec<Ranked>, is_thorough: bool);
    /// Whether a move is known to be legal without listing them all. Called after `evaluate` too.
    fn allows(&self, _code: Code) -> bool {
        false
    }
    fn make(&mut self, code: Code);
    /// Takes back the last move made.
    fn unmake(&mut self);
    /// The holes of a move at the root, as the rules take them.
    fn path(&self, code: Code) -> Vec<Hole>;
}
