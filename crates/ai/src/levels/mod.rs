//! `easy`, `medium` and `hard`: score every move, look at the reply to the best few, and sometimes settle for less.

mod capture;
mod race;

use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, Hole, Level};

#[derive(Clone, Copy)]
struct Style {
    /// How many candidates get a look at the reply.
    second_looks: usize,
    /// How often a merely good move is played instead of the best.
    slip_chance: f64,
    /// How many runners-up count as good.
    good_moves: usize,
}

impl Style {
    fn of(level: Level) -> Style {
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
            _ => Style {
                second_looks: 16,
                slip_chance: 0.02,
                good_moves: 1,
            },
        }
    }

    /// Picks among candidates, sorted best first, that all make progress.
    fn pick<T: Copy>(
        &self,
        good: &[(i32, T)],
        second_look: impl Fn(T) -> i32,
        rng: &mut Pcg64Mcg,
    ) -> Option<T> {
        if good.len() > 1 && rng.random_bool(self.slip_chance) {
            return Some(good[rng.random_range(1..good.len().min(self.good_moves + 1))].1);
        }
        let looked_at = good.iter().take(self.second_looks).rev();
        let best = looked_at.max_by_key(|&&(score, candidate)| score + second_look(candidate));
        best.or(good.first()).map(|&(_, candidate)| candidate)
    }
}

/// The path, or in a race the two ends, of the level's move. Empty for a pass.
pub(crate) fn choose(game: &Game, level: Level, rng: &mut Pcg64Mcg) -> Vec<Hole> {
    let style = Style::of(level);
    let chosen = if game.rules().is_capture() {
        capture::choose(game, style, rng)
    } else {
        race::choose(game, style, rng)
    };
    chosen.unwrap_or_default()
}
