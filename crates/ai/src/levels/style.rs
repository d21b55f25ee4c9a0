//! How carefully a level chooses among its scored moves.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;
use starhop_rules::Level;

use crate::scored::Scored;

#[derive(Clone, Copy)]
pub(super) struct Style {
    /// How many candidates get a look at the reply.
    pub(super) second_looks: usize,
    /// How often a merely good move is played instead of the best.
    slip_chance: f64,
    /// How many runners-up count as good.
    good_moves: usize,
}

impl Style {
    pub(super) fn of(level: Level) -> Style {
        match level {
            Level::Easy => Style {
                second_looks: 0,
                slip_chance: 0.6,
                good_moves: 6,
            },
            Level::Medium => Style {
                second_looks: 3,
                slip_chance: 0.25,
                good_moves: 3,
            },
            Level::Hard | Level::Expert | Level::Master => Style {
                second_looks: 16,
                slip_chance: 0.02,
                good_moves: 1,
            },
        }
    }

    /// Picks among candidates, sorted best first, that all make progress. `second_look` gives what
    /// the reply adds to a candidate's score.
    pub(super) fn pick<T: Copy>(
        &self,
        candidates: &[Scored<T>],
        second_look: impl Fn(T) -> i32,
        rng: &mut Pcg64Mcg,
    ) -> Option<T> {
        let first = candidates.first()?;
        if candidates.len() > 1 && rng.random_bool(self.slip_chance) {
            let runners_up = 1..candidates.len().min(self.good_moves + 1);
            return Some(candidates[rng.random_range(runners_up)].choice);
        }
        // The last of equals is the maximum, so going backwards lets the first of them win.
        let looked_at = candidates.iter().take(self.second_looks).rev();
        let best =
            looked_at.max_by_key(|candidate| candidate.score + second_look(candidate.choice));
        Some(best.unwrap_or(first).choice)
    }
}

/// Sorts the best first, and leaves the order of equals to chance.
pub(super) fn sort_best_first<T>(candidates: &mut [Scored<T>], rng: &mut Pcg64Mcg) {
    candidates.shuffle(rng);
    candidates.sort_by_key(|candidate| -candidate.score);
}
