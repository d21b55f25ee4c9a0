//! The move lists of the line being searched, end to end, each handed out best first.

use super::model::{Code, Model, Ranked};

/// Room for the lists of a usual line.
const CAPACITY: usize = 1024;

pub(super) struct MoveStack(Vec<Ranked>);

impl MoveStack {
    pub(super) fn new() -> MoveStack {
        MoveStack(Vec::with_capacity(CAPACITY))
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub(super) fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }

    #[inline]
    pub(super) fn push(&mut self, code: Code) {
        self.0.push(Ranked::new(code, 0));
    }

    #[inline]
    pub(super) fn between(&self, start: usize, end: usize) -> &[Ranked] {
        &self.0[start..end]
    }

    /// Adds the position's moves, each raised by its `bonus`. Returns the highest priority.
    #[inline(always)]
    pub(super) fn add_all(
        &mut self,
        model: &mut impl Model,
        is_thorough: bool,
        bonus: impl Fn(Code) -> i32,
    ) -> i32 {
        let start = self.0.len();
        model.moves(&mut self.0, is_thorough);
        let mut highest = i32::MIN;
        for ranked in &mut self.0[start..] {
            *ranked = ranked.raised(bonus(ranked.code()));
            highest = highest.max(ranked.priority());
        }
        highest
    }

    /// Swaps a move to `at` from further on. Returns whether it was there.
    #[inline(always)]
    pub(super) fn bring_forward(&mut self, at: usize, code: Code) -> bool {
        let untried = &mut self.0[at..];
        let Some(place) = untried.iter().position(|ranked| ranked.code() == code) else {
            return false;
        };
        untried.swap(0, place);
        true
    }

    /// Swaps the best of the moves from `at` on to there. Few are ever tried, so this is cheaper than a sort.
    #[inline(always)]
    pub(super) fn bring_best_forward(&mut self, at: usize) -> Option<Ranked> {
        let untried = &mut self.0[at..];
        // Finding the maximum and then its place lets the first loop use vector instructions.
        let best = untried.iter().copied().fold(*untried.first()?, Ranked::max);
        let place = untried.iter().position(|&ranked| ranked == best)?;
        untried.swap(0, place);
        Some(best)
    }
}
