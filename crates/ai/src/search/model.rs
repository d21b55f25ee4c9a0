//! What the search needs to know of a game.

use starhop_rules::Hole;

use super::score::Score;

/// A model's name for a move, which fits in `CODE_BITS`.
pub(crate) type Code = u16;

pub(super) const CODE_BITS: u32 = 14;
pub(super) const CODE_MASK: Code = (1 << CODE_BITS) - 1;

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
    pub(super) fn raised(self, priority: i32) -> Ranked {
        Ranked(self.0 + (priority << CODE_BITS))
    }
}

/// An amount that grows with the depth left to search.
#[derive(Clone, Copy)]
pub(crate) struct ByDepth {
    pub(crate) base: i32,
    pub(crate) per_ply: i32,
}

impl ByDepth {
    #[inline]
    pub(super) fn at(self, depth: i32) -> i32 {
        self.base + self.per_ply * depth
    }
}

/// How boldly the search may prune one kind of game.
pub(crate) struct Pruning {
    /// How far the evaluation may be wrong, if it can be trusted that far.
    pub(crate) margin: Option<ByDepth>,
    /// How many moves are tried.
    pub(crate) width: ByDepth,
    /// Late moves lose `ln(depth) * ln(number)` plies times this, in hundredths.
    pub(crate) reduction: i32,
    /// The weight of a move's past cutoffs in its priority, in 256ths.
    pub(crate) history_weight: i32,
    /// The nodes between looks at the clock. A power of two makes the test cheap.
    pub(crate) clock_interval: u64,
}

/// A game as two sides that take turns.
pub(crate) trait Model: Clone + Send {
    const PRUNING: Pruning;

    /// What the transposition table knows the position by.
    fn key(&self) -> u64;
    /// The score if the game has ended, `ply` plies below the root.
    fn outcome(&self, ply: usize) -> Option<Score>;
    /// An estimate of the score, without search.
    fn evaluate(&mut self) -> Score;
    /// Adds the moves worth searching, at least one. Called after `evaluate` on the same position.
    fn moves(&mut self, list: &mut Vec<Ranked>);
    fn make(&mut self, code: Code);
    /// Takes back the last move made.
    fn unmake(&mut self);
    /// The holes of a move at the root, as the rules take them.
    fn path(&self, code: Code) -> Vec<Hole>;
}
